// RFC 4180, with any separator and spaces allowed round a quoted cell. Lines end in \n.
#pragma once

#include <string_view>

#include "tools/common/text/columns.hpp"

namespace meshcrypt::certgen {

using namespace tools;

// What is left of a text, and the line on which that starts.
struct CsvReader {
  // Returns null, or else what is wrong. It does not throw, because the search for a header meets many bad rows.
  [[nodiscard]] const char* read_row(Cells& cells);

  std::string_view rest;
  char separator;
  std::size_t line;
};

}  // namespace meshcrypt::certgen
