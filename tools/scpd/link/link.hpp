// The ends of links, and what goes out over them.
#pragma once

#include <compare>
#include <optional>

#include "tools/scpd/protocol/datagram.hpp"

namespace meshcrypt::scpd {

// The MTU of Ethernet and Wi-Fi.
inline constexpr std::size_t full_datagram = 1500;

// One end of a radio link.
struct Link {
  std::uint32_t interface = 0;
  Ip address{};
  auto operator<=>(const Link&) const = default;
};

// This node's own end of all the links on one device.
struct Interface : Link {
  std::size_t mtu = full_datagram;
  std::optional<Cost> cost =
      std::nullopt;  // of each while it loses nothing, if the owner knows better than to measure it
  bool operator==(const Interface&) const = default;
};

struct Transmit {
  std::uint32_t interface = 0;
  std::optional<Ip> to;  // or to all neighbours on the interface
  Buffer datagram;
  bool is_confirmed = false;  // the neighbour is known to be there, and the kernel need not ask for it
  bool is_data = false;       // it may share a system call, and so its fate in the kernel, with those beside it
};

}  // namespace meshcrypt::scpd
