// Addresses, and the little that scpd reads of the IP packets it carries.
#pragma once

#include <optional>
#include <tuple>

#include "tools/common/pki/address.hpp"
#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

bool is_ipv4(const Ip& address);
bool is_link_local(const Ip& address);
// Not multicast, broadcast, link-local, loopback or unspecified.
bool is_routable(const Ip& address);

// Of RFC 1918, RFC 6598 or RFC 4193, and so not on the Internet.
bool is_private(const Ip& address);

// From 4 or 16 bytes.
Ip ip_from(ByteView bytes);
// The 4 or 16 that a packet has.
ByteView bytes_of(const Ip& address);
tools::Address to_address(const Ip& address);
inline std::string to_string(const Ip& address) { return to_address(address).to_string(); }

// A network. An IPv4 one is in the mapped form, and so 96 bits longer.
struct Block {
  Ip first{};
  std::uint8_t length = 128;

  static Block from(const tools::Prefix& prefix);
  // Only if is_sound().
  [[nodiscard]] tools::Prefix prefix() const;
  [[nodiscard]] bool is_sound() const;

  [[nodiscard]] bool contains(const Ip& address) const;
  [[nodiscard]] bool overlaps(const Block& other) const { return contains(other.first) || other.contains(first); }
  // The network's own address, and IPv4's broadcast address.
  [[nodiscard]] bool is_reserved(const Ip& address) const;

  auto operator<=>(const Block&) const = default;
  static auto fields(auto& m) { return std::tie(m.first, m.length); }
};

struct Endpoints {
  Ip source;
  Ip destination;
  auto operator<=>(const Endpoints&) const = default;
  static auto fields(auto& m) { return std::tie(m.source, m.destination); }
};

// The packets that belong together, as NAT sees them. An echo's identifier stands for both ports. Where there are no
// ports, as in a later fragment, they are 0.
struct Connection {
  Endpoints ends;
  std::uint8_t protocol = 0;
  std::uint16_t source_port = 0;
  std::uint16_t destination_port = 0;

  [[nodiscard]] Connection reversed() const {
    return {{ends.destination, ends.source}, protocol, destination_port, source_port};
  }
  [[nodiscard]] Connection without_ports() const { return {ends, protocol}; }
  auto operator<=>(const Connection&) const = default;
};

struct PacketHeader : Endpoints {
  std::optional<Endpoints> quoted;  // of the packet that an ICMP error is about
  std::uint8_t protocol = 0;
  std::uint16_t source_port = 0;
  std::uint16_t destination_port = 0;
  bool is_fragment = false;
  bool is_tcp = false;
  bool opens = false;         // a TCP connection
  bool wants_answer = false;  // TCP's SYN or data, an echo request, or UDP to the port of DNS, NTP or QUIC

  [[nodiscard]] Connection connection() const { return {*this, protocol, source_port, destination_port}; }
};

std::optional<PacketHeader> parse_packet(ByteView packet);

}  // namespace meshcrypt::scpd
