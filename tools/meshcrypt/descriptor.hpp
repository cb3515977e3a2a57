#pragma once

#include <unistd.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace meshcrypt::setup {

// Owns a file descriptor; a negative one is none. A failure leaves its cause in errno.
class Descriptor {
 public:
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (*this) close(descriptor_);
  }

  [[nodiscard]] int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

  // Reads to the end, or until it has more than `limit` bytes.
  [[nodiscard]] std::optional<std::string> read_all(std::size_t limit) const {
    std::string bytes;
    std::array<char, 16384> block{};
    while (bytes.size() <= limit) {
      const ssize_t size = read(descriptor_, block.data(), block.size());
      if (size < 0) return std::nullopt;
      if (size == 0) break;
      bytes.append(block.data(), static_cast<std::size_t>(size));
    }
    return bytes;
  }

  [[nodiscard]] bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t size = write(descriptor_, bytes.data(), bytes.size());
      if (size < 0) return false;
      bytes.remove_prefix(static_cast<std::size_t>(size));
    }
    return true;
  }

 private:
  int descriptor_;
};

}  // namespace meshcrypt::setup
