// RFC 4180, with any separator and spaces allowed round a quoted cell. Lines end in \n. Failures throw Error.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/common/error.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::certgen {

using namespace tools;

using Cells = std::vector<std::string>;

class CsvReader {
 public:
  // As many as a spreadsheet has: some save all their empty cells.
  static constexpr std::size_t max_columns = 16'384;

  CsvReader(std::string_view text, char separator, std::size_t line)
      : rest_(text), separator_(separator), line_(line) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  // The line on which the next row starts.
  [[nodiscard]] std::size_t line() const { return line_; }

  Cells row() {
    Cells cells;
    do {
      if (cells.size() == max_columns) throw Error("more than " + std::to_string(max_columns) + " columns");
      cells.emplace_back(trim(cell()));
    } while (accept(separator_));
    if (!accept('\n') && !at_end()) throw Error("text follows a closing quotation mark");
    return cells;
  }

 private:
  char take() {
    const char c = rest_.front();
    rest_.remove_prefix(1);
    if (c == '\n') ++line_;
    return c;
  }

  bool accept(char c) { return rest_.starts_with(c) && take() == c; }

  void skip_spaces() {
    while (rest_.starts_with(' ')) take();
  }

  std::string cell() {
    std::string text;
    skip_spaces();
    if (!accept('"')) {
      while (!at_end() && rest_.front() != separator_ && rest_.front() != '\n') text += take();
      return text;
    }
    for (;;) {
      if (at_end()) throw Error("a quotation mark is never closed");
      const char c = take();
      if (c == '"' && !accept('"')) break;
      text += c;
    }
    skip_spaces();
    return text;
  }

  std::string_view rest_;
  char separator_;
  std::size_t line_;
};

}  // namespace meshcrypt::certgen
