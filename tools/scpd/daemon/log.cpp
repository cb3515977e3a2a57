#include "tools/scpd/daemon/log.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {

void log_line(std::string_view text) { std::fputs(("scpd: " + tools::printable(text) + '\n').c_str(), stderr); }

void FailureLog::failed(const std::string& reason) {
  if (std::exchange(reason_, reason) != reason) log_line(subject_ + " has stopped, and will be tried again: " + reason);
}

void FailureLog::succeeded() {
  if (!std::exchange(reason_, {}).empty()) log_line(subject_ + " works again");
}

void DropLog::update(Instant now, const Counters& counters) {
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

}  // namespace meshcrypt::scpd
