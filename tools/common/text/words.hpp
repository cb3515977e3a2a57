// Small operations on strings, in no locale.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace meshcrypt::tools {

std::string join(std::span<const std::string> items, std::string_view separator);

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
