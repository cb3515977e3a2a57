#include "tools/scpd/protocol/ip.hpp"

#include <netinet/icmp6.h>
#include <netinet/ip_icmp.h>

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Ip mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

ByteView bytes_of(const Ip& address) { return ByteView{address}.last(is_ipv4(address) ? 4 : 16); }

struct Header {
  Endpoints ends;
  bool icmp;
};

std::optional<Header> read_ipv4(Reader& in, std::size_t header_size) {
  std::uint16_t fragment = 0;
  std::uint8_t protocol = 0;
  std::array<std::uint8_t, 4> source{};
  std::array<std::uint8_t, 4> destination{};
  if (header_size < 20 || !in.take(5) || !in.get(fragment) || !in.take(1) || !in.get(protocol) || !in.take(2) ||
      !in.get(source) || !in.get(destination) || !in.take(header_size - 20)) {
    return std::nullopt;
  }
  return Header{{ip_from(source), ip_from(destination)}, protocol == IPPROTO_ICMP && (fragment & IP_OFFMASK) == 0};
}

std::optional<Header> read_ipv6(Reader& in) {
  std::uint8_t next_header = 0;
  Endpoints ends{};
  if (!in.take(5) || !in.get(next_header) || !in.take(1) || !in.get(ends.source) || !in.get(ends.destination)) {
    return std::nullopt;
  }
  if (is_ipv4(ends.source) || is_ipv4(ends.destination)) return std::nullopt;  // would pass for an IPv4 node's
  return Header{ends, next_header == IPPROTO_ICMPV6};
}

std::optional<Header> read_header(Reader& in) {
  std::uint8_t first = 0;
  if (!in.get(first)) return std::nullopt;
  if (first >> 4 == 4) return read_ipv4(in, (first & 15U) * 4);
  return first >> 4 == 6 ? read_ipv6(in) : std::nullopt;
}

bool is_icmp_error(std::uint8_t type, bool ipv4) {
  if (!ipv4) return (type & ICMP6_INFOMSG_MASK) == 0;
  return type == ICMP_DEST_UNREACH || type == ICMP_TIME_EXCEEDED || type == ICMP_PARAMETERPROB;
}

}  // namespace

bool is_ipv4(const Ip& address) { return std::equal(address.begin(), address.begin() + 12, mapped_prefix.begin()); }

bool is_link_local(const Ip& address) { return address[0] == 0xfe && (address[1] & 0xc0) == 0x80; }

bool is_routable(const Ip& address) {
  const ByteView bytes = bytes_of(address);
  if (!is_ipv4(address)) return bytes[0] != 0 && bytes[0] != 0xff && !is_link_local(address);
  return bytes[0] != 0 && bytes[0] != 127 && bytes[0] < 224 && (bytes[0] != 169 || bytes[1] != 254);
}

Ip ip_from(ByteView bytes) {
  Ip address = mapped_prefix;
  std::ranges::copy_backward(bytes, address.end());
  return address;
}

tools::Address to_address(const Ip& address) { return *tools::Address::from_bytes(bytes_of(address)); }

std::optional<PacketHeader> parse_packet(ByteView packet) {
  Reader in{packet};
  const auto outer = read_header(in);
  if (!outer) return std::nullopt;
  PacketHeader header{outer->ends, std::nullopt};
  std::uint8_t type = 0;
  if (outer->icmp && in.get(type) && is_icmp_error(type, is_ipv4(header.source)) && in.take(7)) {
    if (const auto inner = read_header(in)) header.quoted = inner->ends;
  }
  return header;
}

}  // namespace meshcrypt::scpd
