#pragma once

#include "tools/scpd/config/config.hpp"

namespace meshcrypt::scpd {

// Runs a node until SIGINT or SIGTERM, reloads on SIGHUP, and logs to standard error.
// Throws tools::Error if it cannot start.
void run_daemon(const Config& config);

}  // namespace meshcrypt::scpd
