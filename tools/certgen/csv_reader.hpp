// RFC 4180, with any separator and spaces allowed round a quoted cell. Lines end in \n.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/common/text/text.hpp"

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

  // Returns null, or else what is wrong. It does not throw, because the search for a header meets many bad rows.
  [[nodiscard]] const char* read_row(Cells& cells) {
    cells.clear();
    do {
      if (cells.size() == max_columns) return "more than 16384 columns";
      const std::optional<std::string> text = cell();
      if (!text) return "a quotation mark is never closed";
      cells.emplace_back(trim(*text));
    } while (accept(separator_));
    return accept('\n') || at_end() ? nullptr : "text follows a closing quotation mark";
  }

 private:
  // All that is left, if that is less.
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<std::size_t>(std::count(taken.begin(), taken.end(), '\n'));
    return taken;
  }

  bool accept(char c) { return rest_.starts_with(c) && !take(1).empty(); }
  void skip_spaces() { take(rest_.find_first_not_of(' ')); }

  std::optional<std::string> cell() {
    skip_spaces();
    if (!accept('"')) return std::string(take(rest_.find_first_of(std::string{separator_, '\n'})));
    for (std::string text;; text += '"') {
      text += take(rest_.find('"'));
      if (!accept('"')) return std::nullopt;
      if (accept('"')) continue;
      skip_spaces();
      return text;
    }
  }

  std::string_view rest_;
  char separator_;
  std::size_t line_;
};

}  // namespace meshcrypt::certgen
