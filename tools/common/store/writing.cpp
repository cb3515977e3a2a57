#include "tools/common/store/writing.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <openssl/evp.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <list>
#include <map>
#include <memory>
#include <set>

#include "tools/common/error.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

// File systems and their drivers differ in how they say that they lack a feature.
bool is_unsupported(int error) {
  return error == EPERM || error == EACCES || error == EINVAL || error == ENOSYS || error == EOPNOTSUPP;
}

// FAT has no hard links, NFS has no RENAME_NOREPLACE, and some FUSE and SMB mounts have neither. There the name is
// first taken by an empty file, which a kill can leave behind. Sets errno on failure.
bool rename_without_replacing(const char* from, const char* to) {
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return true;
  if (!is_unsupported(errno)) return false;
  if (link(from, to) == 0) return unlink(from) == 0;
  if (!is_unsupported(errno) || !Descriptor{open(to, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600)}) return false;
  if (rename(from, to) == 0) return true;
  const int error = errno;
  unlink(to);
  errno = error;
  return false;
}

// A draft's name is this, which tells whose draft it is, and then random digits.
std::string draft_stem(const std::string& path) { return ".tmp-" + to_hex(sha256(last_part(path)).substr(0, 8)); }

// A file that is being written and has not got its name yet. Where the file system allows, it has no name at all, so
// that a kill leaves nothing behind.
class Draft {
 public:
  explicit Draft(const FileToWrite& file) : file_(file) {
    static const bool can_link_descriptors = file_exists("/proc/self/fd");
    if (can_link_descriptors) {
      descriptor_ = Descriptor{open(parent_folder(file.path).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode())};
    }
    if (!descriptor_) open_with_name();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    descriptor_ = Descriptor{};
    if (!temporary_.empty()) unlink(temporary_.c_str());
  }

  void fill() {
    if (file_.readers == Readers::other_daemons) check(fchmod(descriptor_.get(), mode()) == 0);
    check(write_all(descriptor_.get(), file_.contents));
    sync_file_range(descriptor_.get(), 0, 0, SYNC_FILE_RANGE_WRITE);  // only a hint: start writing now
  }

  void flush() { check(fsync(descriptor_.get()) == 0); }

  void publish() {
    const bool replace = file_.if_exists == IfExists::replace;
    if (temporary_.empty()) {
      if (replace) choose_temporary_name();
      if (!link_descriptor(replace ? temporary_ : file_.path)) {
        open_with_name();
        fill();
        flush();
      }
    }
    if (temporary_.empty()) return;
    descriptor_ = Descriptor{};  // SMB will not rename an open file
    const char* path = file_.path.c_str();
    check(replace ? rename(temporary_.c_str(), path) == 0 : rename_without_replacing(temporary_.c_str(), path));
    temporary_.clear();
  }

 private:
  [[nodiscard]] mode_t mode() const { return file_.readers == Readers::owner ? 0600 : 0644; }

  void check(bool succeeded) const {
    if (!succeeded) throw_system_error("write", file_.path);
  }

  void choose_temporary_name() {
    temporary_ = parent_folder(file_.path) + '/' + draft_stem(file_.path) + '-' + random_digits(16);
  }

  void open_with_name() {
    choose_temporary_name();
    Descriptor named{open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode())};
    check(static_cast<bool>(named));
    descriptor_ = std::move(named);
  }

  // False if the file system has no hard links.
  [[nodiscard]] bool link_descriptor(const std::string& path) const {
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_.get());
    const bool linked = linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
    check(linked || is_unsupported(errno));
    return linked;
  }

  const FileToWrite& file_;
  Descriptor descriptor_;
  std::string temporary_;
};

}  // namespace

std::string sha256(std::string_view bytes) {
  std::string hash(32, '\0');
  auto* out = reinterpret_cast<unsigned char*>(hash.data());
  if (EVP_Q_digest(nullptr, "SHA256", nullptr, bytes.data(), bytes.size(), out, nullptr) != 1)
    throw Error("OpenSSL offers no SHA-256");
  return hash;
}

std::string random_digits(std::size_t count) {
  std::string bytes(count / 2, '\0');
  if (getentropy(bytes.data(), bytes.size()) != 0) throw_system_error("draw a name from", "getentropy");
  return to_hex(bytes);
}

void flush_folder(const std::string& path) {
  const Descriptor folder{open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  // A drop box cannot be opened, and some file systems cannot flush a folder.
  if (folder && fsync(folder.get()) != 0 && !is_unsupported(errno)) throw_system_error("flush", path);
}

void make_folders(const std::string& path, unsigned mode, std::vector<std::string>* made) {
  if (file_exists(path)) return;
  const std::string parent = parent_folder(path);
  if (parent != path) make_folders(parent, 0777, made);
  if (made != nullptr) made->push_back(path);
  if (mkdir(path.c_str(), mode) != 0 && errno != EEXIST) throw_system_error("make the folder", path);
  flush_folder(parent);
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

void remove_drafts(std::span<const std::string> paths) {
  std::map<std::string, std::set<std::string>> stems_by_folder;
  for (const std::string& path : paths) stems_by_folder[parent_folder(path)].insert(draft_stem(path));
  for (const auto& [folder, stems] : stems_by_folder) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing{opendir(folder.c_str()), closedir};
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
      const std::string name = entry->d_name;
      if (stems.contains(name.substr(0, name.rfind('-'))) && unlinkat(dirfd(listing.get()), name.c_str(), 0) != 0) {
        throw_system_error("remove a temporary file from", folder);
      }
    }
  }
}

void move_file(const std::string& from, const std::string& to) {
  if (!rename_without_replacing(from.c_str(), to.c_str())) throw_system_error("move", from);
}

void write_standard_output(std::string_view contents, Readers readers) {
  // The shell makes a file with the umask's mode. A terminal's or a device's mode is not ours to change.
  struct stat status{};
  if (readers == Readers::owner && fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode))
    fchmod(STDOUT_FILENO, 0600);
  // Some file systems report a full disk only now. A pipe or a terminal cannot be flushed.
  if (!write_all(STDOUT_FILENO, contents) || (fsync(STDOUT_FILENO) != 0 && !is_unsupported(errno))) {
    throw_system_error("write to standard output");
  }
}

}  // namespace meshcrypt::tools
