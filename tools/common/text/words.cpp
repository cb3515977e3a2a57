#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {

std::string join(std::span<const std::string> items, std::string_view separator) {
  std::string out;
  for (const std::string& item : items) out.append(&item == items.data() ? "" : separator).append(item);
  return out;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  for (take_all(text, separators); !text.empty(); take_all(text, separators)) {
    text.remove_prefix(parts.emplace_back(text.substr(0, text.find_first_of(separators))).size());
  }
  return parts;
}

std::string first_few(std::span<const std::string> cases, std::string_view separator) {
  if (cases.size() <= max_cases_shown) return join(cases, separator);
  const std::string rest = "and " + std::to_string(cases.size() - max_cases_shown) + " more";
  return join(cases.first(max_cases_shown), separator).append(separator).append(rest);
}

std::string_view trim(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\xC2\xA0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string ascii_lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
    end = std::min(words.find(' ', start), words.size());
    if (words.substr(start, end - start) == word) return true;
  }
  return false;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string hex;
  for (const char byte : bytes) {
    hex += digits[static_cast<unsigned char>(byte) >> 4];
    hex += digits[byte & 15];
  }
  return hex;
}

}  // namespace meshcrypt::tools
