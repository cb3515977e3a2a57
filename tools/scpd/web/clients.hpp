// The limits on the clients of each socket or port that the daemon serves.
#pragma once

#include <chrono>

namespace meshcrypt::scpd {

inline constexpr long max_clients = 16;
inline constexpr std::chrono::seconds client_patience{10};

}  // namespace meshcrypt::scpd
