#pragma once

#include <algorithm>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

struct Rate {
  int per_second;
  int burst;
};

// A token bucket, kept as the time at which it will be full again.
class RateLimit {
 public:
  [[nodiscard]] bool has_room(Rate rate, Instant now) const { return full_at_ - now <= step(rate) * (rate.burst - 1); }
  void spend(Rate rate, Instant now) { full_at_ = std::max(full_at_, now) + step(rate); }

  [[nodiscard]] bool admit(Rate rate, Instant now) {
    if (!has_room(rate, now)) return false;
    spend(rate, now);
    return true;
  }

 private:
  static Duration step(Rate rate) { return Duration{1s} / rate.per_second; }

  Instant full_at_;
};

}  // namespace meshcrypt::scpd
