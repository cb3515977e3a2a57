#include "tools/scpd/ledger/schema.hpp"

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/text.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::Database;

std::int64_t single_integer(Database& database, const char* sql) {
  tools::Rows row = database.query(sql);
  return row.next() ? row.integer(0) : 0;
}

bool is_blank(Database& database) { return single_integer(database, "SELECT count(*) FROM sqlite_schema") == 0; }

}  // namespace

Database open_database(const std::string& path, Database::Open how, const Schema& schema,
                       const std::function<void(Database&)>& fill) {
  const bool may_create = how == Database::Open::or_create;
  // SQLite gives its journal the mode of the file.
  if (may_create && path != ":memory:" && !tools::file_exists(path)) {
    tools::write_file({path, "", tools::Readers::owner});
  }
  Database database{path, how};
  database.script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  if (may_create && is_blank(database)) {
    database.script("PRAGMA journal_mode = WAL");
    database.transaction([&] {
      database.script(schema.tables);
      database.script("PRAGMA application_id = " + std::to_string(schema.application_id) +
                      "; PRAGMA user_version = " + std::to_string(schema.version));
      if (fill) fill(database);
    });
  }
  if (single_integer(database, "PRAGMA application_id") != schema.application_id) {
    throw tools::Error(tools::in_quotes(path) + " is not " + schema.description);
  }
  if (const std::int64_t version = single_integer(database, "PRAGMA user_version"); version != schema.version) {
    throw tools::Error(tools::in_quotes(path) + " has format version " + std::to_string(version) +
                       ", and this scpd knows only version " + std::to_string(schema.version));
  }
  return database;
}

}  // namespace meshcrypt::scpd
