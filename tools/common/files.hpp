// Bounded reads, and writes that a kill, a power cut or a full disk cannot leave half done. Failures throw Error.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace meshcrypt::tools {

// Throws "cannot ACTION 'PATH': the text of errno".
[[noreturn]] void throw_system_error(std::string_view action, std::string_view path);

// Owns a file descriptor; a negative one is none.
class Descriptor {
 public:
  explicit Descriptor(int descriptor = -1) : descriptor_(descriptor) {}
  Descriptor(Descriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_;
};

// Also true of a symbolic link that leads nowhere.
bool file_exists(const std::string& path);
// False for a folder, a pipe or a terminal.
bool is_regular_file(const std::string& path);
std::string parent_folder(const std::string& path);
// The absolute path, without symbolic links, of something that exists.
std::string resolve_path(const std::string& path);
// Makes a folder and any missing parents.
void make_folders(const std::string& path, unsigned mode);

// Reads a file or a pipe, and refuses one of more than `limit` bytes. Leaves no copy in freed memory.
std::string read_file(const std::string& path, std::size_t limit);

enum class Readers { everyone, owner };  // mode 0644 less the umask, or 0600
enum class IfExists { refuse, replace };

struct FileToWrite {
  std::string path;
  std::string_view contents;
  Readers readers = Readers::everyone;
  IfExists if_exists = IfExists::refuse;
};

// Each file appears whole or not at all, and is on the disk when the call returns.
void write_files(std::span<const FileToWrite> files);
inline void write_file(const FileToWrite& file) { write_files({&file, 1}); }

}  // namespace meshcrypt::tools
