#include "tools/certgen/roster.hpp"

#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {

Roster::Roster(const Prefix& network, const std::vector<NodeEntry>& entries)
    : network_(network), cursor_(network.base()) {
  for (const NodeEntry& entry : entries) {
    if (entry.revoked_at) {
      once_used_.insert(entry.identity.address);
    } else {
      names_.insert(ascii_lowercase(entry.identity.name));
      holders_.emplace(entry.identity.address, entry.identity.name);
    }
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
  if (!network_.contains(address)) refuse("outside the CA's network " + network_.to_string());
  if (!network_.is_host(address)) refuse("the network or broadcast address of " + network_.to_string());
  if (const auto [holder, added] = holders_.emplace(address, name); !added) {
    refuse("already taken by " + in_quotes(holder->second));
  }
}

Address Roster::take_next_address(const std::string& name) {
  while (network_.is_host(cursor_.next())) {
    cursor_ = cursor_.next();
    if (!once_used_.contains(cursor_) && holders_.emplace(cursor_, name).second) return cursor_;
  }
  while (!once_used_.empty()) {
    const Address address = once_used_.extract(once_used_.begin()).value();
    if (holders_.emplace(address, name).second) return address;
  }
  throw Error("the network " + network_.to_string() + " has no free address left; `certgen revoke` frees one");
}

}  // namespace meshcrypt::certgen
