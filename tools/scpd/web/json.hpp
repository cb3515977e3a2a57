// The JSON that the status socket and the commands have in common.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8 are replaced.
std::string dump(const Json& value, int indent = -1);

// What is not JSON gives a value that is_discarded().
Json parse_json(std::string_view text);

// RFC 3339, in UTC, to the second.
std::string time_text(Time time);

// Who a node is, and what signs for it.
Json identity_json(const Principal& identity, const std::string& algorithm, const std::string& provider);

// The host name may be empty.
Json household_json(const Household& household, const std::string& host);

// Every reason, with its count.
Json drops_json(const Counters& counters);

}  // namespace meshcrypt::scpd
