// The daemon's status in Prometheus's text format, over HTTP.
#pragma once

#include "tools/scpd/daemon/control.hpp"

namespace meshcrypt::scpd {

inline constexpr std::size_t max_metrics_request = 8192;

// The whole response to a request's line and headers.
std::string answer_metrics(std::string_view request, const std::function<DaemonStatus()>& status);

}  // namespace meshcrypt::scpd
