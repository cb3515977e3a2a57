#include "tools/meshcrypt/config_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <cerrno>
#include <cstdio>
#include <map>

#include "tools/common/error.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::setup {
namespace {

constexpr std::size_t max_attribute_size = 65536;  // Linux's limit, for a value and for the list of names

std::string resolve(const std::string& path) {
  const auto resolved = tools::real_path(path);
  if (!resolved) throw_system_error("open it");
  if (!is_regular_file(*resolved)) throw Error("it is not a regular file");
  return *resolved;
}

// The lock is on the folder, since the file is replaced. Anyone who can read a folder can lock it, so the wait ends.
void lock(const Descriptor& folder) {
  constexpr int tries_a_second = 50;
  for (int tries = 0; flock(folder.get(), LOCK_EX | LOCK_NB) != 0; ++tries) {
    if (errno != EWOULDBLOCK) throw_system_error("lock its folder");
    if (tries == max_lock_seconds * tries_a_second) {
      throw Error("another program has kept its folder locked for " + std::to_string(max_lock_seconds) + " seconds");
    }
    usleep(1'000'000 / tries_a_second);
  }
}

std::map<std::string, std::string> attributes_of(const Descriptor& file) {
  std::string names(max_attribute_size, '\0');
  const ssize_t names_size = flistxattr(file.get(), names.data(), names.size());
  if (names_size < 0 && errno != ENOTSUP) throw_system_error("list its extended attributes");

  std::map<std::string, std::string> attributes;
  for (const char* next = names.data(); next - names.data() < names_size;) {
    const std::string name = next;
    next += name.size() + 1;
    if (name == "security.ima" || name == "security.evm") continue;  // the kernel derives these from the contents
    std::string value(max_attribute_size, '\0');
    const ssize_t size = fgetxattr(file.get(), name.c_str(), value.data(), value.size());
    if (size < 0) throw_system_error("read its attribute " + in_quotes(name));
    attributes[name] = value.substr(0, static_cast<std::size_t>(size));
  }
  return attributes;
}

void copy_metadata(const Descriptor& from, const Descriptor& to) {
  struct stat wanted{};
  struct stat given{};
  if (fstat(from.get(), &wanted) != 0 || fstat(to.get(), &given) != 0) throw_system_error("read its owner");
  if ((wanted.st_uid != given.st_uid || wanted.st_gid != given.st_gid) &&
      fchown(to.get(), wanted.st_uid, wanted.st_gid) != 0) {
    throw_system_error("keep its owner and group");
  }

  const auto attributes = attributes_of(from);
  const auto inherited = attributes_of(to);
  for (const auto& [name, value] : inherited) {
    if (!attributes.contains(name) && fremovexattr(to.get(), name.c_str()) != 0) {
      throw_system_error("keep it free of the attribute " + in_quotes(name));
    }
  }
  for (const auto& [name, value] : attributes) {
    if (inherited.contains(name) && inherited.at(name) == value) continue;
    if (fsetxattr(to.get(), name.c_str(), value.data(), value.size(), 0) != 0) {
      throw_system_error("keep its attribute " + in_quotes(name));
    }
  }
  if (fchmod(to.get(), wanted.st_mode & 07777) != 0) throw_system_error("keep its mode");
}

void require_size(std::string_view text) {
  if (text.size() > max_config_size) throw Error("it would pass the limit of 1 MiB");
}

}  // namespace

std::string read_config(const std::string& path) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
  if (!file) throw_system_error("open it");
  const auto text = read_all(file.get(), max_config_size);
  if (!text) throw_system_error("read it");
  require_size(*text);
  if (text->find('\0') != std::string::npos) throw Error("it has NUL bytes, as UTF-16 does; OpenSSL reads only UTF-8");
  if (text->find('\n') == std::string::npos && text->find('\r') < text->size() - 1) {
    throw Error("its lines end in CR alone, so OpenSSL reads them as one; convert them to LF");
  }
  return *text;
}

ConfigFile::ConfigFile(const std::string& path)
    : path_(resolve(path)), folder_(open(parent_folder(path_).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (!folder_) throw_system_error("open its folder");
  lock(folder_);
  text_ = read_config(path_);
}

void ConfigFile::replace(std::string_view text) const {
  require_size(text);
  // Renaming would override a file that its owner has made read-only.
  if (access(path_.c_str(), W_OK) != 0) throw_system_error("write to it");
  const Descriptor old{open(path_.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!old) throw_system_error("open it");

  // The lock makes one name enough, so the next run clears what a killed one left. OpenSSL includes from a folder only
  // the names that end in .cnf or .conf.
  const std::string draft_path = parent_folder(path_) + "/.meshcrypt-draft";
  unlink(draft_path.c_str());
  const Descriptor draft{open(draft_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
  if (!draft) throw_system_error("make a file in its folder");
  try {
    if (!write_all(draft.get(), text)) throw_system_error("write the new file");
    copy_metadata(old, draft);
    if (fsync(draft.get()) != 0) throw_system_error("write the new file");
    if (read_config(path_) != text_) throw Error("another program changed it meanwhile");
    if (std::rename(draft_path.c_str(), path_.c_str()) != 0) throw_system_error("put the new file in its place");
  } catch (const Error&) {
    unlink(draft_path.c_str());
    throw;
  }
  // The change has been made, and a power cut leaves one whole file or the other, so a failure here is no error.
  fsync(folder_.get());
}

}  // namespace meshcrypt::setup
