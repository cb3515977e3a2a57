// Works the books out again from their evidence.
#pragma once

#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

inline constexpr std::size_t max_listed_faults = 100;

struct Audit {
  std::uint64_t bookings = 0;
  std::uint64_t flows = 0;
  std::uint64_t bytes = 0;
  std::uint64_t fault_count = 0;
  std::vector<std::string> faults;  // the first of them
};

// Checks every ticket that a booking rests on against the CAs, every signature and MAC, every amount, and that the
// balances are the sums of the entries. The operator's own credits have no evidence, and need only balance. A closed
// period must still have its seal. Its archive is among the files given, or else where it was written.
Audit audit(Ledger& ledger, const Admission& admission, const std::vector<std::string>& archives = {});

}  // namespace meshcrypt::scpd
