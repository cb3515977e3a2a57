// Copies of a whole ledger, between any two locations. The destination must hold no ledger, and gets one only if all
// of it reads back the same. Failures throw tools::Error.
#pragma once

#include <cstdint>
#include <string>

namespace meshcrypt::scpd {

struct CopySize {
  std::uint64_t accounts = 0;
  std::uint64_t bookings = 0;
  std::uint64_t tickets = 0;
};

// As it is at one moment. Booking goes on.
CopySize back_up_ledger(const std::string& from, const std::string& to);

// Booking waits, and afterwards the original refuses it: nothing can be acknowledged that the copy lacks.
CopySize move_ledger(const std::string& from, const std::string& to);

}  // namespace meshcrypt::scpd
