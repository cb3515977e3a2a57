// The daemon's log, on standard error. Nothing that a neighbour sends can make it grow quickly.
#pragma once

#include "tools/scpd/control/status.hpp"

namespace meshcrypt::scpd {

void log_line(std::string_view text);

// For a failure that may repeat many times a second: logs it when it starts or changes, and when it is over.
class FailureLog {
 public:
  explicit FailureLog(std::string subject) : subject_(std::move(subject)) {}

  void failed(const std::string& reason);
  void succeeded();

 private:
  std::string subject_;
  std::string reason_;
};

// Sums up the drops in at most one line a minute.
class DropLog {
 public:
  void update(Instant now, const Counters& counters);

 private:
  decltype(Counters::drops) logged_{};
  Instant next_line_;
};

}  // namespace meshcrypt::scpd
