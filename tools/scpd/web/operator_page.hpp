// What the operator sees of the whole network.
#pragma once

#include "tools/scpd/ledger/overview.hpp"
#include "tools/scpd/ledger/policy.hpp"
#include "tools/scpd/web/html.hpp"

namespace meshcrypt::scpd {

// The warnings are the access point's own.
Html operator_page(const Overview& overview, const Policy& policy, const std::vector<std::string>& warnings);

}  // namespace meshcrypt::scpd
