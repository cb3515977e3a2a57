#pragma once

#include <string>

namespace meshcrypt::tools {

// The first folder that holds meshcrypt.so, as an absolute path without symbolic links: $OPENSSL_MODULES, the build
// tree or install prefix that the running program is in, or OpenSSL's own module folder. If none does, throws an Error
// that lists them and ends with `advice`.
std::string find_module_folder(const std::string& advice = "");

}  // namespace meshcrypt::tools
