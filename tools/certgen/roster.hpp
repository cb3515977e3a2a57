// Who holds which name, addresses and subnets. A node holds them until it is revoked, so an expired one can always be
// renewed.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/certgen/record.hpp"

namespace meshcrypt::certgen {

class Roster {
 public:
  Roster(std::vector<Prefix> networks, const std::vector<NodeEntry>& entries, Time now);

  // These throw if what they take is not free. `source` is where the user gives a name, and `advice` is what to do
  // about an address or a subnet.
  void take_name(const std::string& name, const std::string& source);
  void take_address(const Address& address, const std::string& name, const std::string& advice);
  void take_subnet(const Prefix& subnet, const std::string& name, const std::string& advice);

  // Gives the node one address in each network. Where it has not taken one, that is the lowest that was never used. A
  // revoked node's goes last: a peer with an old CRL still believes that node.
  void give_addresses(Identity& node, const std::vector<Address>& taken);

 private:
  [[nodiscard]] const Prefix* network_for(const Address& address) const;
  // Null if no subnet overlaps it, but for those of this holder.
  [[nodiscard]] const std::pair<const Prefix, std::string>* subnet_at(const Prefix& range,
                                                                      const std::string& but = "") const;
  Address take_next_address(const Prefix& network, const std::string& name);

  std::vector<Prefix> networks_;
  std::set<std::string> names_;      // the record's, in lower case
  std::set<std::string> new_names_;  // this command's, likewise
  std::map<Address, std::string> holders_;
  std::map<Prefix, std::string> subnets_;  // only those of one holder overlap, as its old and its new ones may
  std::set<Address> once_used_;
  std::map<Prefix, Address> cursors_;  // in each network, no address up to this one is unused
};

}  // namespace meshcrypt::certgen
