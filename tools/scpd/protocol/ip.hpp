// Addresses, and the little that scpd reads of the IP packets it carries.
#pragma once

#include <optional>

#include "tools/common/pki/address.hpp"
#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

bool is_ipv4(const Ip& address);
bool is_link_local(const Ip& address);
// Not multicast, broadcast, link-local, loopback or unspecified.
bool is_routable(const Ip& address);

// From 4 or 16 bytes.
Ip ip_from(ByteView bytes);
tools::Address to_address(const Ip& address);
inline std::string to_string(const Ip& address) { return to_address(address).to_string(); }

struct Endpoints {
  Ip source;
  Ip destination;
  auto operator<=>(const Endpoints&) const = default;
};

struct PacketHeader : Endpoints {
  std::optional<Endpoints> quoted;  // of the packet that an ICMP error is about
};

std::optional<PacketHeader> parse_packet(ByteView packet);

}  // namespace meshcrypt::scpd
