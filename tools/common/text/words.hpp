// Small operations on strings, in no locale.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace meshcrypt::tools {

std::string join(std::span<const std::string> items, std::string_view separator);
// The parts between any of the characters, without the empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

// Keeps a message short however many cases it has: "a, b, c, d, e, and 7 more".
inline constexpr std::size_t max_cases_shown = 5;
std::string first_few(std::span<const std::string> cases, std::string_view separator);

// These two remove from the front of the text what they return: a run of the characters, and a line with its ending.
inline std::string_view take_all(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

// Without the white space, no-break spaces included, at either end.
std::string_view trim(std::string_view text);

std::string ascii_lowercase(std::string_view text);

// Whether it is in a list of words with single spaces between them.
bool is_one_of(std::string_view word, std::string_view words);

// "1 node", "2 nodes"
std::string count_of(std::uint64_t count, std::string_view noun);

// Two upper-case digits for each byte.
std::string to_hex(std::string_view bytes);

}  // namespace meshcrypt::tools
