#include "tools/certgen/workspace.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "tools/common/credentials.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::certgen {
namespace {

// Locks nothing if the folder is missing, which the Record then explains.
Descriptor lock_folder(const std::string& path) {
  Descriptor folder{open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  if (!folder && errno != ENOENT) throw_system_error("open the folder", path);
  if (folder && flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) notice("waiting for another certgen to finish with " + in_quotes(path));
    if (flock(folder.get(), LOCK_EX) != 0) throw_system_error("lock", path);
  }
  return folder;
}

std::string sha256(std::string_view bytes) {
  std::array<unsigned char, 32> hash{};
  require(EVP_Q_digest(nullptr, "SHA256", nullptr, bytes.data(), bytes.size(), hash.data(), nullptr), "hash a key");
  return {hash.begin(), hash.end()};
}

// Nothing if there is no such file, or it cannot be one of ours.
std::optional<Secret> read_if_possible(const std::string& path) {
  try {
    return Secret{read_file(path, max_crl_bytes)};
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Workspace::Workspace(const std::string& folder, Report& report, Database::Open how)
    : folder_(folder),
      report_(report),
      lock_(lock_folder(folder)),
      record_(folder, how),
      resolved_folder_(resolve_path(folder) + '/') {
  remove_unrecorded_keys();
  finish_recorded_files();
  outputs_.claim(crl_path(), IfExists::replace);
  outputs_.claim(Record::path_in(folder) + "-journal", IfExists::replace);
}

// Relative where possible, so that a folder that is moved or copied repairs itself and not its old place.
std::string Workspace::stored_path(const std::string& path) const {
  const std::string absolute = absolute_path(path);
  return absolute.substr(absolute.starts_with(resolved_folder_) ? resolved_folder_.size() : 0);
}

std::string Workspace::real_path(const std::string& stored) const {
  return stored.starts_with('/') ? stored : folder_ + '/' + stored;
}

void Workspace::add_key(const std::string& path, Secret pem) { keys_.push_back({path, std::move(pem)}); }

void Workspace::add_file(const std::string& path, std::string contents, IfExists if_exists) {
  files_.push_back({stored_path(path), std::move(contents), if_exists});
}

void Workspace::commit(const std::function<void()>& change_record) {
  try {
    write_keys();
    record_.transaction([&] {
      change_record();
      record_.clear_pending_keys();
      for (const PendingFile& file : files_) record_.add(file);
    });
  } catch (const Error&) {
    try {
      remove_unrecorded_keys();
    } catch (const Error& error) {
      report_.warn(std::string("the next command will finish tidying up: ") + error.what());
    }
    throw;
  }
  write_public_files();
}

void Workspace::write_keys() {
  if (keys_.empty()) return;
  std::vector<FileToWrite> files;
  record_.transaction([&] {
    for (const NewKey& key : keys_) {
      record_.add(PendingKey{stored_path(key.path), sha256(key.pem.view())});
      files.push_back({key.path, key.pem.view(), Readers::owner});
    }
  });
  write_files(files);
}

void Workspace::write_public_files() {
  std::vector<FileToWrite> files;
  files.reserve(files_.size());
  for (const PendingFile& file : files_) {
    files.push_back({real_path(file.path), file.contents, Readers::everyone, file.if_exists});
  }
  try {
    write_files(files);
    record_.transaction([&] {
      for (const PendingFile& file : files_) record_.remove(file);
    });
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; the change is recorded, and the next command that changes this CA " +
                "(`certgen crl`, for one) will write any file that is missing");
  }
}

void Workspace::remove_unrecorded_keys() {
  const std::vector<PendingKey> keys = record_.pending_keys();
  if (keys.empty()) return;
  for (const PendingKey& key : keys) {
    const std::string path = real_path(key.path);
    const std::optional<Secret> found = read_if_possible(path);
    if (found && sha256(found->view()) == key.sha256 && unlink(path.c_str()) != 0) throw_system_error("remove", path);
  }
  record_.clear_pending_keys();
  report_.warn("an unfinished command issued nothing, and the keys that it made have been removed");
}

// A file that still cannot be written must not stand in the way of, say, a revocation.
void Workspace::finish_recorded_files() {
  const std::vector<PendingFile> files = record_.pending_files();
  if (files.empty()) return;
  std::string failure;
  record_.transaction([&] {
    for (const PendingFile& file : files) {
      const std::string path = real_path(file.path);
      try {
        const std::optional<Secret> found = read_if_possible(path);
        if (!found || found->view() != file.contents)
          write_file({path, file.contents, Readers::everyone, file.if_exists});
      } catch (const Error& error) {
        const bool hopeless =
            !file_exists(parent_folder(path)) || (file.if_exists == IfExists::refuse && file_exists(path));
        failure = std::string(error.what()) + (hopeless ? "; `certgen renew` issues that certificate again" : "");
        if (!hopeless) continue;
      }
      record_.remove(file);
    }
  });
  report_.warn(failure.empty() ? "the files of an unfinished command have now been written"
                               : "a file of an unfinished command is still missing: " + failure);
}

}  // namespace meshcrypt::certgen
