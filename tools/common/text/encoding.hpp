// From a file's bytes to UTF-8. Failures throw Error, which calls the file `name`.
#pragma once

#include <string>
#include <string_view>

namespace meshcrypt::tools {

// Without the byte-order mark, with UTF-16 turned into UTF-8 and every line ending into \n. Leaves no copy in freed
// memory, so the text may be a secret.
std::string decode_text(std::string_view bytes, const std::string& name);

// What Excel's plain "CSV" is in western Europe and the Americas.
std::string from_windows_1252(std::string_view bytes, const std::string& name);

}  // namespace meshcrypt::tools
