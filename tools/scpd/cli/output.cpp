#include "tools/scpd/cli/output.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "tools/common/text/columns.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {

void print_line(const std::string& line) { std::puts(line.c_str()); }

void print_json(const Json& value) { print_line(dump(value, 2)); }

void print_result(Format format, const Json& json, const std::string& text) {
  format == Format::json ? print_json(json) : print_line(text);
}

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
  std::vector<tools::Cells> cells(rows.size() + 1);
  std::vector<bool> is_number;
  for (const auto& [key, first] : rows.front().items()) {
    std::ranges::replace(cells[0].emplace_back(key), '_', ' ');
    for (std::size_t i = 0; i < rows.size(); ++i) cells[i + 1].push_back(text_of(rows[i].at(key)));
    is_number.push_back(first.is_number());
  }
  for (const std::string& line : tools::align_columns(std::move(cells), is_number)) print_line(line);
}

Json json_of(const Account& account) {
  return {{"account", account.name},
          {"balance", account.balance},
          {"sent_bytes", account.sent},
          {"received_bytes", account.received},
          {"relayed_bytes", account.relayed}};
}

Json json_of(const std::vector<Account>& accounts) {
  Json list = Json::array();
  for (const Account& account : accounts) list.push_back(json_of(account));
  return list;
}

}  // namespace meshcrypt::scpd
