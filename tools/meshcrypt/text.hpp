// Users' text on its way to a terminal or into JSON, and errors that quote it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/common/error.hpp"

namespace meshcrypt::setup {

using tools::Error;

// One line that cannot steer a terminal: control characters, those that change direction, and bytes that are not UTF-8
// become \xNN.
std::string printable(std::string_view text);

std::string in_quotes(std::string_view text);

// With its quotes. A byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

std::string join(std::span<const std::string> items, std::string_view separator);

// Throws "cannot ACTION: the text of errno".
[[noreturn]] void throw_system_error(std::string_view action);

}  // namespace meshcrypt::setup
