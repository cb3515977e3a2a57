#include "tools/common/text/text.hpp"

#include <openssl/asn1.h>

#include <algorithm>
#include <array>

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

// The zero-width joiner and non-joiner are not here: Persian, Indic scripts and emoji need them.
bool is_control(unsigned long code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x061C || code == 0x200B || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> unsigned long {
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[at + i]); };
    return big_endian ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0);
  };
  std::string text;
  text.reserve(2 * bytes.size());
  for (std::size_t at = 0; at + 2 <= bytes.size(); at += 2) {
    unsigned long code = unit(at);
    if (code >> 10 == 0xD800 >> 10 && at + 4 <= bytes.size() && unit(at + 2) >> 10 == 0xDC00 >> 10) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    std::array<unsigned char, 4> encoded{0xFF};  // an unpaired surrogate stays invalid
    const int size = UTF8_putc(encoded.data(), encoded.size(), code);
    text.append(encoded.begin(), encoded.begin() + std::max(size, 1));
  }
  return text;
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

std::string join(std::span<const std::string> items, std::string_view separator) {
  std::string out;
  for (const std::string& item : items) out.append(&item == items.data() ? "" : separator).append(item);
  return out;
}

std::string csv_field(std::string_view text) {
  std::string field;
  if (text.find_first_of("=+-@\t\r") == 0) field += '\'';
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return text.find_first_of("\",;\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::optional<std::size_t> utf8_length(std::string_view text) {
  std::size_t length = 0;
  for (; !text.empty(); ++length) {
    if (!take_character(text)) return std::nullopt;
  }
  return length;
}

// Works in one buffer, which the caller can wipe.
std::string decode_text(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  std::string text = big_endian || bytes.starts_with("\xFF\xFE")
                         ? from_utf16(bytes.substr(2), big_endian)
                         : std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  std::size_t size = 0;
  bool after_return = false;
  for (const char c : text) {
    if (c != '\n' || !after_return) text[size++] = c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  text.resize(size);
  return text;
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
