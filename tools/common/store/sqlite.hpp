// The tools' kinds of SQLite file (the target tools_sqlite). Statements are SQLiteCpp's own. Failures throw Error.
#pragma once

#include <SQLiteCpp/Database.h>

#include <cstdint>
#include <functional>
#include <string>

#include "tools/common/error.hpp"

namespace meshcrypt::tools {

struct Schema {
  const char* description;      // completes "FILE is not ..."
  const char* program;          // that keeps such files
  std::int32_t application_id;  // SQLite's header field of that name
  int version;
  bool is_live;  // a daemon's: it has a write-ahead log, and only its owner may read it
  const char* tables;
  // Brings the tables of an earlier version up to this one. Needed from version 2 on.
  void (*upgrade)(SQLite::Database&, int from) = nullptr;
  // A later version with the same tables, which the program gives a file only when it stores what needs it.
  int extended_version = version;
};

enum class IfAbsent { refuse, create };

// The file has no tables, as after a kill while it was being made.
class BlankDatabase : public Error {
 public:
  using Error::Error;
};

// Opens a file so that every commit is on disk when it returns, or for reading if it cannot be written. A new one gets
// its tables, and whatever `fill` adds, in one transaction, and one of an earlier version is upgraded in one. Throws if
// the file is of another kind or a later version.
SQLite::Database open_database(const std::string& path, IfAbsent if_absent, const Schema& schema,
                               const std::function<void(SQLite::Database&)>& fill = {});

// Runs `work`, and turns a failure of SQLite's into an Error that names the file.
void naming_file(const std::string& path, const std::function<void()>& work);

// The same, as the only writer. Commits what `work` does, or nothing if it throws.
void transact(SQLite::Database& database, const std::function<void()>& work);

}  // namespace meshcrypt::tools
