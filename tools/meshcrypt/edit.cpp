#include "tools/meshcrypt/edit.hpp"

#include <meshcrypt.h>

#include <algorithm>

#include "tools/common/text/words.hpp"

namespace meshcrypt::setup {
namespace {

using tools::take_all;
using tools::take_line;

constexpr std::string_view mark = "  # <meshcrypt>";
constexpr std::string_view head_note =
    "# `meshcrypt disable` removes each line with this mark. Edit the others freely.";
// A comment, so that it also ends a last line that is continued.
constexpr std::string_view tail_note = "# These must come after the file's own settings.";
constexpr std::string_view ending_note = "# The line above had no ending.";
constexpr std::string_view clause_note = "# `meshcrypt disable` also takes its clause out of the next line.";

constexpr std::string_view clause = MESHCRYPT_QUERY_PREFER;
constexpr std::string_view blanks = " \t";
constexpr std::string_view white_space = " \t\r\n";

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// OpenSSL allows one only at the very start.
std::string take_byte_order_mark(std::string_view& text) {
  constexpr std::string_view utf8 = "\xEF\xBB\xBF";
  return std::string(take(text, utf8) ? utf8 : "");
}

std::string_view trimmed(std::string_view line) {
  take_all(line, white_space);
  return line.substr(0, line.find_last_not_of(white_space) + 1);
}

std::string_view ending_of(std::string_view line) { return line.ends_with("\r\n") ? "\r\n" : "\n"; }

// Takes the clause out with the comma that joins it to the others, wherever it has been moved in the line.
bool remove_clause(std::string& line) {
  std::size_t start = line.find(clause);
  if (start == std::string::npos) return false;
  std::size_t end = start + clause.size();
  if (const std::size_t next = line.find_first_not_of(blanks, end); next != std::string::npos && line[next] == ',') {
    end = next + 1;
  } else if (const std::size_t last = std::string_view(line).substr(0, start).find_last_not_of(blanks);
             last != std::string::npos && line[last] == ',') {
    start = last;
  }
  line.erase(start, end - start);
  return true;
}

bool includes_fragment(std::string_view line) {
  line = trimmed(line);
  if (!take(line, ".include")) return false;
  line = trimmed(line.substr(0, line.find('#')));
  if (line.ends_with('"') || line.ends_with('\'')) line.remove_suffix(1);
  return line.ends_with("/meshcrypt/openssl.cnf");
}

}  // namespace

std::string with_edit(std::string_view text, const Edit& edit) {
  std::string_view body = text;
  std::string out = take_byte_order_mark(body);
  const std::string_view ending = ending_of(body.substr(0, body.find('\n') + 1));
  const auto add = [&](std::string_view line) { out.append(line).append(mark).append(ending); };

  add(head_note);
  std::ranges::for_each(edit.head, add);

  if (edit.value_offset) {
    const std::string_view before = body.substr(0, *edit.value_offset - (text.size() - body.size()));
    const std::size_t line_start = before.rfind('\n') + 1;
    out += before.substr(0, line_start);
    add(clause_note);
    out.append(before.substr(line_start)).append(clause).append(edit.value_is_empty ? "" : ",");
    body.remove_prefix(before.size());
  }
  out += body;

  if (!edit.tail.empty()) {
    if (!out.ends_with('\n')) {
      out += ending;
      add(ending_note);
    }
    add(tail_note);
    std::ranges::for_each(edit.tail, add);
  }
  return out;
}

std::string without_edit(std::string_view text) {
  std::string out = take_byte_order_mark(text);
  std::string_view added_ending;  // the last line that was kept needs it only if another follows
  bool seeking_clause = false;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (trimmed(line).ends_with(trimmed(mark))) {
      if (line.starts_with(ending_note)) added_ending = ending_of(line);
      if (line.starts_with(clause_note)) seeking_clause = true;
      continue;
    }
    std::string kept{line};
    if (seeking_clause) seeking_clause = !trimmed(line).starts_with('[') && !remove_clause(kept);
    out += kept;
    added_ending = {};
  }
  if (out.ends_with(added_ending)) out.resize(out.size() - added_ending.size());
  return out;
}

std::vector<std::size_t> property_values(std::string_view text) {
  std::vector<std::size_t> offsets;
  std::string_view rest = text;
  take_byte_order_mark(rest);
  while (!rest.empty()) {
    std::string_view line = take_line(rest);
    const std::size_t equals = line.find_first_of("=#[");
    if (equals == std::string_view::npos || line[equals] != '=') continue;
    const std::string_view key = trimmed(line.substr(0, equals));
    if (key != "default_properties" && !key.ends_with("::default_properties")) continue;
    line.remove_prefix(equals + 1);
    take_all(line, blanks);
    offsets.push_back(text.size() - rest.size() - line.size());
  }
  return offsets;
}

std::string without_fragment(std::string_view text) {
  std::string out = take_byte_order_mark(text);
  while (!text.empty()) {
    if (const std::string_view line = take_line(text); !includes_fragment(line)) out += line;
  }
  return out;
}

}  // namespace meshcrypt::setup
