// Users' text on its way out to terminals and logs.
#pragma once

#include <cstddef>
#include <optional>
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

// The number of characters, or nothing if the text is not UTF-8.
std::optional<std::size_t> utf8_length(std::string_view text);

}  // namespace meshcrypt::tools
