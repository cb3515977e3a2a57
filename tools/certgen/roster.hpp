// Who holds which name and address. A node holds both until it is revoked, so an expired one can always be renewed.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/certgen/record.hpp"

namespace meshcrypt::certgen {

class Roster {
 public:
  Roster(const Prefix& network, const std::vector<NodeEntry>& entries);

  // These throw if the name or address is not free. `source` is where the user gives a name, and `advice` is what
  // to do about the address.
  void take_name(const std::string& name, const std::string& source);
  void take_address(const Address& address, const std::string& name, const std::string& advice);

  // The lowest that was never used. A revoked node's goes last: a peer with an old CRL still believes that node.
  Address take_next_address(const std::string& name);

 private:
  Prefix network_;
  std::set<std::string> names_;      // the record's, in lower case
  std::set<std::string> new_names_;  // this command's, likewise
  std::map<Address, std::string> holders_;
  std::set<Address> once_used_;
  Address cursor_;  // no address up to this one is unused
};

}  // namespace meshcrypt::certgen
