// A SQLite file with the claims of one closed period, which are most of a ledger's size. The ledger keeps which flow
// each was for, so none can be booked again. Failures throw tools::Error.
#pragma once

#include "tools/common/store/sqlite.hpp"
#include "tools/scpd/ledger/closing.hpp"

namespace meshcrypt::scpd {

class Archive {
 public:
  explicit Archive(const std::string& path);

  [[nodiscard]] bool is_of(const LedgerId& ledger, const Closing& closing) const;
  // Empty if it has none for that booking.
  Bytes claim(std::int64_t booking);

 private:
  SQLite::Database database_;
  std::optional<SQLite::Statement> lookup_;
  Bytes period_;
};

// Writes the file, unless it is this period's already. Then takes from the ledger each claim that the file is seen to
// hold, and returns how many. If it is cut short, a second call finishes it.
std::uint64_t move_to_archive(Ledger& ledger, const Closing& closing, const std::string& path);

}  // namespace meshcrypt::scpd
