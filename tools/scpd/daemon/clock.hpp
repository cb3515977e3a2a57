#pragma once

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

// CLOCK_BOOTTIME, which runs on while the system sleeps.
Instant boot_clock();
Time wall_clock();
std::chrono::nanoseconds monotonic_clock();
// This thread's own CPU time. It takes a system call to read.
std::chrono::nanoseconds thread_clock();

// Changes when boot_clock() starts again from zero.
std::string boot_id();

}  // namespace meshcrypt::scpd
