// TCP packets made the slow and plain way, to hold the offloads' against.
#pragma once

#include <netinet/in.h>

#include <map>

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/offload.hpp"

namespace meshcrypt::scpd {

inline std::uint16_t plain_sum(ByteView bytes, std::uint32_t sum = 0) {
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    sum += i % 2 == 0 ? bytes[i] << 8 : bytes[i];
    if (sum > 0xffff) sum -= 0xffff;
  }
  return static_cast<std::uint16_t>(sum);
}

struct TcpPacket {
  static constexpr std::uint8_t fin = 0x01, push = 0x08, ack = 0x10, window_reduced = 0x80;
  static constexpr std::uint16_t tcp_size = 32, checksum_offset = 16;

  bool ipv6 = false;
  std::uint16_t port = 1000;
  std::uint16_t id = 0xfffe;  // this and the next soon wrap
  std::uint32_t sequence = 0xffff'ff00;
  std::uint8_t flags = ack;
  Bytes payload{};

  [[nodiscard]] std::uint16_t ip_size() const { return ipv6 ? 40 : 20; }

  // With its checksum, or with the sum of the pseudo-header there, as the kernel leaves it.
  [[nodiscard]] Bytes bytes(bool is_finished = true) const {
    const auto length = static_cast<std::uint16_t>(tcp_size + payload.size());
    const Bytes addresses(ipv6 ? 32 : 8, 0xfd);
    const auto ip_header = [&](std::uint16_t checksum) {
      Writer out;
      out.append(ipv6 ? encode(0x6000'0000U, length, std::uint8_t{IPPROTO_TCP}, std::uint8_t{64})
                      : encode(0x4500'0000U + 20 + length, id, 0x4000'4000U + IPPROTO_TCP, checksum));
      out.append(addresses);
      return out.take();
    };
    const auto segment = [&](std::uint16_t checksum) {
      Writer out;
      out.append(encode(port, std::uint16_t{80}, sequence, 77U, std::uint8_t{tcp_size / 4 << 4}, flags));
      out.append(encode(std::uint16_t{500}, checksum, std::uint16_t{}, /*timestamps*/ 0x0101'080aU, 1U, 2U));
      out.append(payload);
      return out.take();
    };
    const std::uint16_t pseudo_header = plain_sum(addresses, IPPROTO_TCP + length);
    Writer out;
    out.append(ip_header(0xffff - plain_sum(ip_header(0))));
    out.append(segment(is_finished ? 0xffff - plain_sum(segment(0), pseudo_header) : pseudo_header));
    return out.take();
  }

  [[nodiscard]] OffloadHeader header(std::uint16_t segment_size) const {
    return {OffloadHeader::needs_checksum,
            ipv6 ? OffloadHeader::tcp_in_ipv6 : OffloadHeader::tcp_in_ipv4,
            static_cast<std::uint16_t>(ip_size() + tcp_size),
            segment_size,
            ip_size(),
            checksum_offset};
  }

  [[nodiscard]] std::vector<Bytes> segments(std::size_t size) const {
    std::vector<Bytes> all;
    for (std::size_t at = 0; at < payload.size(); at += size) {
      TcpPacket part{ipv6,
                     port,
                     static_cast<std::uint16_t>(id + all.size()),
                     static_cast<std::uint32_t>(sequence + at),
                     flags,
                     to_bytes(ByteView{payload}.subspan(at, std::min(size, payload.size() - at)))};
      if (at > 0) part.flags &= ~window_reduced;
      if (at + size < payload.size()) part.flags &= ~(fin | push);
      all.push_back(part.bytes());
    }
    return all;
  }
};

// Nothing if it is refused.
inline std::optional<std::vector<Bytes>> segments_of(const OffloadHeader& header, ByteView packet) {
  std::vector<Bytes> all;
  const bool is_good = segment(header, packet, [&](const Buffer& each) { all.push_back(to_bytes(each)); });
  return is_good || !all.empty() ? std::optional{all} : std::nullopt;
}

struct Joined {
  OffloadHeader header;
  Bytes packet;
};

inline std::vector<Joined> coalesce(const std::vector<Bytes>& packets) {
  Coalescer coalescer;
  for (const Bytes& packet : packets) coalescer.add(packet);
  std::vector<Joined> all;
  coalescer.flush([&](const OffloadHeader& header, std::span<const ByteView> pieces) {
    Bytes& whole = all.emplace_back(Joined{header, {}}).packet;
    for (const ByteView piece : pieces) whole.insert(whole.end(), piece.begin(), piece.end());
  });
  return all;
}

// Whether the kernel would get the same packets out of what they are joined to, in their order in each connection.
inline bool survive_coalescing(const std::vector<Bytes>& packets) {
  std::map<Connection, std::vector<Bytes>> before, after;
  const auto file = [](auto& into, const Bytes& packet) {
    into[parse_packet(packet).value_or(PacketHeader{}).connection()].push_back(packet);
  };
  for (const Bytes& packet : packets) file(before, packet);
  for (const auto& [header, whole] : coalesce(packets)) {
    for (const Bytes& packet : segments_of(header, whole).value_or(std::vector<Bytes>{})) file(after, packet);
  }
  return before == after;
}

}  // namespace meshcrypt::scpd
