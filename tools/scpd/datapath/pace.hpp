// Holds a source to the rate that a relay has asked for. The backlog then forms at the source, which can tell one
// connection from another, and drops what it has not yet signed.
#pragma once

#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/link/estimates.hpp"
#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

// It pauses for the relay's backlog to clear, and goes on a little below the rate. That creeps up, and then faster,
// until the relay asks again or the limit ends.
class Pace {
 public:
  void limit(Instant now, const RouteError::Congested& congestion) {
    rate_ = std::max(0.98 * congestion.rate, least_rate);
    since_ = due_ = now + from_seconds(std::min(congestion.backlog / rate_, 1.0));
  }

  // When the next frame may go.
  [[nodiscard]] Instant due() const { return due_; }

  // The bytes for a burst.
  [[nodiscard]] std::size_t room(Instant now) const {
    if (now < due_) return 0;
    if (!is_limited(now)) return std::numeric_limits<std::size_t>::max();
    return std::max(limits::least_burst, static_cast<std::size_t>(rate_ * in_seconds(limits::burst_time)));
  }

  void spend(Instant now, std::size_t bytes) {
    if (!is_limited(now)) return;
    const double age = in_seconds(now - *since_) / 2;
    due_ = std::max(due_, now - slack) + from_seconds(static_cast<double>(bytes) / (rate_ * (1 + age * age)));
  }

 private:
  static constexpr double least_rate = 2000;
  static constexpr Duration slack = 4ms;  // by which a timer may be late

  [[nodiscard]] bool is_limited(Instant now) const { return since_ && now - *since_ <= limits::pace_life; }

  double rate_ = 0;
  std::optional<Instant> since_;
  Instant due_;
};

}  // namespace meshcrypt::scpd
