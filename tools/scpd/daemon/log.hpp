// The daemon's log, on standard error. Nothing that a neighbour sends can make it grow quickly.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "tools/common/text/printable.hpp"
#include "tools/scpd/control/status.hpp"

namespace meshcrypt::scpd {

inline void log_line(std::string_view text) { std::fputs(("scpd: " + tools::printable(text) + '\n').c_str(), stderr); }

// For a failure that may repeat many times a second: logs it when it starts or changes, and when it is over.
class FailureLog {
 public:
  explicit FailureLog(std::string subject) : subject_(std::move(subject)) {}

  void failed(const std::string& reason) {
    if (std::exchange(reason_, reason) != reason)
      log_line(subject_ + " has stopped, and will be tried again: " + reason);
  }

  void succeeded() {
    if (!std::exchange(reason_, {}).empty()) log_line(subject_ + " works again");
  }

 private:
  std::string subject_;
  std::string reason_;
};

// Sums up the drops in at most one line a minute.
class DropLog {
 public:
  void update(Instant now, const Counters& counters) {
    if (now < next_line_ || counters.drops == logged_) return;
    std::string line;
    for (std::size_t i = 0; i < logged_.size(); ++i) {
      if (counters.drops[i] == logged_[i]) continue;
      line += fmt::format("{}{} {}", line.empty() ? "dropped: " : ", ", counters.drops[i] - logged_[i], drop_names[i]);
    }
    log_line(line);
    logged_ = counters.drops;
    next_line_ = now + 1min;
  }

 private:
  decltype(Counters::drops) logged_{};
  Instant next_line_;
};

}  // namespace meshcrypt::scpd
