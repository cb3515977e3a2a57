// The receiving end of a link: which numbers to acknowledge, and when.
#pragma once

#include <algorithm>

#include "tools/scpd/protocol/datagram.hpp"

namespace meshcrypt::scpd {

inline constexpr Duration acknowledgement_delay = 10ms;

// Numbers are not authenticated, so nothing is ever dropped for its number, and no number counts for more than another.
// A false or a recorded one only adds a run that the sender has no use for.
class Arrivals {
 public:
  static constexpr std::size_t most_runs = 16;

  void note(Instant now, Numbering numbering) {
    const bool follows = !runs_.empty() && runs_.back().run.next() == numbering.number;
    const bool at_once = numbering.urgent || (!follows && !runs_.empty());
    if (!follows) {
      if (runs_.size() == most_runs) runs_.erase(runs_.begin());
      runs_.push_back({{numbering.number, 0}});
    }
    auto& [run, reports] = runs_.back();
    ++(run.count < longest_run ? run.count : run.first);
    reports = 0;
    latest_ = now;
    due_ = std::min(due_, at_once ? now : now + acknowledgement_delay);
  }

  [[nodiscard]] Instant due() const { return due_; }
  // Whether the next gap would push out a run that has never been reported.
  [[nodiscard]] bool is_full() const { return runs_.size() == most_runs && runs_.front().reports == 0; }

  // All of an acknowledgement but its time, cost and seal. A run is in several, since those get lost too.
  Acknowledgement report(Instant now) {
    Acknowledgement report;
    report.serial = ++serial_;
    report.clock = static_cast<std::uint32_t>(now.time_since_epoch().count());
    report.held = static_cast<std::uint16_t>(std::min<Duration>(now - latest_, 0xffff * 1us).count());
    for (auto& [run, reports] : runs_) {
      report.runs.push_back(run);
      ++reports;
    }
    std::erase_if(runs_, [](const Reported& each) { return each.reports == reports_of_a_run; });
    due_ = Instant::max();
    return report;
  }

 private:
  static constexpr std::uint16_t longest_run = 1024;
  static constexpr int reports_of_a_run = 8;

  struct Reported {
    Acknowledgement::Run run;
    int reports = 0;
  };

  std::vector<Reported> runs_;
  Instant latest_;
  Instant due_ = Instant::max();
  std::uint16_t serial_ = 0;
};

}  // namespace meshcrypt::scpd
