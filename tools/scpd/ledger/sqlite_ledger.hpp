#pragma once

#include "tools/common/sqlite.hpp"
#include "tools/scpd/ledger/ledger.hpp"

namespace meshcrypt::scpd {

// The path may be ":memory:". A new file is readable by its owner alone.
std::unique_ptr<Ledger> open_sqlite_ledger(const std::string& path, tools::Database::Open how);

}  // namespace meshcrypt::scpd
