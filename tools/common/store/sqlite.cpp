#include "tools/common/store/sqlite.hpp"

#include <sqlite3.h>

#include <cerrno>

#include "tools/common/error.hpp"
#include "tools/common/text/text.hpp"

namespace meshcrypt::tools {
namespace {

constexpr int busy_timeout_ms = 10'000;

// SQLite binds a null pointer as NULL, and an empty view may hold one.
const char* non_null(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Rows::Rows(const Database& database, sqlite3_stmt* statement)
    : database_(&database), statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int result = sqlite3_step(statement_.get());
  if (result != SQLITE_ROW && result != SQLITE_DONE) database_->check(result);
  return result == SQLITE_ROW;
}

int Rows::columns() const { return sqlite3_column_count(statement_.get()); }

Rows::Type Rows::type(int column) const {
  const int type = sqlite3_column_type(statement_.get(), column);
  if (type == SQLITE_NULL) return Type::null;
  if (type == SQLITE_INTEGER) return Type::integer;
  return type == SQLITE_BLOB ? Type::blob : Type::text;
}

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Rows::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {data, data + sqlite3_column_bytes(statement_.get(), column)};
}

void Rows::bind(int index, std::int64_t value) { database_->check(sqlite3_bind_int64(statement_.get(), index, value)); }

void Rows::bind(int index, std::string_view text) {
  database_->check(
      sqlite3_bind_text64(statement_.get(), index, non_null(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int index, Blob blob) {
  database_->check(
      sqlite3_bind_blob64(statement_.get(), index, non_null(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT));
}

Database::Database(const std::string& path, Open how) : path_(path), connection_(nullptr, sqlite3_close) {
  // A name that starts with "file:" would be read as a URI.
  const std::string plain = path.starts_with("file:") ? "./" + path : path;
  sqlite3* connection = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | (how == Open::or_create ? SQLITE_OPEN_CREATE : 0);
  const int result = sqlite3_open_v2(plain.c_str(), &connection, flags, nullptr);
  connection_.reset(connection);
  check(result);
  check(sqlite3_busy_timeout(connection, busy_timeout_ms));
}

void Database::script(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepare(const char* sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  statements_.try_emplace(sql, statement, sqlite3_finalize);
  return statement;
}

// Fails harmlessly if the error has already ended the transaction, as a full disk can.
void Database::roll_back() { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

void Database::check(int result) const {
  if (result == SQLITE_OK) return;
  if ((result == SQLITE_CANTOPEN || result == SQLITE_IOERR) && errno == EOVERFLOW) {
    throw Error(in_quotes(path_) + ": this system's SQLite has a 32-bit time_t, and cannot use files dated past 2038");
  }
  // SQLite calls it an I/O error when there is no room for the index of its journal.
  if (result == SQLITE_IOERR && errno == ENOSPC) throw Error(in_quotes(path_) + ": " + sqlite3_errstr(SQLITE_FULL));
  throw Error(in_quotes(path_) + ": " + printable(sqlite3_errmsg(connection_.get())));
}

}  // namespace meshcrypt::tools
