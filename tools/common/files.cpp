#include "tools/common/files.hpp"

#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <list>
#include <set>

#include "tools/common/error.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::tools {
namespace {

// A file that is being written and has not got its name yet. Where the file system allows, it has no name at all, so
// that a kill leaves nothing behind.
class Draft {
 public:
  explicit Draft(const FileToWrite& file) : file_(file) {
    const mode_t mode = file.readers == Readers::owner ? 0600 : 0644;
    static const bool can_link_descriptors = file_exists("/proc/self/fd");
    if (can_link_descriptors) {
      descriptor_ = Descriptor{open(parent_folder(file.path).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)};
    }
    if (!descriptor_) {
      choose_temporary_name();
      descriptor_ = Descriptor{open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode)};
    }
    check(static_cast<bool>(descriptor_));
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

  void fill() {
    for (std::string_view rest = file_.contents; !rest.empty();) {
      const ssize_t written = TEMP_FAILURE_RETRY(write(descriptor_.get(), rest.data(), rest.size()));
      check(written > 0);
      rest.remove_prefix(static_cast<std::size_t>(written));
    }
    sync_file_range(descriptor_.get(), 0, 0, SYNC_FILE_RANGE_WRITE);  // only a hint: start writing now
  }

  void flush() { check(fsync(descriptor_.get()) == 0); }

  void publish() {
    const char* path = file_.path.c_str();
    if (file_.if_exists == IfExists::replace) {
      if (temporary_.empty()) {
        choose_temporary_name();
        link_descriptor(temporary_);
      }
      check(rename(temporary_.c_str(), path) == 0);
    } else if (temporary_.empty()) {
      link_descriptor(file_.path);
    } else {
      // FAT has no links, and NFS no RENAME_NOREPLACE.
      check(link(temporary_.c_str(), path) == 0 ||
            renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, path, RENAME_NOREPLACE) == 0);
    }
  }

 private:
  void check(bool succeeded) const {
    if (!succeeded) throw_system_error("write", file_.path);
  }

  void choose_temporary_name() {
    std::array<char, 8> random{};
    check(getentropy(random.data(), random.size()) == 0);
    temporary_ = parent_folder(file_.path) + "/.tmp-" + to_hex({random.data(), random.size()});
  }

  void link_descriptor(const std::string& path) const {
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_.get());
    check(linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0);
  }

  const FileToWrite& file_;
  Descriptor descriptor_;
  std::string temporary_;
};

void flush_folder(const std::string& path) {
  const Descriptor folder{open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  // A drop box cannot be opened, and some file systems cannot flush a folder.
  if (folder && fsync(folder.get()) != 0 && errno != EINVAL) throw_system_error("flush", path);
}

// Grows the string without leaving its old contents in freed memory.
void grow(std::string& bytes, std::size_t size) {
  std::string larger(size, '\0');
  bytes.copy(larger.data(), bytes.size());
  explicit_bzero(bytes.data(), bytes.size());
  bytes.swap(larger);
}

}  // namespace

void throw_system_error(std::string_view action, std::string_view path) {
  const char* reason = std::strerror(errno);
  throw Error("cannot " + std::string(action) + ' ' + in_quotes(path) + ": " + reason);
}

Descriptor::~Descriptor() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool file_exists(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0;
}

bool is_regular_file(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

std::string parent_folder(const std::string& path) {
  const std::size_t slash = path.rfind('/', path.find_last_not_of('/'));
  return slash == std::string::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string resolve_path(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  if (realpath(path.c_str(), resolved.data()) == nullptr) throw_system_error("find", path);
  return resolved.data();
}

void make_folders(const std::string& path, unsigned mode) {
  if (file_exists(path)) return;
  const std::string parent = parent_folder(path);
  if (parent != path) make_folders(parent, 0777);
  if (mkdir(path.c_str(), mode) != 0 && errno != EEXIST) throw_system_error("make the folder", path);
  flush_folder(parent);
}

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!file) throw_system_error("read", path);
  std::string bytes;
  std::size_t size = 0;
  while (size <= limit) {
    if (size == bytes.size()) grow(bytes, std::min(limit + 1, 2 * size + 4096));
    const ssize_t count = TEMP_FAILURE_RETRY(read(file.get(), &bytes[size], bytes.size() - size));
    if (count < 0) throw_system_error("read", path);
    if (count == 0) {
      bytes.resize(size);
      return bytes;
    }
    size += static_cast<std::size_t>(count);
  }
  throw Error(in_quotes(path) + " is larger than the limit of " + std::to_string(limit) + " bytes");
}

void write_files(std::span<const FileToWrite> files) {
  // Files that are flushed together share a commit of the file system's journal.
  constexpr std::size_t group_size = 128;
  std::set<std::string> folders;
  for (std::size_t first = 0; first < files.size(); first += group_size) {
    std::list<Draft> drafts;
    for (const FileToWrite& file : files.subspan(first, std::min(group_size, files.size() - first))) {
      drafts.emplace_back(file).fill();
      folders.insert(parent_folder(file.path));
    }
    for (Draft& draft : drafts) draft.flush();
    for (Draft& draft : drafts) draft.publish();
  }
  for (const std::string& folder : folders) flush_folder(folder);
}

}  // namespace meshcrypt::tools
