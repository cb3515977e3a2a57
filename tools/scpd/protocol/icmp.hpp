#pragma once

#include <netinet/icmp6.h>
#include <netinet/ip_icmp.h>

#include "tools/scpd/protocol/checksum.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {

// Tells a packet's sender the MTU (RFC 1191, RFC 8201), unless it allows fragments. It is in the name of the packet's
// destination, since the kernel takes nothing from outside that is in its own. Only for a packet that parses, and is
// longer than what is quoted of it.
inline std::optional<Bytes> packet_too_big(ByteView packet, std::size_t mtu) {
  constexpr std::uint16_t quoted = 128, length = 8 + quoted;
  constexpr std::uint8_t hops = 64;
  const auto [from, to] = static_cast<Endpoints>(*parse_packet(packet));
  const bool ipv4 = is_ipv4(from);
  if (ipv4 && (word_at(packet, 6) & IP_DF) == 0) return std::nullopt;

  Writer out;
  if (ipv4) {
    out.append(encode(std::uint32_t{0x4500'0000 + 20 + length}, std::uint32_t{}, hops, std::uint8_t{IPPROTO_ICMP}));
    out.put(std::uint16_t{});
  } else {
    out.append(encode(std::uint32_t{0x6000'0000}, length, std::uint8_t{IPPROTO_ICMPV6}, hops));
  }
  for (const Ip& address : {to, from}) out.append(bytes_of(address));
  out.put(static_cast<std::uint16_t>(ipv4 ? ICMP_DEST_UNREACH << 8 | ICMP_FRAG_NEEDED : ICMP6_PACKET_TOO_BIG << 8));
  out.put(std::uint16_t{});
  out.put(static_cast<std::uint32_t>(mtu));
  out.append(packet.first(quoted));

  Bytes notice = out.take();
  if (ipv4) set_checksum(std::span{notice}.first(20), 10);
  set_checksum(std::span{notice}.last(length), 2, ipv4 ? 0 : sum_of(from) + sum_of(to) + length + IPPROTO_ICMPV6);
  return notice;
}

}  // namespace meshcrypt::scpd
