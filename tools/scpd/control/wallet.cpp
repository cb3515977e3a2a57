#include "tools/scpd/control/wallet.hpp"

#include <utility>

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

Money Wallet::spent_today() const { return totals_.day == today() ? static_cast<Money>(totals_.spent_that_day) : 0; }

Money Wallet::budget() const {
  return daily_cap_ ? std::max<Money>(0, *daily_cap_ - spent_today()) : std::numeric_limits<Money>::max();
}

void Wallet::spend(Money amount) {
  if (amount == 0) return;
  totals_.spent += amount;
  totals_.spent_that_day = spent_today() + amount;
  totals_.day = today();
  changed_ = true;
}

void Wallet::earn(Money amount) {
  totals_.earned += amount;
  changed_ |= amount != 0;
}

void Wallet::restore(ByteView saved) { totals_ = decode<Totals>(saved).value_or(Totals{}); }

void Wallet::save(Save& changes) {
  if (std::exchange(changed_, false)) changes.records.push_back({{record::wallet}, encode(totals_)});
}

void Wallet::describe(NodeStatus& status) const {
  status.spent = static_cast<Money>(totals_.spent);
  status.spent_today = spent_today();
  status.earned = static_cast<Money>(totals_.earned);
}

}  // namespace meshcrypt::scpd
