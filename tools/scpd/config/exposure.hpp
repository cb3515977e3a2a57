// The items of the config's `expose`.
#pragma once

#include "tools/scpd/protocol/household.hpp"

namespace meshcrypt::scpd {

// From [HOST:]PORT[-PORT][/tcp|/udp], where an IPv6 host is in brackets: one for each protocol. None if it is
// malformed.
std::vector<Exposure> parse_exposure(std::string_view text);

}  // namespace meshcrypt::scpd
