// What each account has spent and earned on each of the last days, for the members' pages.
#pragma once

#include "tools/scpd/ledger/calendar.hpp"
#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/ledger/policy.hpp"

namespace meshcrypt::scpd {

// An account's entries are spread over the whole ledger, so all are summed at once, and each final booking only once.
class DayBook {
 public:
  DayBook(Ledger& ledger, Policy policy)
      : ledger_(ledger), policy_(std::move(policy)), zone_(policy_.letterhead.zone) {}

  // Outside a transaction. It reads only so much at a time, so that booking does not wait.
  void catch_up(Time now);
  // Nothing until it has caught up.
  [[nodiscard]] std::optional<History> history_of(const std::string& account) const;

 private:
  using Sums = std::map<std::pair<std::string, Date>, History::Day>;

  void add(Sums& sums, const Booking& booking) const;

  Ledger& ledger_;
  Policy policy_;
  Zone zone_;
  Sums final_;
  std::int64_t last_final_ = 0;
  Sums open_;  // of the bookings after that one
  std::optional<Time> caught_up_;
};

}  // namespace meshcrypt::scpd
