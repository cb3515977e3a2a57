// Descriptors, paths, and bounded reads. Failures throw Error.
#pragma once

#include <unistd.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace meshcrypt::tools {

// Owns a file descriptor; a negative one is none.
class Descriptor {
 public:
  explicit Descriptor(int descriptor = -1) : descriptor_(descriptor) {}
  Descriptor(Descriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Descriptor() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  [[nodiscard]] int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_;
};

// Throws "cannot ACTION 'PATH': the text of errno; ADVICE", with such of those parts as it is given.
[[noreturn]] void throw_system_error(std::string_view action, std::optional<std::string_view> path = {},
                                     std::string_view advice = {});

// Also true of a symbolic link that leads nowhere.
bool file_exists(const std::string& path);
// False for a folder, a pipe or a terminal.
bool is_regular_file(const std::string& path);
// Whether its mode lets its group or the world read it.
bool others_may_read(const std::string& path);
// What follows the last slash.
std::string last_part(const std::string& path);
std::string parent_folder(const std::string& path);
// `path` if it is absolute, and otherwise what it names from that folder.
std::string path_from(const std::string& folder, const std::string& path);
// The absolute path without symbolic links, or nothing, with errno set.
std::optional<std::string> real_path(const std::string& path);
// The same, but it throws.
std::string resolve_path(const std::string& path);

// These two leave a failure's cause in errno. Reading stops at the end, or at one byte more than `limit`, and leaves no
// copy in freed memory.
std::optional<std::string> read_all(int descriptor, std::size_t limit);
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

// Reads a file or a pipe, and refuses one of more than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

// As a file's name on a command line: standard input or output.
inline constexpr std::string_view standard_stream = "-";
// read_file(), or standard input for "-".
std::string read_input(const std::string& path, std::size_t limit);
// What a message calls it.
std::string input_name(const std::string& path);

}  // namespace meshcrypt::tools
