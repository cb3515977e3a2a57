#include "tools/common/text/printable.hpp"

#include <openssl/asn1.h>

#include <algorithm>

#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

// Removes the first character from non-empty text. If that is not valid UTF-8, removes one byte and returns nothing.
std::optional<unsigned long> take_character(std::string_view& text) {
  unsigned long code = 0;
  const int size = UTF8_getc(reinterpret_cast<const unsigned char*>(text.data()),
                             static_cast<int>(std::min<std::size_t>(text.size(), 4)), &code);
  const bool valid = size > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  text.remove_prefix(valid ? static_cast<std::size_t>(size) : 1);
  return valid ? std::optional(code) : std::nullopt;
}

// A fixed list and not Unicode's categories, because it decides which names a certificate may have, and every node must
// agree on that. The zero-width joiner and non-joiner are not here: Persian, Indic scripts and emoji need them.
bool is_control(unsigned long code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C || code == 0x200B || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    std::string_view character = text;
    const auto code = take_character(text);
    character.remove_suffix(text.size());
    if (code && !is_control(*code)) {
      out += character;
    } else {
      for (const char& byte : character) out.append("\\x").append(to_hex({&byte, 1}));
    }
  }
  return out;
}

std::string abridged(std::string_view text) {
  constexpr std::size_t longest = 300;
  return printable(text.substr(0, longest)).append(text.size() > longest ? "..." : "");
}

std::string in_quotes(std::string_view text) { return std::string("'").append(abridged(text)).append("'"); }

std::string json_string(std::string_view text) {
  std::string out = "\"";
  while (!text.empty()) {
    const std::string_view rest = text;
    const auto code = take_character(text);
    if (!code) {
      out += "\\uFFFD";
    } else if (is_control(*code)) {
      out.append("\\u").append(to_hex(std::string{static_cast<char>(*code >> 8), static_cast<char>(*code)}));
    } else {
      out.append(*code == '"' || *code == '\\' ? "\\" : "").append(rest.substr(0, rest.size() - text.size()));
    }
  }
  return out + '"';
}

std::optional<std::size_t> utf8_length(std::string_view text) {
  std::size_t length = 0;
  for (; !text.empty(); ++length) {
    if (!take_character(text)) return std::nullopt;
  }
  return length;
}

}  // namespace meshcrypt::tools
