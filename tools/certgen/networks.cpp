#include "tools/certgen/networks.hpp"

#include <fmt/core.h>

#include "tools/common/pki/identity.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

using namespace tools;

template <class Value>
std::vector<Value> parse_each(std::string_view list) {
  std::vector<Value> values;
  for (const std::string& part : split(list, ",;\n")) {
    const std::string_view item = trim(part);
    // "10.77.0.0 / 16" is one item.
    const bool is_spaced = item.find(" /") != std::string_view::npos || item.find("/ ") != std::string_view::npos;
    for (const std::string& word : split(item, is_spaced ? "" : " \t")) values.push_back(Value::parse(word));
  }
  return values;
}

void require_routable(const Prefix& network, const char* what, const char* advice) {
  for (const char* range : {"0.0.0.0/8", "127.0.0.0/8", "224.0.0.0/4", "::/64", "fe80::/10", "ff00::/8"}) {
    if (!network.overlaps(Prefix::parse(range))) continue;
    throw Error(fmt::format("the {} {} overlaps {}, whose addresses cannot be routed to a node; give {}", what,
                            network.to_string(), range, advice));
  }
}

}  // namespace

std::vector<Prefix> parse_networks(std::string_view list) {
  const auto networks = parse_each<Prefix>(list);
  if (networks.size() != 1 && (networks.size() != 2 || networks[0].base().is_ipv6() == networks[1].base().is_ipv6())) {
    throw Error("a CA has one network, or one of IPv4 and one of IPv6; give --network once for each family");
  }
  for (const Prefix& network : networks) {
    if (!network.is_host(network.base().next())) {
      throw Error("the network " + network.to_string() + " has no room for a node; give --network a shorter prefix");
    }
    require_routable(network, "network", "--network a private range such as 10.77.0.0/16 or fd77::/64");
  }
  return networks;
}

std::vector<Address> parse_addresses(std::string_view list) {
  const auto addresses = parse_each<Address>(list);
  if (addresses.size() > 2 || (addresses.size() == 2 && addresses[0].is_ipv6() == addresses[1].is_ipv6())) {
    throw Error("a node has one address of each family, so it cannot have " + first_few(texts_of(addresses), " and "));
  }
  return addresses;
}

std::vector<Prefix> parse_subnets(std::string_view list) {
  if (ascii_lowercase(list) == "none") return {};
  auto subnets = parse_each<Prefix>(list);
  if (subnets.size() > max_subnets) throw Error(fmt::format("a node has at most {} subnets", max_subnets));
  std::ranges::sort(subnets);
  for (std::size_t i = 0; i < subnets.size(); ++i) {
    const char* advice = "a private range such as 192.168.2.0/24 or fd77:0:0:2::/64";
    require_routable(subnets[i], "subnet", advice);
    if (subnets[i].overlaps(Prefix::parse("169.254.0.0/16"))) {
      throw Error(fmt::format("the subnet {} has link-local addresses; give {}", subnets[i].to_string(), advice));
    }
    if (i > 0 && subnets[i].overlaps(subnets[i - 1])) {
      throw Error("the subnet " + subnets[i].to_string() + " overlaps " + subnets[i - 1].to_string() + "; give one");
    }
  }
  return subnets;
}

std::string networks_text(const std::vector<Prefix>& networks) { return join(texts_of(networks), " and "); }

}  // namespace meshcrypt::certgen
