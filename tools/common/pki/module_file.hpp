#pragma once

#include <optional>
#include <string>
#include <vector>

namespace meshcrypt::tools {

// Where the tools look for meshcrypt.so, in order: $OPENSSL_MODULES, the build tree or install prefix that the running
// program is in, and OpenSSL's own module folder.
std::vector<std::string> module_folders();

// The first of those that holds it, as an absolute path without symbolic links.
std::optional<std::string> find_module_folder();

}  // namespace meshcrypt::tools
