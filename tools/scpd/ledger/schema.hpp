#pragma once

#include <functional>

#include "tools/common/store/sqlite.hpp"

namespace meshcrypt::scpd {

// One of scpd's kinds of SQLite file.
struct Schema {
  const char* description;      // "a ledger"
  std::int32_t application_id;  // SQLite's header field of that name
  int version;
  const char* tables;
};

// Opens a file so that every commit is on disk when it returns. A new one is readable by its owner alone, and gets its
// tables and then whatever `fill` adds. Throws if the file is of another kind or a later version.
tools::Database open_database(const std::string& path, tools::Database::Open how, const Schema& schema,
                              const std::function<void(tools::Database&)>& fill = {});

}  // namespace meshcrypt::scpd
