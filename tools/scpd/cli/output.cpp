#include "tools/scpd/cli/output.hpp"

#include <cstdio>

#include "tools/common/text/text.hpp"

namespace meshcrypt::scpd {

void print_line(const std::string& line) { std::puts(line.c_str()); }

std::string text_of(const Json& value) {
  if (value.is_string()) return tools::printable(value.get_ref<const std::string&>());
  if (value.is_null()) return "-";
  if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
  if (value.is_number_float()) return dump(std::round(value.get<double>() * 10) / 10);
  if (!value.is_array()) return dump(value);
  std::string words;
  for (const Json& item : value) words += (words.empty() ? "" : " ") + text_of(item);
  return words;
}

void print_table(const Json& rows) {
  if (rows.empty()) return print_line("(none)");
  const auto width_of = [](const std::string& text) { return tools::utf8_length(text).value_or(text.size()); };
  std::vector<std::string> lines(rows.size() + 1);
  for (const auto& [key, first] : rows.front().items()) {
    std::vector<std::string> cells{key};
    std::ranges::replace(cells.front(), '_', ' ');
    for (const Json& row : rows) cells.push_back(text_of(row.at(key)));
    std::size_t width = 0;
    for (const std::string& cell : cells) width = std::max(width, width_of(cell));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(width - width_of(cells[i]), ' ');
      lines[i] += (first.is_number() ? padding + cells[i] : cells[i] + padding) + "  ";
    }
  }
  for (const std::string& line : lines) print_line(line.substr(0, line.find_last_not_of(' ') + 1));
}

Json json_of(const Account& account) {
  return {{"account", account.name},
          {"balance", account.balance},
          {"sent_bytes", account.sent},
          {"received_bytes", account.received},
          {"relayed_bytes", account.relayed}};
}

Json json_of(const Audit& audit) {
  return {{"ok", audit.fault_count == 0}, {"bookings", audit.bookings},       {"flows", audit.flows},
          {"bytes", audit.bytes},         {"fault_count", audit.fault_count}, {"faults", audit.faults}};
}

}  // namespace meshcrypt::scpd
