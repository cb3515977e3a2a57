#include "tools/scpd/daemon/clock.hpp"

#include <ctime>

#include "tools/common/store/files.hpp"

namespace meshcrypt::scpd {
namespace {

static_assert(sizeof(time_t) == 8, "an access point's clock must work past 2038");

std::chrono::nanoseconds read(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

}  // namespace

Instant boot_clock() { return Instant{floor<Duration>(read(CLOCK_BOOTTIME))}; }
Time wall_clock() { return Time{floor<Duration>(read(CLOCK_REALTIME))}; }
std::chrono::nanoseconds monotonic_clock() { return read(CLOCK_MONOTONIC); }
std::chrono::nanoseconds thread_clock() { return read(CLOCK_THREAD_CPUTIME_ID); }

std::string boot_id() { return tools::read_file("/proc/sys/kernel/random/boot_id", 64); }

}  // namespace meshcrypt::scpd
