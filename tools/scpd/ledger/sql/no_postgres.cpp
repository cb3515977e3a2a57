// In place of postgres_engine.cpp, where there is no libpq.
#include "tools/common/error.hpp"
#include "tools/scpd/ledger/sql/engine.hpp"

namespace meshcrypt::scpd {

std::unique_ptr<Engine> open_postgres(const std::string& /*url*/, Opening /*how*/, const Fill& /*fill*/) {
  throw tools::Error("this scpd was built without libpq, so its ledger must be a SQLite file, not a PostgreSQL URL");
}

}  // namespace meshcrypt::scpd
