#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace meshcrypt::scpd {

// Which of a flow's latest sequence numbers have been seen. They start at 1.
class ReplayWindow {
 public:
  static constexpr std::uint32_t width = 2048;

  [[nodiscard]] bool is_new(std::uint32_t sequence) const {
    return sequence > highest_ || (highest_ - sequence < width && !seen_[sequence % width]);
  }

  // Only for a number that is new and has been authenticated.
  void mark(std::uint32_t sequence) {
    if (sequence > highest_) {
      for (std::uint32_t back = std::min(sequence - highest_, width); --back > 0;)
        seen_[(sequence - back) % width] = false;
      highest_ = sequence;
    }
    seen_[sequence % width] = true;
  }

 private:
  std::uint32_t highest_ = 0;
  std::bitset<width> seen_;  // a ring
};

}  // namespace meshcrypt::scpd
