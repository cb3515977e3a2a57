#pragma once

#include <string_view>

namespace meshcrypt::scpd {

// Sends a state such as "READY=1" to $NOTIFY_SOCKET, as sd_notify(3) describes. Does nothing if that is not set.
void notify_service_manager(std::string_view state);

}  // namespace meshcrypt::scpd
