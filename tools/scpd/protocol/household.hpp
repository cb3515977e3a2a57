// Which addresses are a node's, what it is called, and what it opens to the outside.
#pragma once

#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {

// What a certificate gives a node beside the address by which it is known.
struct Household {
  std::optional<Ip> second_address;
  std::vector<Block> subnets;
  bool operator==(const Household&) const = default;
  static auto fields(auto& m) { return std::tie(m.second_address, m.subnets); }
};

// These take anything with an `address` and a `household`: a ticket, a principal or a listing.

bool has_address(const auto& node, const Ip& address) {
  return address == node.address || address == node.household.second_address;
}

// It is the node's own, or that of a device behind it.
bool answers_for(const auto& node, const Ip& address) {
  const auto has_it = [&](const Block& subnet) { return subnet.contains(address); };
  return has_address(node, address) || std::ranges::any_of(node.household.subnets, has_it);
}

std::vector<Ip> own_addresses(const auto& node) {
  const auto& second = node.household.second_address;
  return second ? std::vector{node.address, *second} : std::vector{node.address};
}

// All that it answers for.
std::vector<Block> blocks_of(const auto& node) {
  std::vector<Block> blocks = node.household.subnets;
  for (const Ip& address : own_addresses(node)) blocks.push_back({address});
  return blocks;
}

// A member, as the roster has it.
struct Listing {
  std::string host;  // its name in the DNS, without ".mesh"
  Ip address{};
  Household household;
  bool operator==(const Listing&) const = default;
  static auto fields(auto& m) { return std::tie(m.host, m.address, m.household); }
};
inline constexpr std::string_view mesh_domain = ".mesh";
inline constexpr std::string_view host_name_characters = "abcdefghijklmnopqrstuvwxyz0123456789-.";
inline constexpr std::size_t max_host_name = 63;

// Ports that any outside host may reach.
struct Exposure {
  Ip host{};
  std::uint8_t protocol = 0;
  std::uint16_t first_port = 0;
  std::uint16_t last_port = 0;
  auto operator<=>(const Exposure&) const = default;
  static auto fields(auto& m) { return std::tie(m.host, m.protocol, m.first_port, m.last_port); }
};
// Of one node: 32 in its config, each for two protocols and two addresses.
inline constexpr std::size_t max_exposures = 128;

}  // namespace meshcrypt::scpd
