#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace meshcrypt::scpd {

// Which of a flow's latest sequence numbers have been seen. They start at 1.
class ReplayWindow {
 public:
  static constexpr std::uint32_t width = 512;

  [[nodiscard]] bool is_new(std::uint32_t sequence) const {
    return is_ahead(sequence) || (highest_ - sequence < width && !seen_[highest_ - sequence]);
  }

  // Only for a number that is new and has been authenticated.
  void mark(std::uint32_t sequence) {
    if (is_ahead(sequence)) {
      seen_ <<= std::min(sequence - highest_, width);
      highest_ = sequence;
    }
    seen_.set(highest_ - sequence);
  }

 private:
  [[nodiscard]] bool is_ahead(std::uint32_t sequence) const { return sequence > highest_; }

  std::uint32_t highest_ = 0;
  std::bitset<width> seen_;
};

}  // namespace meshcrypt::scpd
