// The ledger's tables and transactions in SQLite.
#include <cstdio>
#include <map>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/store/sqlite.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/scpd/ledger/sql/engine.hpp"

namespace meshcrypt::scpd {
namespace {

using SQLite::Database;
using tools::IfAbsent;

const std::string tables_since_format_2 = R"(
  CREATE TABLE secrets (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, value BLOB NOT NULL) STRICT;
  CREATE TABLE crls (ca BLOB PRIMARY KEY, number INTEGER NOT NULL, time INTEGER NOT NULL, crl BLOB NOT NULL) STRICT;
  CREATE TABLE sightings (
    address BLOB PRIMARY KEY,
    run INTEGER NOT NULL, sent INTEGER NOT NULL, received INTEGER NOT NULL, clash INTEGER NOT NULL) STRICT;
  CREATE TABLE members (address BLOB PRIMARY KEY, certificate BLOB NOT NULL, exposures BLOB NOT NULL) STRICT;
  CREATE TABLE renewals (address BLOB PRIMARY KEY, certificate BLOB NOT NULL) STRICT;
  -- Its one row is drawn anew whenever the members, the renewals or the CRLs change.
  CREATE TABLE revision (value BLOB PRIMARY KEY) STRICT;
  CREATE TABLE presences (address BLOB PRIMARY KEY, time INTEGER NOT NULL, route BLOB NOT NULL, links BLOB NOT NULL) STRICT;
  -- The accounts that were credited before any node of theirs had registered, and so have had no opening credit.
  CREATE TABLE unopened (account TEXT PRIMARY KEY) STRICT;
  CREATE TABLE payments (booking INTEGER PRIMARY KEY, reference TEXT NOT NULL, reverses INTEGER NOT NULL) STRICT;
  CREATE TABLE closings (
    ending INTEGER PRIMARY KEY, letterhead BLOB NOT NULL, seal BLOB NOT NULL, archive TEXT NOT NULL) STRICT;
  CREATE INDEX payments_by_reference ON payments (reference);
  CREATE INDEX bookings_by_time ON bookings (time);
)";

const std::string sqlite_tables = R"(
  -- Has a row once the ledger has been moved elsewhere.
  CREATE TABLE moved (last_booking INTEGER NOT NULL) STRICT;
  CREATE TABLE issuers (id BLOB PRIMARY KEY, certificate BLOB NOT NULL) STRICT;
  CREATE TABLE tickets (
    id BLOB PRIMARY KEY, issuer BLOB NOT NULL REFERENCES issuers, ticket BLOB NOT NULL, format INTEGER NOT NULL) STRICT;
  CREATE TABLE accounts (
    name TEXT PRIMARY KEY, balance INTEGER NOT NULL, sent INTEGER NOT NULL, received INTEGER NOT NULL,
    relayed INTEGER NOT NULL, earned INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE bookings (
    number INTEGER PRIMARY KEY, time INTEGER NOT NULL, note TEXT NOT NULL, overdraft INTEGER NOT NULL) STRICT;
  CREATE TABLE evidence (
    booking INTEGER PRIMARY KEY REFERENCES bookings, flow BLOB NOT NULL,
    source TEXT NOT NULL, destination TEXT NOT NULL, claim BLOB NOT NULL, format INTEGER NOT NULL) STRICT;
  CREATE INDEX evidence_by_flow ON evidence (flow);
  -- Entries have no index by account, which would cost each commit a page for every account in it. A statement scans.
  CREATE TABLE entries (
    booking INTEGER NOT NULL REFERENCES bookings, line INTEGER NOT NULL, account TEXT NOT NULL REFERENCES accounts,
    kind TEXT NOT NULL, amount INTEGER NOT NULL, bytes INTEGER NOT NULL,
    PRIMARY KEY (booking, line)) STRICT, WITHOUT ROWID;
)" + tables_since_format_2;

void upgrade_ledger(Database& database, int /*from*/) {
  database.exec(tables_since_format_2 + R"(
    ALTER TABLE tickets ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE evidence ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE accounts ADD COLUMN earned INTEGER NOT NULL DEFAULT 0)");
  database.exec(upgrade_from_format_1);
}

const tools::Schema schema{.description = "an scpd ledger",
                           .program = "scpd",
                           .application_id = 0x7363704c,  // "scpL"
                           .version = ledger_format,
                           .is_live = true,
                           .tables = sqlite_tables.c_str(),
                           .upgrade = upgrade_ledger};

Cell cell_of(const SQLite::Column& column) {
  if (column.isNull()) return {};
  if (column.isInteger()) return column.getInt64();
  return column.isBlob() ? Cell{to_bytes(column.getString())} : column.getString();
}

void bind_cell(SQLite::Statement& statement, int index, const Cell& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) statement.bind(index, *number);
  if (const auto* text = std::get_if<std::string>(&value)) statement.bind(index, *text);
  // SQLite binds a null pointer as NULL, and an empty vector may hold one.
  if (const auto* bytes = std::get_if<Bytes>(&value)) {
    statement.bind(index, bytes->empty() ? "" : static_cast<const void*>(bytes->data()),
                   static_cast<int>(bytes->size()));
  }
}

// The holder is a Database, or a reference to one that is still being made.
template <class Holder>
class SqliteEngine : public Engine {
 public:
  explicit SqliteEngine(Holder database) : database_(std::forward<Holder>(database)) {}

  void transaction(Access access, const std::function<void()>& work) override {
    if (access != Access::read) return tools::transact(database_, work);
    tools::naming_file(database_.getFilename(), [&] {
      // The connection keeps its snapshot for as long as one statement is unfinished.
      SQLite::Statement pin{database_, "SELECT 1 FROM sqlite_schema"};
      if (pin.executeStep()) work();
    });
  }

  std::vector<Row> query(const std::string& sql, const Row& values) override {
    std::vector<Row> rows;
    tools::naming_file(database_.getFilename(), [&] {
      SQLite::Statement& statement = statements_.try_emplace(sql, database_, sql).first->second;
      statement.tryReset();
      int index = 0;
      for (const Cell& value : values) bind_cell(statement, ++index, value);
      while (statement.executeStep()) {
        Row& cells = rows.emplace_back();
        for (int i = 0; i < statement.getColumnCount(); ++i) cells.push_back(cell_of(statement.getColumn(i)));
      }
    });
    return rows;
  }

 private:
  Holder database_;
  std::map<std::string, SQLite::Statement> statements_;
};

Database open_ledger_file(const std::string& path, IfAbsent if_absent, const Fill& fill) {
  return tools::open_database(path, if_absent, schema, [&](Database& database) {
    SqliteEngine<Database&> engine{database};
    fill(engine);
  });
}

// Leaves one whole file, or none.
void create_ledger_file(const std::string& path, const Fill& fill) {
  tools::write_file({path, "", tools::Readers::owner});
  try {
    tools::naming_file(path,
                       [&] { open_ledger_file(path, IfAbsent::create, fill).exec("PRAGMA wal_checkpoint(TRUNCATE)"); });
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
  const auto mode = how == Opening::or_create ? IfAbsent::create : IfAbsent::refuse;
  Database database = open_ledger_file(path, mode, fill);
  // With 8 MiB of cache the index of flows stays in memory, and with 16 MiB of journal a busy page is written back once
  // for many commits. What SQLite keeps to undo one statement need not go to a file.
  tools::naming_file(path, [&] {
    database.exec("PRAGMA cache_size = -8192; PRAGMA wal_autocheckpoint = 4096; PRAGMA temp_store = MEMORY");
  });
  return std::make_unique<SqliteEngine<Database>>(std::move(database));
}

}  // namespace meshcrypt::scpd
