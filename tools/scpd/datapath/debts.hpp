// How many bytes a relay or a gateway has forwarded without a receipt. Debts belong to accounts, so a new flow does
// not reset them. A stopped account's free allowance is a debt too, which is never paid.
#pragma once

#include "tools/scpd/control/actions.hpp"
#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/path.hpp"
#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// In percent of the bytes that are paid for: a floor, and half as much again as the links ahead are said to lose. Those
// who say so may be lying, so it has a cap.
inline std::uint64_t loss_allowance(const Outlook& ahead) {
  const double lost_for_each_delivered = ahead.loss / (Outlook::all_lost + 1 - ahead.loss);
  return std::min<std::uint64_t>(limits::least_loss_percent + static_cast<std::uint64_t>(150 * lost_for_each_delivered),
                                 limits::most_loss_percent);
}

// A debt grows with each byte forwarded, and shrinks with time and with each byte paid for, plus its loss allowance.
// It never goes below zero, so good behaviour cannot be saved up, and keeping it within the window gives the bound of
// CreditTerms over every stretch of time.
class Debts {
 public:
  Debts(const NodeClock& clock, const CreditTerms& terms) : clock_(clock), terms_(terms) {}

  // The bytes that may be forwarded before more are paid for.
  [[nodiscard]] std::uint64_t credit(const OpenOrder& flow) const {
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (const Debtor& debtor : debtors_of(flow)) {
      const Debt* debt = debts_.find(debtor);
      if (!debt && debts_.size() >= limits::debts) return 0;
      const std::uint64_t window = bucket_of(debtor).window;
      least = std::min(least, window - std::min(window, debt ? refilled(debtor, *debt).bytes : 0));
    }
    return least;
  }

  void add_forwarded(const OpenOrder& flow, std::uint64_t bytes) {
    for (const Debtor& debtor : debtors_of(flow)) {
      Debt& debt = debts_.use_or_add(debtor);
      debt = refilled(debtor, debt);
      debt.bytes += bytes;
    }
  }

  void add_paid(const OpenOrder& flow, std::uint64_t bytes, const Outlook& ahead) {
    if (flow.is_free()) return;
    const std::uint64_t relief = bytes + bytes * terms_.loss_percent.value_or(loss_allowance(ahead)) / 100;
    for (const Debtor& debtor : debtors_of(flow)) {
      if (Debt* debt = debts_.find(debtor)) debt->bytes -= std::min(debt->bytes, relief);
    }
  }

  void restore(ByteView key, ByteView saved) {
    const auto debtor = decode<Debtor>(key);
    const auto bytes = decode<std::uint64_t>(saved);
    if (debtor && bytes) debts_.put(*debtor, {*bytes, clock_.now, true});
  }

  // Also forgets the debts that have run down to nothing.
  void save(Save& changes) {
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

 private:
  struct Debtor {
    std::string source;       // empty for the free allowance of the other
    std::string destination;  // empty for the source over all its pairs
    auto operator<=>(const Debtor&) const = default;
    static auto fields(auto& m) { return std::tie(m.source, m.destination); }
  };
  struct Debt {
    std::uint64_t bytes = 0;
    Instant since;
    bool saved = false;
  };

  struct Bucket {
    std::uint64_t window;
    std::uint64_t refill;
  };

  static std::vector<Debtor> debtors_of(const OpenOrder& flow) {
    const Ticket& source = flow.source();
    if (flow.is_free()) return {{"", source.access_point ? flow.destination().account : source.account}};
    std::vector<Debtor> debtors{{source.account, flow.destination().account}};
    // A cap on the gateway would let a few destinations that withhold receipts cut everyone off from the fixed network.
    if (!source.access_point) debtors.push_back({source.account, ""});
    return debtors;
  }

  [[nodiscard]] Bucket bucket_of(const Debtor& debtor) const {
    if (debtor.source.empty()) return {limits::free_bytes, limits::free_refill};
    const std::uint64_t scale = debtor.destination.empty() ? terms_.source_windows : 1;
    return {terms_.window * scale, terms_.refill * scale};
  }

  [[nodiscard]] Debt refilled(const Debtor& debtor, Debt debt) const {
    // In whole seconds, with the rest carried over, so that frequent packets lose nothing to rounding.
    const auto seconds = std::chrono::floor<std::chrono::seconds>(clock_.now - debt.since);
    debt.bytes -= std::min(debt.bytes, seconds.count() * bucket_of(debtor).refill);
    debt.since = debt.bytes == 0 ? clock_.now : debt.since + seconds;
    return debt;
  }

  const NodeClock& clock_;
  const CreditTerms& terms_;
  Table<Debtor, Debt> debts_{limits::debts + 1};  // a path's two debtors are admitted together
};

}  // namespace meshcrypt::scpd
