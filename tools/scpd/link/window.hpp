// How many bytes may be on their way over a link. It keeps short whatever queue lies below the daemon, be that the
// kernel's, the driver's or that of a modem at the end of a cable.
#pragma once

#include <algorithm>
#include <utility>

#include "tools/scpd/link/link.hpp"

namespace meshcrypt::scpd {

// The window is what the link has delivered in one horizon, which is a little more than twice its round trip when it is
// empty. While no queue forms that at least doubles the window, and once one does it stays at the link's rate times the
// horizon. One datagram is added, so that links which share a queue drift towards equal shares. Loss plays no part,
// since on a radio it is no sign of a queue.
class Window {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool is_least() const { return size_ == least; }

  void add_delivered(Instant now, Duration horizon, std::size_t bytes) {
    age(now, horizon);
    delivered_ += bytes;
    size_ = std::max(size_, delivered_ + full_datagram);
  }

  void age(Instant now, Duration horizon) {
    const auto passed = (now - began_) / horizon;
    if (passed == 0) return;
    for (auto left = passed; left > 0 && size_ > least; --left) {
      size_ = std::max({least, size_ - size_ / 8, std::exchange(delivered_, 0) + full_datagram});
    }
    delivered_ = 0;
    began_ = now;
  }

 private:
  static constexpr std::size_t least = 4 * full_datagram;

  std::size_t size_ = least;
  std::size_t delivered_ = 0;
  Instant began_;
};

}  // namespace meshcrypt::scpd
