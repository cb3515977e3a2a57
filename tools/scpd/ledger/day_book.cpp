#include "tools/scpd/ledger/day_book.hpp"

namespace meshcrypt::scpd {

void DayBook::catch_up(Time now) {
  constexpr std::int64_t slice = 20'000;
  constexpr Duration settling = booking_life + 5min;  // for the clocks of other access points
  if (caught_up_ && std::chrono::abs(now - *caught_up_) < 2s) return;
  caught_up_.reset();
  const Time from = now - std::chrono::days{History::length + 1};
  std::erase_if(final_, [first = zone_.date_at(from)](const auto& each) { return each.first.second < first; });
  ledger_.read([&] {
    std::int64_t count = 0;
    bool is_final = true;
    ledger_.each_bare_booking({.from = from, .after = last_final_, .most = slice}, std::nullopt,
                              [&](const Booking& booking) {
                                is_final &= std::chrono::abs(now - booking.time) > settling;
                                if (!is_final) return;
                                add(final_, booking);
                                last_final_ = booking.number;
                                ++count;
                              });
    if (count == slice) return;
    open_.clear();
    ledger_.each_bare_booking({.from = from, .after = last_final_}, std::nullopt,
                              [&](const Booking& booking) { add(open_, booking); });
    caught_up_ = now;
  });
}

void DayBook::add(Sums& sums, const Booking& booking) const {
  const Date date = zone_.date_at(booking.time);
  for (const Entry& entry : booking.entries) {
    if (is_payment(entry.kind) || entry.account == operator_account) continue;
    History::Day& day = sums[{entry.account, date}];
    if (entry.kind == EntryKind::relayed) {
      day.earned += static_cast<std::uint64_t>(entry.amount);
    } else {
      day.spent -= static_cast<std::uint64_t>(entry.amount);
    }
  }
}

std::optional<History> DayBook::history_of(const std::string& account) const {
  if (!caught_up_) return std::nullopt;
  const Date today = zone_.date_at(*caught_up_);
  History history{policy_.letterhead,
                  static_cast<std::uint64_t>(policy_.credit_limit),
                  *caught_up_,
                  static_cast<std::uint32_t>(today.time_since_epoch().count()),
                  {}};
  for (Date date = today - std::chrono::days{History::length - 1}; date <= today; date += std::chrono::days{1}) {
    History::Day& day = history.days.emplace_back();
    for (const Sums* sums : {&final_, &open_}) {
      const auto found = sums->find({account, date});
      if (found != sums->end()) day = {day.spent + found->second.spent, day.earned + found->second.earned};
    }
  }
  return history;
}

}  // namespace meshcrypt::scpd
