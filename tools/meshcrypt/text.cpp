#include "tools/meshcrypt/text.hpp"

#include <openssl/asn1.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

namespace meshcrypt::setup {
namespace {

constexpr unsigned long replacement_character = 0xFFFD;

struct Character {
  std::string_view bytes;
  unsigned long code;
  bool is_plain;
};

Character take_character(std::string_view& text) {
  unsigned long code = 0;
  const int size = UTF8_getc(reinterpret_cast<const unsigned char*>(text.data()),
                             static_cast<int>(std::min<std::size_t>(text.size(), 4)), &code);
  const auto within = [&](unsigned long first, unsigned long last) { return first <= code && code <= last; };
  const bool valid = size > 0 && code <= 0x10FFFF && !within(0xD800, 0xDFFF);
  const bool steers =
      code < 0x20 || within(0x7F, 0x9F) || within(0x200E, 0x200F) || within(0x2028, 0x202E) || within(0x2066, 0x2069);
  const std::string_view bytes = text.substr(0, valid ? static_cast<std::size_t>(size) : 1);
  text.remove_prefix(bytes.size());
  return {bytes, valid ? code : replacement_character, valid && !steers};
}

std::string hex(unsigned long value, int digits) {
  std::array<char, 20> text{};
  std::snprintf(text.data(), text.size(), "%0*lX", digits, value);
  return text.data();
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const Character next = take_character(text);
    if (next.is_plain) {
      out += next.bytes;
    } else {
      for (const char byte : next.bytes) out += "\\x" + hex(static_cast<unsigned char>(byte), 2);
    }
  }
  return out;
}

std::string in_quotes(std::string_view text) { return '\'' + printable(text) + '\''; }

std::string json_string(std::string_view text) {
  std::string out = "\"";
  while (!text.empty()) {
    const Character next = take_character(text);
    if (next.code == '"' || next.code == '\\') out += '\\';
    out += next.is_plain ? std::string(next.bytes) : "\\u" + hex(next.code, 4);
  }
  return out + '"';
}

std::string join(std::span<const std::string> items, std::string_view separator) {
  std::string out;
  for (const std::string& item : items) out.append(&item == items.data() ? "" : separator).append(item);
  return out;
}

void throw_system_error(std::string_view action) {
  const char* reason = std::strerror(errno);
  throw Error("cannot " + std::string(action) + ": " + reason);
}

}  // namespace meshcrypt::setup
