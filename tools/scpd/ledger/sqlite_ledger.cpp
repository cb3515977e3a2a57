// The ledger's tables and transactions in SQLite.
#include <cstdio>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/store/sqlite.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/text.hpp"
#include "tools/scpd/ledger/engine.hpp"
#include "tools/scpd/ledger/schema.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::Database;
using tools::Rows;

constexpr Schema schema{"an scpd ledger", /*"scpL"*/ 0x7363704c, 1, R"(
  CREATE TABLE secret (value BLOB NOT NULL) STRICT;
  -- Has a row once the ledger has been moved elsewhere.
  CREATE TABLE moved (last_booking INTEGER NOT NULL) STRICT;
  CREATE TABLE issuers (id BLOB PRIMARY KEY, certificate BLOB NOT NULL) STRICT;
  CREATE TABLE tickets (id BLOB PRIMARY KEY, issuer BLOB NOT NULL REFERENCES issuers, ticket BLOB NOT NULL) STRICT;
  CREATE TABLE accounts (
    name TEXT PRIMARY KEY, balance INTEGER NOT NULL,
    sent INTEGER NOT NULL, received INTEGER NOT NULL, relayed INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE bookings (
    number INTEGER PRIMARY KEY, time INTEGER NOT NULL, note TEXT NOT NULL, overdraft INTEGER NOT NULL) STRICT;
  CREATE TABLE evidence (
    booking INTEGER PRIMARY KEY REFERENCES bookings,
    flow BLOB NOT NULL, source TEXT NOT NULL, destination TEXT NOT NULL, claim BLOB NOT NULL) STRICT;
  CREATE TABLE entries (
    booking INTEGER NOT NULL REFERENCES bookings, line INTEGER NOT NULL, account TEXT NOT NULL REFERENCES accounts,
    kind TEXT NOT NULL, amount INTEGER NOT NULL, bytes INTEGER NOT NULL,
    PRIMARY KEY (booking, line)) STRICT, WITHOUT ROWID;
  -- Entries have no index by account, which would cost each commit a page for every account in it. A statement scans.
  -- The sums of a flow's entries go by its first booking, so that those of live flows share a few pages. Its name is
  -- random, and would give each a page of its own to rewrite at every claim.
  CREATE TABLE flows (id BLOB PRIMARY KEY, first_booking INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE progress (
    first_booking INTEGER NOT NULL, kind TEXT NOT NULL, account TEXT NOT NULL, bytes INTEGER NOT NULL,
    PRIMARY KEY (first_booking, kind, account)) STRICT, WITHOUT ROWID;
)"};

Cell cell_of(const Rows& row, int column) {
  const Rows::Type type = row.type(column);
  if (type == Rows::Type::integer) return row.integer(column);
  if (type == Rows::Type::text) return row.bytes(column);
  if (type == Rows::Type::blob) return to_bytes(row.bytes(column));
  return {};
}

// The holder is a Database, or a reference to one that is still being made.
template <class Holder>
class SqliteEngine : public Engine {
 public:
  explicit SqliteEngine(Holder database) : database_(std::forward<Holder>(database)) {}

  void transaction(Access access, const std::function<void()>& work) override {
    if (access == Access::read) {
      // The connection keeps its snapshot for as long as one statement is unfinished.
      Rows pin = database_.query("SELECT 1 FROM sqlite_schema");
      if (pin.next()) work();
    } else {
      database_.transaction(work);
    }
  }

  std::vector<Row> query(const std::string& sql, const Row& values) override {
    Rows row = database_.query(sql.c_str());
    int index = 0;
    for (const Cell& value : values) {
      ++index;
      if (const auto* number = std::get_if<std::int64_t>(&value)) row.bind(index, *number);
      if (const auto* text = std::get_if<std::string>(&value)) row.bind(index, *text);
      if (const auto* bytes = std::get_if<Bytes>(&value)) row.bind(index, tools::Blob{as_text(*bytes)});
    }
    std::vector<Row> rows;
    while (row.next()) {
      Row& cells = rows.emplace_back();
      for (int column = 0; column < row.columns(); ++column) cells.push_back(cell_of(row, column));
    }
    return rows;
  }

 private:
  Holder database_;
};

Database open_ledger_file(const std::string& path, Database::Open how, const Fill& fill) {
  return open_database(path, how, schema, [&](Database& database) {
    SqliteEngine<Database&> engine{database};
    fill(engine);
  });
}

// Leaves one whole file, or none.
void create_ledger_file(const std::string& path, const Fill& fill) {
  tools::write_file({path, "", tools::Readers::owner});
  try {
    open_ledger_file(path, Database::Open::or_create, fill).script("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (...) {
    for (const char* suffix : {"", "-wal", "-shm"}) std::remove((path + suffix).c_str());
    throw;
  }
}

}  // namespace

std::unique_ptr<Engine> open_sqlite(const std::string& path, Opening how, const Fill& fill) {
  if (how == Opening::create) create_ledger_file(path, fill);
  if (how == Opening::existing && !tools::file_exists(path)) {
    throw tools::Error("there is no ledger at " + tools::in_quotes(path) + ": `scpd run` makes it");
  }
  const auto mode = how == Opening::or_create ? Database::Open::or_create : Database::Open::existing;
  Database database = open_ledger_file(path, mode, fill);
  // With 8 MiB of cache the index of flows stays in memory, and with 16 MiB of journal a busy page is written back once
  // for many commits. What SQLite keeps to undo one statement need not go to a file.
  database.script("PRAGMA cache_size = -8192; PRAGMA wal_autocheckpoint = 4096; PRAGMA temp_store = MEMORY");
  return std::make_unique<SqliteEngine<Database>>(std::move(database));
}

}  // namespace meshcrypt::scpd
