// This node's own count of its money. The operator's ledger is what holds: a source counts all it signs, and is
// charged only for what arrives.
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
  }

  void earn(Money amount) {
    totals_.earned += amount;
    changed_ |= amount != 0;
  }

  void restore(ByteView saved) { totals_ = decode<Totals>(saved).value_or(Totals{}); }

  void save(Save& changes) {
    if (std::exchange(changed_, false)) changes.records.push_back({{record::wallet}, encode(totals_)});
  }

  void describe(NodeStatus& status) const {
    status.spent = static_cast<Money>(totals_.spent);
    status.spent_today = spent_today();
    status.earned = static_cast<Money>(totals_.earned);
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
  bool changed_ = false;
};

}  // namespace meshcrypt::scpd
