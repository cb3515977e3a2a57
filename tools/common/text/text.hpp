// Users' text on its way in from files, and out to terminals, logs and spreadsheets.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace meshcrypt::tools {

// One line of valid UTF-8 that cannot steer a terminal: control characters, invisible and direction-changing ones,
// and bytes that are not UTF-8 become \xNN.
std::string printable(std::string_view text);

// printable(), cut short if it is very long. For messages.
std::string abridged(std::string_view text);

// abridged() in single quotes.
std::string in_quotes(std::string_view text);

// With its quotes. What printable() escapes becomes \uNNNN, and a byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

std::string join(std::span<const std::string> items, std::string_view separator);

// An RFC 4180 field for text (not for numbers): what a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_field(std::string_view text);

// The number of characters, or nothing if the text is not UTF-8.
std::optional<std::size_t> utf8_length(std::string_view text);

// A text file's contents without the byte-order mark, with UTF-16 turned into UTF-8 and every line ending into \n.
std::string decode_text(std::string_view bytes);

// Without the white space, no-break spaces included, at either end.
std::string_view trim(std::string_view text);

std::string ascii_lowercase(std::string_view text);

// Whether it is in a list of words with single spaces between them.
bool is_one_of(std::string_view word, std::string_view words);

// Two upper-case digits for each byte.
std::string to_hex(std::string_view bytes);

}  // namespace meshcrypt::tools
