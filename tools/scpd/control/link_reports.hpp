// What this node tells the operator of its links. That goes with petitions that are sent anyway.
#pragma once

#include <cmath>

#include "tools/scpd/control/links.hpp"

namespace meshcrypt::scpd {

class LinkReports {
 public:
  LinkReports(const NodeClock& clock, const Links& links) : clock_(clock), links_(links) {}

  // Whether a neighbour has come or gone. In a crowd one always has, and that is no news.
  bool has_news() {
    if (links_.is_crowded() || clock_.now < next_review_) return false;
    const bool has_changed = neighbours_in(survey()) != reported_;
    next_review_ = clock_.now + (has_changed ? limits::link_report : limits::link_review);
    if (has_changed) last_report_ = {};
    return has_changed;
  }

  // Nothing if one has lately gone.
  std::optional<std::vector<LinkReport>> take() {
    const Duration pause = links_.is_crowded() ? limits::crowded_link_report : limits::link_report;
    if (last_report_ && clock_.now - *last_report_ < pause) return std::nullopt;
    std::vector<LinkReport> reports = survey();
    reported_ = neighbours_in(reports);
    if (!reports.empty()) last_report_ = clock_.now;
    return reports;
  }

 private:
  static std::set<Ip> neighbours_in(const std::vector<LinkReport>& reports) {
    std::set<Ip> neighbours;
    for (const LinkReport& each : reports) neighbours.insert(each.neighbour);
    return neighbours;
  }

  // The best of those in use.
  [[nodiscard]] std::vector<LinkReport> survey() const {
    const auto percent = [](double loss) { return static_cast<std::uint8_t>(std::lround(100 * loss)); };
    NodeStatus status;
    links_.describe(status);
    std::vector<LinkReport> reports;
    for (const LinkStatus& link : status.links) {
      if (link.in_use && link.state == "up") {
        reports.push_back({link.neighbour, link.cost, percent(link.loss_out), percent(link.loss_in)});
      }
    }
    std::ranges::sort(reports, {}, &LinkReport::cost);
    reports.resize(std::min(reports.size(), max_link_reports));
    return reports;
  }

  const NodeClock& clock_;
  const Links& links_;
  std::set<Ip> reported_;
  std::optional<Instant> last_report_;
  Instant next_review_ = clock_.now + limits::link_review;
};

}  // namespace meshcrypt::scpd
