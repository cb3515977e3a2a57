#include "tools/common/store/sqlite.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <cerrno>
#include <optional>

#include "tools/common/store/writing.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {
namespace {

constexpr int busy_timeout_ms = 10'000;

int version_of(SQLite::Database& database) { return database.execAndGet("PRAGMA user_version").getInt(); }

void upgrade(SQLite::Database& database, const Schema& schema) {
  try {
    transact(database, [&] {
      const int version = version_of(database);
      if (version >= schema.version) return;  // another process was first
      schema.upgrade(database, version);
      database.exec(fmt::format("PRAGMA user_version = {}", schema.version));
    });
  } catch (const Error& error) {
    throw Error(fmt::format("{}; it is unchanged, and must be upgraded to format version {} before it can be used",
                            error.what(), schema.version));
  }
}

}  // namespace

SQLite::Database open_database(const std::string& path, IfAbsent if_absent, const Schema& schema,
                               const std::function<void(SQLite::Database&)>& fill) {
  const bool may_create = if_absent == IfAbsent::create;
  // SQLite gives its journal the mode of the file.
  if (may_create && schema.is_live && path != ":memory:" && !file_exists(path)) write_file({path, "", Readers::owner});

  std::optional<SQLite::Database> database;
  naming_file(path, [&] {
    // A name that starts with "file:" would be read as a URI.
    database.emplace(path.starts_with("file:") ? "./" + path : path,
                     SQLite::OPEN_READWRITE | (may_create ? SQLite::OPEN_CREATE : 0), busy_timeout_ms);
    // EXTRA would flush the folder too, but then fails every commit on a file system that cannot.
    database->exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    const auto number = [&](const char* sql) { return database->execAndGet(sql).getInt(); };
    const std::string other_kind = in_quotes(path) + " is not " + schema.description;
    if (number("SELECT count(*) FROM sqlite_schema") == 0) {
      if (!may_create) throw BlankDatabase(other_kind);
      if (schema.is_live) database->exec("PRAGMA journal_mode = WAL");
      transact(*database, [&] {
        database->exec(schema.tables);
        database->exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", schema.application_id, schema.version));
        if (fill) fill(*database);
      });
    }
    if (number("PRAGMA application_id") != schema.application_id) throw Error(other_kind);
    if (const int version = version_of(*database); version > 0 && version < schema.version) upgrade(*database, schema);
    if (const int version = version_of(*database); version != schema.version && version != schema.extended_version) {
      throw Error(
          fmt::format("{} has format version {}, which needs a newer {}", in_quotes(path), version, schema.program));
    }
  });
  return std::move(*database);
}

void naming_file(const std::string& path, const std::function<void()>& work) {
  try {
    work();
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    const char* cause = error.what();
    if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && errno == EOVERFLOW) {
      cause = "this system's SQLite has a 32-bit time_t, and cannot use files dated past 2038";
    }
    // SQLite calls it an I/O error when there is no room for the index of its journal.
    if (code == SQLITE_IOERR && errno == ENOSPC) cause = sqlite3_errstr(SQLITE_FULL);
    throw Error(in_quotes(path) + ": " + printable(cause));
  }
}

void transact(SQLite::Database& database, const std::function<void()>& work) {
  naming_file(database.getFilename(), [&] {
    SQLite::Transaction transaction{database, SQLite::TransactionBehavior::IMMEDIATE};
    work();
    transaction.commit();
  });
}

}  // namespace meshcrypt::tools
