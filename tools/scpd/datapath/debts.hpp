// How many bytes a relay or a gateway has forwarded without a receipt. Debts belong to accounts, so a new flow does
// not reset them.
#pragma once

#include "tools/scpd/control/context.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// A debt grows with each byte forwarded, and shrinks with time and with each byte paid for, plus its loss allowance.
// It never goes below zero, so good behaviour cannot be saved up, and keeping it within the window gives the bound of
// CreditTerms over every stretch of time.
class Debts {
 public:
  explicit Debts(Context& context) : context_(context) {}

  [[nodiscard]] bool allows(const Path& path, std::uint64_t bytes) const;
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

  Context& context_;
  Table<Debtor, Debt> debts_{limits::debts + 1};  // a path's two debtors are admitted together
};

}  // namespace meshcrypt::scpd
