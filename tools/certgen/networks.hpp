// The addresses and networks that a user gives. Failures throw Error.
#pragma once

#include "tools/common/pki/address.hpp"

namespace meshcrypt::certgen {

// Each reads a list, whose items are apart by spaces, commas or semicolons.

// A CA's: one, or one of each family.
std::vector<tools::Prefix> parse_networks(std::string_view list);
// A node's: none, one, or one of each family.
std::vector<tools::Address> parse_addresses(std::string_view list);
// A node's, in rising order. "none" is none.
std::vector<tools::Prefix> parse_subnets(std::string_view list);

// "10.77.0.0/16 and fd77::/64"
std::string networks_text(const std::vector<tools::Prefix>& networks);

}  // namespace meshcrypt::certgen
