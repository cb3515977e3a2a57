// The daemon's status in Prometheus's text format.
#pragma once

#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/http_server.hpp"

namespace meshcrypt::scpd {

// The page /metrics. Any other path is not found.
Page metrics_page(std::string_view path, const std::function<DaemonStatus()>& status);

}  // namespace meshcrypt::scpd
