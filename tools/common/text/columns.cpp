#include "tools/common/text/columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {
namespace {

// On a terminal, as fmt reckons it. No text is wider than it has bytes, so the padding to that width tells.
std::size_t width_of(const std::string& text) {
  return 2 * text.size() - fmt::format("{:{}}", text, text.size()).size();
}

}  // namespace

std::vector<std::string> align_columns(std::vector<Cells> rows, const std::vector<bool>& to_the_right) {
  std::vector<std::size_t> widths(rows.at(0).size());
  for (Cells& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], width_of(row[i]));
    }
  }
  std::vector<std::string> lines;
  for (const Cells& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const bool right = i < to_the_right.size() && to_the_right[i];
      line += fmt::format(fmt::runtime(right ? "{:>{}}  " : "{:<{}}  "), row[i], widths[i]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

std::string csv_field(std::string_view text) {
  std::string field;
  if (text.find_first_of("=+-@\t\r") == 0) field += '\'';
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return text.find_first_of("\",;\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

}  // namespace meshcrypt::tools
