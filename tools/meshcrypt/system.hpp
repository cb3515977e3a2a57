// System calls on the one config, whose name the caller adds to any error.
#pragma once

#include <cerrno>
#include <cstring>
#include <string>
#include <string_view>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::setup {

using namespace tools;

// Throws "cannot ACTION: the text of errno".
[[noreturn]] inline void throw_system_error(std::string_view action) {
  const char* reason = std::strerror(errno);
  throw Error("cannot " + std::string(action) + ": " + reason);
}

}  // namespace meshcrypt::setup
