// What is said on the status socket: a client sends one line of JSON, and reads JSON until the daemon hangs up.
#pragma once

#include <functional>

#include "tools/scpd/web/daemon_status.hpp"

namespace meshcrypt::scpd {

inline constexpr int status_version = 1;
inline constexpr std::size_t max_status_request = 1024;
inline constexpr std::string_view status_request = "{\"version\": 1, \"command\": \"status\"}\n";

// A bad request gets {"error": "..."}.
std::string answer_status_request(std::string_view request, const std::function<DaemonStatus()>& status);

// Or its number, if it has gone.
std::string interface_name(std::uint32_t interface);

}  // namespace meshcrypt::scpd
