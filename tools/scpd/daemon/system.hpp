// What the daemon asks of the machine that it runs on, and tells it.
#pragma once

#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

void notify_service_manager(const std::string& state);

// The kernel's setting, if it keeps packets from being forwarded.
std::optional<std::string> bar_to_forwarding(bool ipv6);

HashTimes time_hashes();

}  // namespace meshcrypt::scpd
