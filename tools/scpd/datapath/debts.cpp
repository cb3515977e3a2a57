#include "tools/scpd/datapath/debts.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

std::vector<Debts::Debtor> Debts::debtors_of(const Path& path) {
  const Ticket& source = *path.front();
  std::vector<Debtor> debtors{{source.account, path.back()->account}};
  // A cap on the gateway would let a few destinations that withhold receipts cut everyone off from the fixed network.
  if (!source.access_point) debtors.push_back({source.account, ""});
  return debtors;
}

std::uint64_t Debts::scale_for(const Debtor& debtor) const {
  return debtor.destination.empty() ? terms_.source_windows : 1;
}

Debts::Debt Debts::refilled(const Debtor& debtor, Debt debt) const {
  // In whole seconds, with the rest carried over, so that frequent packets lose nothing to rounding.
  const auto seconds = std::chrono::floor<std::chrono::seconds>(clock_.now - debt.since);
  debt.bytes -= std::min(debt.bytes, seconds.count() * terms_.refill * scale_for(debtor));
  debt.since = debt.bytes == 0 ? clock_.now : debt.since + seconds;
  return debt;
}

std::uint64_t Debts::credit(const Path& path) const {
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (const Debtor& debtor : debtors_of(path)) {
    const Debt* debt = debts_.find(debtor);
    if (!debt && debts_.size() >= limits::debts) return 0;
    const std::uint64_t window = terms_.window * scale_for(debtor);
    least = std::min(least, window - std::min(window, debt ? refilled(debtor, *debt).bytes : 0));
  }
  return least;
}

void Debts::add_forwarded(const Path& path, std::uint64_t bytes) {
  for (const Debtor& debtor : debtors_of(path)) {
    Debt& debt = debts_.use_or_add(debtor);
    debt = refilled(debtor, debt);
    debt.bytes += bytes;
  }
}

void Debts::add_paid(const Path& path, std::uint64_t bytes) {
  const std::uint64_t relief = bytes + bytes * terms_.loss_percent / 100;
  for (const Debtor& debtor : debtors_of(path)) {
    if (Debt* debt = debts_.find(debtor)) debt->bytes -= std::min(debt->bytes, relief);
  }
}

void Debts::restore(ByteView key, ByteView saved) {
  const auto debtor = decode<Debtor>(key);
  const auto bytes = decode<std::uint64_t>(saved);
  if (debtor && bytes) debts_.put(*debtor, {*bytes, clock_.now, true});
}

void Debts::save(Save& changes) {
  debts_.erase_if([&](const Debtor& debtor, Debt& debt) {
    debt = refilled(debtor, debt);
    if (debt.bytes > 0) {
      changes.records.push_back({encode(record::debt, debtor), encode(debt.bytes)});
      debt.saved = true;
    } else if (debt.saved) {
      changes.records.push_back({encode(record::debt, debtor), std::nullopt});
    }
    return debt.bytes == 0;
  });
}

}  // namespace meshcrypt::scpd
