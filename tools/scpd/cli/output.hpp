// Every command builds JSON, and its text and CSV are views of that.
#pragma once

#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/web/json.hpp"

namespace meshcrypt::scpd {

// How many digits of a flow's name are shown to people.
inline constexpr std::size_t short_flow_name = 12;

void print_line(const std::string& line);
void print_json(const Json& value);
void print_result(Format format, const Json& json, const std::string& text);

// A value for a terminal. A list becomes words, and a fraction gets one decimal.
std::string text_of(const Json& value);

// An array of objects with the same keys, which become the headings. Numbers are set to the right.
void print_table(const Json& rows);

Json json_of(const Account& account);
Json json_of(const std::vector<Account>& accounts);

}  // namespace meshcrypt::scpd
