#pragma once

#include "tools/scpd/control/limits.hpp"

namespace meshcrypt::scpd {

// The time of the input that a node is handling. The Node sets `now`, and Registration sets `offset`.
struct NodeClock {
  Instant now;
  Duration offset{};

  // The operator's time. It means nothing before the first registration.
  [[nodiscard]] Time time() const { return Time{now.time_since_epoch() + offset}; }
  [[nodiscard]] bool is_fresh(Time stamp) const { return std::chrono::abs(stamp - time()) < limits::clock_skew; }
};

}  // namespace meshcrypt::scpd
