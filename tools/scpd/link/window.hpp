// How many bytes may be on their way over a link. It keeps short whatever queue lies below the daemon, be that the
// kernel's, the driver's or that of a modem at the end of a cable.
#pragma once

#include <utility>

#include "tools/scpd/link/estimates.hpp"
#include "tools/scpd/link/link.hpp"

namespace meshcrypt::scpd {

// The window is what the link has delivered in one horizon: twice the round trip of an empty link, and 10 ms. While no
// queue forms that at least doubles it, and once one does it stays at the link's rate times the horizon. Loss plays no
// part, since on a radio it is no sign of a queue.
class Window {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const RoundTrip& empty_round_trip() const { return empty_; }

  // For a datagram that had the link to itself.
  void add_round_trip(Duration sample) { empty_.add(sample); }

  // Whether the link should be left to run empty, for the next such datagram.
  [[nodiscard]] bool wants_pause(Instant now, Instant last_empty) const {
    return now - last_empty > std::max<Duration>(1s, 50 * horizon());
  }

  void add_delivered(Instant now, std::size_t bytes) {
    age(now);
    delivered_ += bytes;
    size_ = std::max(size_, delivered_);
  }

  void age(Instant now) {
    const auto passed = (now - began_) / horizon();
    if (passed == 0) return;
    for (auto left = passed; left > 0 && size_ > least; --left) {
      size_ = std::max({least, size_ - size_ / 8, std::exchange(delivered_, 0)});
    }
    delivered_ = 0;
    began_ = now;
  }

 private:
  static constexpr std::size_t least = 4 * full_datagram;

  [[nodiscard]] Duration horizon() const { return 2 * empty_.mean() + 10ms; }

  RoundTrip empty_;
  std::size_t size_ = least;
  std::size_t delivered_ = 0;
  Instant began_;
};

}  // namespace meshcrypt::scpd
