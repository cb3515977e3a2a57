#include "tools/certgen/roster.hpp"

#include "tools/certgen/networks.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {

Roster::Roster(std::vector<Prefix> networks, const std::vector<NodeEntry>& entries, Time now)
    : networks_(std::move(networks)) {
  for (const NodeEntry& entry : entries) {
    const Identity& node = entry.identity;
    if (entry.revoked_at) {
      for (const Address& address : node.addresses()) once_used_.insert(address);
      continue;
    }
    names_.insert(ascii_lowercase(node.name));
    for (const Address& address : node.addresses()) holders_.emplace(address, node.name);
    if (!entry.current && entry.not_after < now) continue;
    for (const Prefix& subnet : node.subnets) subnets_.emplace(subnet, node.name);
  }
}

void Roster::take_name(const std::string& name, const std::string& source) {
  const std::string lower = ascii_lowercase(name);
  if (!new_names_.insert(lower).second) {
    throw Error("the name " + in_quotes(name) + " is in the list twice; rename or delete one row");
  }
  if (names_.contains(lower)) {
    throw Error("a node named " + in_quotes(name) + " already exists; `certgen renew` renews it, `certgen revoke` " +
                "frees the name, and " + source + " gives another");
  }
}

void Roster::take_address(const Address& address, const std::string& name, const std::string& advice) {
  const auto refuse = [&](const std::string& fault) {
    throw Error("the address " + address.to_string() + " is " + fault + "; " + advice);
  };
  const Prefix* network = network_for(address);
  if (!network || !network->contains(address)) refuse("outside the CA's network " + networks_text(networks_));
  if (!network->is_host(address)) refuse("the network or broadcast address of " + network->to_string());
  if (const auto* held = subnet_at({address, address.bits()})) {
    refuse("in the subnet " + held->first.to_string() + " of " + in_quotes(held->second));
  }
  if (const auto [holder, added] = holders_.emplace(address, name); !added) {
    refuse("already taken by " + in_quotes(holder->second));
  }
}

void Roster::take_subnet(const Prefix& subnet, const std::string& name, const std::string& advice) {
  const auto refuse = [&](const std::string& fault) {
    throw Error("the subnet " + subnet.to_string() + ' ' + fault + "; " + advice);
  };
  const Prefix* network = network_for(subnet.base());
  if (!network) refuse("is of a family in which the CA has no network, and so its nodes no address");
  if (subnet.contains(network->base()) && subnet.length() <= network->length()) {
    refuse("overlaps the whole of the CA's network " + network->to_string());
  }
  if (const auto node = holders_.lower_bound(subnet.base()); node != holders_.end() && subnet.contains(node->first)) {
    refuse("overlaps the address " + node->first.to_string() + " of " + in_quotes(node->second));
  }
  if (const auto* held = subnet_at(subnet, name)) {
    refuse("overlaps " + held->first.to_string() + ", which a certificate of " + in_quotes(held->second) + " has");
  }
  subnets_.emplace(subnet, name);
}

void Roster::give_addresses(Identity& node, const std::vector<Address>& taken) {
  std::vector<Address> addresses;
  for (const Prefix& network : networks_) {
    const auto given = std::ranges::find_if(taken, [&](const Address& each) { return network.contains(each); });
    addresses.push_back(given != taken.end() ? *given : take_next_address(network, node.name));
  }
  // A node that comes from another CA is still known by the address that it had.
  if (addresses.back() == node.address) std::swap(addresses.front(), addresses.back());
  node.address = addresses.front();
  if (addresses.size() > 1) node.second_address = addresses.back();
}

const Prefix* Roster::network_for(const Address& address) const {
  const auto found =
      std::ranges::find(networks_, address.bits(), [](const Prefix& each) { return each.base().bits(); });
  return found == networks_.end() ? nullptr : &*found;
}

// Of two prefixes that overlap, one holds the other.
const std::pair<const Prefix, std::string>* Roster::subnet_at(const Prefix& range, const std::string& but) const {
  for (auto inner = subnets_.lower_bound(range); inner != subnets_.end() && range.overlaps(inner->first); ++inner) {
    if (inner->second != but) return &*inner;
  }
  for (unsigned length = 0; length < range.length() && !subnets_.empty(); ++length) {
    const auto outer = subnets_.find({range.base().network(length), length});
    if (outer != subnets_.end() && outer->second != but) return &*outer;
  }
  return nullptr;
}

Address Roster::take_next_address(const Prefix& network, const std::string& name) {
  Address& cursor = cursors_.try_emplace(network, network.base()).first->second;
  while (network.is_host(cursor.next())) {
    cursor = cursor.next();
    if (const auto* held = subnet_at({cursor, cursor.bits()})) {
      cursor = held->first.last();
    } else if (!once_used_.contains(cursor) && holders_.emplace(cursor, name).second) {
      return cursor;
    }
  }
  for (auto old = once_used_.lower_bound(network.base()); old != once_used_.end() && network.contains(*old);) {
    const Address address = once_used_.extract(old++).value();
    if (!subnet_at({address, address.bits()}) && holders_.emplace(address, name).second) return address;
  }
  throw Error("the network " + network.to_string() + " has no free address left; `certgen revoke` frees one");
}

}  // namespace meshcrypt::certgen
