// Finds out when a link carries less than both its ends believe, as when a bridge between them has a smaller MTU.
#pragma once

#include <algorithm>
#include <utility>

#include "tools/scpd/link/link.hpp"

namespace meshcrypt::scpd {

// A large datagram is one that not every IPv6 link carries.
class SizeLimit {
 public:
  [[nodiscard]] bool allows_large(Instant now) const { return now >= small_until_; }

  // For each acknowledgement, with the large datagrams that it settles. Returns how many losses to put down to the air:
  // none, until another large one has arrived.
  unsigned note(Instant now, unsigned arrived, unsigned lost) {
    unexplained_ += lost;
    if (arrived > 0) {
      failures_ = 0;
      pause_ = first_pause;
      return std::exchange(unexplained_, 0);
    }
    if (lost > 0 && ++failures_ == most_failures) {
      small_until_ = now + pause_;
      pause_ = std::min<Duration>(2 * pause_, 10min);
      failures_ = unexplained_ = 0;
    }
    return 0;
  }

 private:
  static constexpr unsigned most_failures = 4;  // fewer than a frame's tries, so that it still gets through
  static constexpr Duration first_pause = 2s;

  unsigned failures_ = 0;
  unsigned unexplained_ = 0;
  Instant small_until_;
  Duration pause_ = first_pause;
};

}  // namespace meshcrypt::scpd
