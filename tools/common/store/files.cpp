#include "tools/common/store/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "tools/common/error.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {
namespace {

// Grows the string without leaving its old contents in freed memory.
void grow(std::string& bytes, std::size_t size) {
  std::string larger(size, '\0');
  bytes.copy(larger.data(), bytes.size());
  explicit_bzero(bytes.data(), bytes.size());
  bytes.swap(larger);
}

std::string read_to_end(int descriptor, const std::string& name, std::size_t limit) {
  std::optional<std::string> bytes = read_all(descriptor, limit);
  if (!bytes) throw_system_error("read " + name);
  if (bytes->size() > limit) throw Error(name + " is larger than the limit of " + std::to_string(limit) + " bytes");
  return std::move(*bytes);
}

}  // namespace

void throw_system_error(std::string_view action, std::optional<std::string_view> path, std::string_view advice) {
  const char* reason = std::strerror(errno);
  throw Error("cannot " + std::string(action) + (path ? ' ' + in_quotes(*path) : "") + ": " + reason +
              (advice.empty() ? "" : "; " + std::string(advice)));
}

bool file_exists(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0;
}

bool is_regular_file(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

bool others_may_read(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && (status.st_mode & (S_IRGRP | S_IROTH)) != 0;
}

std::string last_part(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string parent_folder(const std::string& path) {
  const std::size_t slash = path.rfind('/', path.find_last_not_of('/'));
  return slash == std::string::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string path_from(const std::string& folder, const std::string& path) {
  return path.starts_with('/') ? path : folder + '/' + path;
}

std::optional<std::string> real_path(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  if (realpath(path.c_str(), resolved.data()) == nullptr) return std::nullopt;
  return resolved.data();
}

std::string resolve_path(const std::string& path) {
  const auto resolved = real_path(path);
  if (!resolved) throw_system_error("find", path);
  return *resolved;
}

std::optional<std::string> read_all(int descriptor, std::size_t limit) {
  std::string bytes;
  std::size_t size = 0;
  while (size <= limit) {
    if (size == bytes.size()) grow(bytes, std::min(limit + 1, 2 * size + 4096));
    const ssize_t count = read(descriptor, &bytes[size], bytes.size() - size);
    if (count == 0) break;
    if (count > 0) size += static_cast<std::size_t>(count);
    if (count < 0 && errno != EINTR) return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!file) throw_system_error("read", path);
  return read_to_end(file.get(), in_quotes(path), limit);
}

std::string read_input(const std::string& path, std::size_t limit) {
  return path == standard_stream ? read_to_end(STDIN_FILENO, input_name(path), limit) : read_file(path, limit);
}

std::string input_name(const std::string& path) { return path == standard_stream ? "standard input" : in_quotes(path); }

}  // namespace meshcrypt::tools
