#include "tools/scpd/protocol/ip.hpp"

#include <netinet/icmp6.h>
#include <netinet/ip_icmp.h>

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Ip mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

constexpr unsigned mapped_bits = 96;

// As two numbers, of which the first has the high bits.
std::pair<std::uint64_t, std::uint64_t> halves_of(const Ip& address) {
  std::pair<std::uint64_t, std::uint64_t> halves;
  Reader in{address};
  std::ignore = in.get(halves.first) && in.get(halves.second);
  return halves;
}

// The bits of one half that lie after so many.
std::uint64_t host_bits(int length) { return length >= 64 ? 0 : UINT64_MAX >> std::max(length, 0); }

struct Header {
  Endpoints ends{};
  std::uint8_t protocol = 0;
  bool is_fragment = false;
  bool is_first = true;  // so the transport's header follows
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
  return Header{{ip_from(source), ip_from(destination)},
                protocol,
                (fragment & (IP_MF | IP_OFFMASK)) != 0,
                (fragment & IP_OFFMASK) == 0};
}

// Of the extension headers it knows only the fragment's, which is all that hosts commonly send.
std::optional<Header> read_ipv6(Reader& in) {
  Header header;
  Endpoints& ends = header.ends;
  if (!in.take(5) || !in.get(header.protocol) || !in.take(1) || !in.get(ends)) return std::nullopt;
  if (is_ipv4(ends.source) || is_ipv4(ends.destination)) return std::nullopt;  // would pass for an IPv4 node's
  header.is_fragment = header.protocol == IPPROTO_FRAGMENT;
  std::uint16_t offset = 0;
  if (header.is_fragment && (!in.get(header.protocol) || !in.take(1) || !in.get(offset) || !in.take(4))) {
    return std::nullopt;
  }
  header.is_first = offset >> 3 == 0;
  return header;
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

void read_icmp(Reader& in, PacketHeader& header) {
  const bool ipv4 = is_ipv4(header.source);
  std::uint8_t type = 0;
  std::uint16_t identifier = 0;
  if (!in.get(type) || !in.take(3) || !in.get(identifier) || !in.take(2)) return;
  header.wants_answer = type == (ipv4 ? ICMP_ECHO : ICMP6_ECHO_REQUEST);
  if (header.wants_answer || type == (ipv4 ? ICMP_ECHOREPLY : ICMP6_ECHO_REPLY)) {
    header.source_port = header.destination_port = identifier;
  } else if (const auto inner = is_icmp_error(type, ipv4) ? read_header(in) : std::nullopt) {
    header.quoted = inner->ends;
  }
}

void read_ports(Reader& in, PacketHeader& header) {
  constexpr std::array<std::uint16_t, 3> answering_ports{53, 123, 443};
  constexpr std::uint8_t syn = 0x02, ack = 0x10;
  const std::size_t size = in.rest().size();
  if (!in.get(header.source_port) || !in.get(header.destination_port)) return;
  header.wants_answer = std::ranges::count(answering_ports, header.destination_port) > 0;
  std::uint8_t offset = 0;
  std::uint8_t flags = 0;
  if (!header.is_tcp || !in.take(8) || !in.get(offset) || !in.get(flags)) return;
  header.opens = (flags & (syn | ack)) == syn;
  header.wants_answer = header.opens || size > (offset >> 4) * 4U;
}

}  // namespace

bool is_ipv4(const Ip& address) { return std::equal(address.begin(), address.begin() + 12, mapped_prefix.begin()); }

bool is_link_local(const Ip& address) { return address[0] == 0xfe && (address[1] & 0xc0) == 0x80; }

bool is_routable(const Ip& address) {
  const ByteView bytes = bytes_of(address);
  if (!is_ipv4(address)) return bytes[0] != 0 && bytes[0] != 0xff && !is_link_local(address);
  return bytes[0] != 0 && bytes[0] != 127 && bytes[0] < 224 && (bytes[0] != 169 || bytes[1] != 254);
}

bool is_private(const Ip& address) {
  static const auto prefixes = [] {
    using tools::Prefix;
    return std::array{Prefix::parse("10.0.0.0/8"), Prefix::parse("172.16.0.0/12"), Prefix::parse("192.168.0.0/16"),
                      Prefix::parse("100.64.0.0/10"), Prefix::parse("fc00::/7")};
  }();
  return std::ranges::any_of(prefixes, [&](const tools::Prefix& each) { return each.contains(to_address(address)); });
}

Ip ip_from(ByteView bytes) {
  Ip address = mapped_prefix;
  copy_bytes(bytes, address.data() + address.size() - bytes.size());
  return address;
}

ByteView bytes_of(const Ip& address) { return ByteView{address}.last(is_ipv4(address) ? 4 : 16); }

tools::Address to_address(const Ip& address) { return *tools::Address::from_bytes(bytes_of(address)); }

Block Block::from(const tools::Prefix& prefix) {
  return {ip_from(prefix.base().bytes()), static_cast<std::uint8_t>(prefix.length() + 128 - prefix.base().bits())};
}

tools::Prefix Block::prefix() const { return {to_address(first), length - (is_ipv4(first) ? mapped_bits : 0)}; }

bool Block::is_sound() const {
  const auto [high, low] = halves_of(first);
  return length <= 128 && is_routable(first) && (high & host_bits(length)) == 0 && (low & host_bits(length - 64)) == 0;
}

[[gnu::flatten]] bool Block::contains(const Ip& address) const {
  const auto [high, low] = halves_of(address);
  return std::pair{high & ~host_bits(length), low & ~host_bits(length - 64)} == halves_of(first);
}

[[gnu::flatten]] bool Block::is_reserved(const Ip& address) const {
  const auto [high, low] = halves_of(first);
  return address == first || (is_ipv4(first) && halves_of(address) == std::pair{high, low | host_bits(length - 64)});
}

[[gnu::flatten]] std::optional<PacketHeader> parse_packet(ByteView packet) {
  Reader in{packet};
  const auto outer = read_header(in);
  if (!outer) return std::nullopt;
  PacketHeader header{outer->ends, std::nullopt, outer->protocol};
  header.is_fragment = outer->is_fragment;
  header.is_tcp = header.protocol == IPPROTO_TCP;
  if (!outer->is_first) return header;
  if (header.protocol == (is_ipv4(header.source) ? +IPPROTO_ICMP : +IPPROTO_ICMPV6)) read_icmp(in, header);
  if (header.is_tcp || header.protocol == IPPROTO_UDP) read_ports(in, header);
  return header;
}

}  // namespace meshcrypt::scpd
