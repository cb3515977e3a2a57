// A virtual clock, and what is to happen on it.
#pragma once

#include <functional>
#include <map>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

class Timeline {
 public:
  [[nodiscard]] Duration elapsed() const { return elapsed_; }

  // Events at the same time keep their order.
  void after(Duration delay, std::function<void()> event) { events_.emplace(elapsed_ + delay, std::move(event)); }

  void run_for(Duration duration) {
    const Duration end = elapsed_ + duration;
    while (!events_.empty() && events_.begin()->first <= end) {
      const auto event = events_.extract(events_.begin());
      elapsed_ = event.key();
      event.mapped()();
    }
    elapsed_ = end;
  }

 private:
  Duration elapsed_{};
  std::multimap<Duration, std::function<void()>> events_;
};

}  // namespace meshcrypt::scpd
