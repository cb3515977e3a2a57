// System calls on the one config, whose name the caller adds to any error.
#pragma once

#include <array>
#include <cerrno>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "tools/common/error.hpp"
#include "tools/common/store/descriptor.hpp"
#include "tools/common/text/text.hpp"

namespace meshcrypt::setup {

using namespace tools;

// Throws "cannot ACTION: the text of errno".
[[noreturn]] inline void throw_system_error(std::string_view action) {
  const char* reason = std::strerror(errno);
  throw Error("cannot " + std::string(action) + ": " + reason);
}

// Reads to the end, or until it has more than `limit` bytes. A failure leaves its cause in errno.
inline std::optional<std::string> read_all(const Descriptor& file, std::size_t limit) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() <= limit) {
    const ssize_t size = read(file.get(), block.data(), block.size());
    if (size < 0) return std::nullopt;
    if (size == 0) break;
    bytes.append(block.data(), static_cast<std::size_t>(size));
  }
  return bytes;
}

}  // namespace meshcrypt::setup
