// How many bytes a relay or a gateway has forwarded without a receipt. Debts belong to accounts, so a new flow does
// not reset them.
#pragma once

#include "tools/scpd/control/actions.hpp"
#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/path.hpp"
#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// A debt grows with each byte forwarded, and shrinks with time and with each byte paid for, plus its loss allowance.
// It never goes below zero, so good behaviour cannot be saved up, and keeping it within the window gives the bound of
// CreditTerms over every stretch of time.
class Debts {
 public:
  Debts(const NodeClock& clock, const CreditTerms& terms) : clock_(clock), terms_(terms) {}

  // The bytes that may be forwarded before more are paid for.
  [[nodiscard]] std::uint64_t credit(const Path& path) const;
  void add_forwarded(const Path& path, std::uint64_t bytes);
  void add_paid(const Path& path, std::uint64_t bytes);

  void restore(ByteView key, ByteView saved);
  // Also forgets the debts that have run down to nothing.
  void save(Save& changes);

 private:
  struct Debtor {
    std::string source;
    std::string destination;  // empty for the source over all its pairs
    auto operator<=>(const Debtor&) const = default;
    static auto fields(auto& m) { return std::tie(m.source, m.destination); }
  };
  struct Debt {
    std::uint64_t bytes = 0;
    Instant since;
    bool saved = false;
  };

  static std::vector<Debtor> debtors_of(const Path& path);
  [[nodiscard]] std::uint64_t scale_for(const Debtor& debtor) const;
  [[nodiscard]] Debt refilled(const Debtor& debtor, Debt debt) const;

  const NodeClock& clock_;
  const CreditTerms& terms_;
  Table<Debtor, Debt> debts_{limits::debts + 1};  // a path's two debtors are admitted together
};

}  // namespace meshcrypt::scpd
