// This node's own count of its money. The operator's ledger is what holds: a source counts all it signs, and is
// charged only for what arrives.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/status.hpp"

namespace meshcrypt::scpd {

class Wallet {
 public:
  Wallet(const NodeClock& clock, const std::optional<Money>& daily_cap) : clock_(clock), daily_cap_(daily_cap) {}

  // What may still be spent today.
  [[nodiscard]] Money budget() const;
  void spend(Money amount);
  void earn(Money amount);

  void restore(ByteView saved);
  void save(Save& changes);
  void describe(NodeStatus& status) const;

 private:
  struct Totals {
    std::uint64_t spent = 0;
    std::uint64_t earned = 0;
    Time day;  // midnight UTC
    std::uint64_t spent_that_day = 0;
    static auto fields(auto& m) { return std::tie(m.spent, m.earned, m.day, m.spent_that_day); }
  };

  [[nodiscard]] Time today() const { return std::chrono::floor<std::chrono::days>(clock_.time()); }
  [[nodiscard]] Money spent_today() const;

  const NodeClock& clock_;
  const std::optional<Money>& daily_cap_;
  Totals totals_;
  bool changed_ = false;
};

}  // namespace meshcrypt::scpd
