// This node's money. What it has spent is its own count: a source counts all it signs, and is charged only for what
// arrives. The balance and the earnings are its account's, and come from the ledger.
#pragma once

#include <utility>

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

class Wallet {
 public:
  Wallet(const NodeClock& clock, const std::optional<Money>& daily_cap) : clock_(clock), daily_cap_(daily_cap) {}

  // What may still be spent today.
  [[nodiscard]] Money budget() const {
    return daily_cap_ ? std::max<Money>(0, *daily_cap_ - spent_today()) : std::numeric_limits<Money>::max();
  }

  void spend(Money amount) {
    if (amount == 0) return;
    totals_.spent += amount;
    totals_.spent_that_day = spent_today() + amount;
    totals_.day = today();
    changed_ = true;
    last_spending_ = clock_.now;
  }

  [[nodiscard]] Instant last_spending() const { return last_spending_; }

  void take(const Statement& statement) {
    changed_ |= std::exchange(totals_.earned, statement.earned) != statement.earned;
    changed_ |= std::exchange(balance_, statement.balance) != statement.balance;
    if (statement.history) history_ = statement.history;
    has_new_history_ |= statement.history.has_value();
  }

  [[nodiscard]] const std::optional<History>& history() const { return history_; }

  void restore(ByteView saved) { totals_ = decode<Totals>(saved).value_or(Totals{}); }
  void restore_balance(ByteView saved) { balance_ = decode<std::uint64_t>(saved).value_or(0); }
  void restore_history(ByteView saved) { history_ = decode<History>(saved); }

  void save(Save& changes) {
    if (std::exchange(has_new_history_, false)) changes.records.push_back({{record::history}, encode(*history_)});
    if (!std::exchange(changed_, false)) return;
    changes.records.push_back({{record::wallet}, encode(totals_)});
    changes.records.push_back({{record::balance}, encode(balance_)});
  }

  void describe(NodeStatus& status) const {
    status.balance = static_cast<Money>(balance_);
    status.spent = static_cast<Money>(totals_.spent);
    status.spent_today = spent_today();
    status.earned = static_cast<Money>(totals_.earned);
    status.history = history_;
  }

 private:
  struct Totals {
    std::uint64_t spent = 0;
    std::uint64_t earned = 0;
    Time day;  // midnight UTC
    std::uint64_t spent_that_day = 0;
    static auto fields(auto& m) { return std::tie(m.spent, m.earned, m.day, m.spent_that_day); }
  };

  [[nodiscard]] Time today() const { return std::chrono::floor<std::chrono::days>(clock_.time()); }
  [[nodiscard]] Money spent_today() const {
    return totals_.day == today() ? static_cast<Money>(totals_.spent_that_day) : 0;
  }

  const NodeClock& clock_;
  const std::optional<Money>& daily_cap_;
  Totals totals_;
  std::uint64_t balance_ = 0;
  Instant last_spending_;
  bool changed_ = false;
  std::optional<History> history_;
  bool has_new_history_ = false;
};

}  // namespace meshcrypt::scpd
