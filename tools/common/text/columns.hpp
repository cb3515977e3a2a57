// Rows of text, for a terminal or a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace meshcrypt::tools {

using Cells = std::vector<std::string>;

// One line for each row, made printable and in columns. `to_the_right` says which columns are set that way, if any.
std::vector<std::string> align_columns(std::vector<Cells> rows, const std::vector<bool>& to_the_right = {});

// An RFC 4180 field for text (not for numbers): what a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_field(std::string_view text);

}  // namespace meshcrypt::tools
