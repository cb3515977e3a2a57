// Running estimates from noisy samples.
#pragma once

#include <algorithm>
#include <optional>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

inline double in_seconds(Duration duration) { return std::chrono::duration<double>{duration}.count(); }

inline Duration from_seconds(double seconds) {
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>{seconds});
}

// Over the last few seconds or the last few dozen frames, whichever is more.
class LossRate {
 public:
  void add(Instant now, unsigned arrived, unsigned lost) {
    const double aged = 1 / (1 + in_seconds(now - updated_) / in_seconds(memory));
    const double kept = total_ > least ? std::max(aged, least / total_) : 1;
    lost_ = lost_ * kept + lost;
    total_ = total_ * kept + lost + arrived;
    updated_ = now;
  }

  // Below 1, and low until there is evidence.
  [[nodiscard]] double value() const { return lost_ / std::max(total_ + 1, enough); }
  [[nodiscard]] bool is_settled() const { return total_ >= enough; }

 private:
  static constexpr Duration memory = 4s;
  static constexpr double least = 48;
  static constexpr double enough = 16;

  double lost_ = 0;
  double total_ = 0;
  Instant updated_;
};

// As in RFC 6298, but quicker to follow.
class RoundTrip {
 public:
  void add(Duration sample) {
    if (!mean_) mean_ = sample;
    deviation_ += (std::chrono::abs(sample - *mean_) - deviation_) / 4;
    *mean_ += (sample - *mean_) / 4;
  }

  [[nodiscard]] Duration mean() const { return mean_.value_or(15ms); }
  [[nodiscard]] Duration usual_most() const { return mean() + 2 * deviation_; }

 private:
  std::optional<Duration> mean_;
  Duration deviation_{};
};

// The median of the last few samples, which a stall of either end's process does not move.
template <class Value>
class Median {
 public:
  void add(Value sample) {
    samples_[added_++ % samples_.size()] = sample;
    auto sorted = samples_;
    const auto end = sorted.begin() + static_cast<std::ptrdiff_t>(size());
    const auto middle = sorted.begin() + static_cast<std::ptrdiff_t>(size() / 2);
    std::nth_element(sorted.begin(), middle, end);
    value_ = *middle;
  }

  [[nodiscard]] std::size_t size() const { return std::min(added_, samples_.size()); }
  [[nodiscard]] bool is_full() const { return size() == samples_.size(); }
  [[nodiscard]] Value value() const { return value_; }

 private:
  std::array<Value, 9> samples_{};
  std::size_t added_ = 0;
  Value value_{};
};

}  // namespace meshcrypt::scpd
