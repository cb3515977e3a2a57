#include "tools/scpd/ledger/ledger.hpp"

#include "tools/common/text.hpp"

namespace meshcrypt::scpd {

void Account::add(const Entry& entry) {
  if (__builtin_add_overflow(balance, entry.amount, &balance)) {
    throw tools::Error("the balance of " + tools::in_quotes(name) + " would not fit in 64 bits");
  }
  if (entry.kind == EntryKind::sent) sent += entry.bytes;
  if (entry.kind == EntryKind::received) received += entry.bytes;
  if (entry.kind == EntryKind::relayed) relayed += entry.bytes;
}

void Progress::add(const Entry& entry) {
  if (entry.kind == EntryKind::sent) charged += entry.bytes;
  if (entry.kind == EntryKind::relayed) rewarded[entry.account] += entry.bytes;
}

Booking credit_booking(Time time, const std::string& account, EntryKind kind, Money amount, std::string note) {
  return {0, time, std::nullopt, std::move(note), false, {{account, kind, amount}, {operator_account, kind, -amount}}};
}

}  // namespace meshcrypt::scpd
