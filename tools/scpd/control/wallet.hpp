// This node's own count of its money. The operator's ledger is what holds: a source counts all it signs, and is
// charged only for what arrives.
#pragma once

#include "tools/scpd/control/context.hpp"

namespace meshcrypt::scpd {

// Neighbours that talk directly, with no access point at either end, leave no one to report it.
inline bool is_charged(const Path& path) {
  return path.size() > 2 || path.front()->access_point || path.back()->access_point;
}

class Wallet {
 public:
  explicit Wallet(Context& context) : context_(context) {}

  [[nodiscard]] bool can_spend(Money amount) const;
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

  [[nodiscard]] Time today() const { return std::chrono::floor<std::chrono::days>(context_.time()); }
  [[nodiscard]] Money spent_today() const;

  Context& context_;
  Totals totals_;
  bool changed_ = false;
};

}  // namespace meshcrypt::scpd
