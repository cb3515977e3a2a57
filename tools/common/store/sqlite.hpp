// A thin owner of a SQLite connection and its statements (the target tools_sqlite). Failures throw Error.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace meshcrypt::tools {

// Binds as a BLOB, where a plain string binds as TEXT.
struct Blob {
  std::string_view bytes;
};

class Database;

// The rows of one run of a statement: `for (Rows row = db.query(...); row.next();)`.
class Rows {
 public:
  enum class Type { null, integer, text, blob };

  // For values that query() was not given, before the first next(). They count from 1.
  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view text);
  void bind(int index, Blob blob);

  [[nodiscard]] bool next();
  [[nodiscard]] int columns() const;
  // A REAL counts as text.
  [[nodiscard]] Type type(int column) const;
  [[nodiscard]] bool is_null(int column) const { return type(column) == Type::null; }
  [[nodiscard]] std::int64_t integer(int column) const;
  // TEXT or BLOB.
  [[nodiscard]] std::string bytes(int column) const;

 private:
  friend Database;
  Rows(const Database& database, sqlite3_stmt* statement);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;  // reset, not freed
};

class Database {
 public:
  enum class Open { existing, or_create };
  // An existing file that cannot be written is opened for reading.
  Database(const std::string& path, Open how);

  // Several statements, without values.
  void script(const std::string& sql);

  // One statement, with a value for each "?". It is prepared once, so one SQL text has one live Rows at a time.
  template <class... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    Rows rows{*this, prepare(sql)};
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }
  template <class... Values>
  void run(const char* sql, const Values&... values) {
    for (Rows rows = query(sql, values...); rows.next();) {
    }
  }

  // Commits what `work` does, or nothing if it throws.
  void transaction(const auto& work) {
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  friend Rows;
  sqlite3_stmt* prepare(const char* sql);
  void roll_back();
  void check(int result) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>> statements_;
};

}  // namespace meshcrypt::tools
