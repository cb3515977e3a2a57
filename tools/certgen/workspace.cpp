#include "tools/certgen/workspace.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

// Locks nothing if the folder is missing, which the CaRecord then explains.
Descriptor lock_folder(const std::string& path) {
  Descriptor folder{open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  if (!folder && errno != ENOENT) throw_system_error("open the folder", path);
  if (folder && flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) notice("waiting for another certgen to finish with " + in_quotes(path));
    if (flock(folder.get(), LOCK_EX) != 0) throw_system_error("lock", path);
  }
  return folder;
}

// Nothing if there is no such file, or it cannot be one of ours.
std::optional<Secret> read_if_possible(const std::string& path) {
  if (!is_regular_file(path)) return std::nullopt;
  try {
    return Secret{read_file(path, max_crl_bytes)};
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Workspace::Workspace(const std::string& folder, Report& report, IfAbsent if_absent)
    : folder_(folder),
      report_(report),
      record_(lock(if_absent), if_absent),
      resolved_folder_(resolve_path(folder) + '/') {
  if (remove_unrecorded_keys()) {
    report_.warn("an unfinished command issued nothing, and the keys that it made have been removed");
  }
  finish_recorded_files();
  outputs_.claim(crl_path(), "--dir", IfExists::replace);
  outputs_.reserve(CaRecord::path_in(folder));
  outputs_.reserve(CaRecord::path_in(folder) + "-journal");
}

// Returns the folder, ready for the CaRecord to open.
const std::string& Workspace::lock(IfAbsent if_absent) {
  const bool creating = if_absent == IfAbsent::create;
  if (creating) made_.make_folders(folder_, 0755);
  lock_ = lock_folder(folder_);
  if (const std::string record = CaRecord::path_in(folder_); creating && !file_exists(record)) {
    made_.add_file(record + "-journal");
    made_.add_file(record);
  }
  return folder_;
}

// Relative where possible, so that a folder that is moved or copied repairs itself and not its old place.
std::string Workspace::stored_path(const std::string& path) const {
  const std::string absolute = absolute_path(path);
  return absolute.substr(absolute.starts_with(resolved_folder_) ? resolved_folder_.size() : 0);
}

void Workspace::add_move(const std::string& from, const std::string& to) {
  outputs_.vacate(from);
  outputs_.claim(to, "--out-dir");
  moves_.push_back({from, to});
}

void Workspace::add_key(const std::string& path, Secret pem) {
  if (path == standard_stream) {
    printed_key_ = std::move(pem);
  } else {
    keys_.push_back({path, std::move(pem)});
  }
}

void Workspace::add_file(const std::string& path, std::string contents, IfExists if_exists) {
  if (path == standard_stream) {
    printed_file_ = std::move(contents);
  } else {
    files_.push_back({stored_path(path), std::move(contents), if_exists});
  }
}

void Workspace::commit(const std::function<void()>& change_record, const std::string& if_not_printed) {
  std::vector<std::string> paths;
  paths.reserve(files_.size());
  for (const PendingFile& file : files_) paths.push_back(path_from(folder_, file.path));
  check_distinct(paths);

  try {
    move_files();
    write_keys();
    record_.transaction([&] {
      change_record();
      record_.clear_pending_keys();
      for (const PendingFile& file : files_) record_.add(file);
    });
  } catch (const Error&) {
    undo();
    throw;
  }
  made_.keep();
  write_public_files();
  try {
    if (printed_file_) write_standard_output(*printed_file_, Readers::everyone);
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; the change is recorded, and " + if_not_printed);
  }
}

void Workspace::change_durably(const std::function<void()>& change_record) {
  record_.transaction(change_record);
  flush_folder(folder_);
}

void Workspace::move_files() {
  std::set<std::string> folders;
  for (Move& move : moves_) {
    move_file(move.from, move.to);
    move.done = true;
    folders.insert(parent_folder(move.to));
  }
  for (const std::string& folder : folders) flush_folder(folder);
}

void Workspace::write_keys() {
  if (printed_key_) write_standard_output(printed_key_->view(), Readers::owner);
  if (keys_.empty()) return;
  std::vector<FileToWrite> files;
  change_durably([&] {
    for (const NewKey& key : keys_) {
      record_.add(PendingKey{stored_path(key.path), sha256(key.pem.view())});
      files.push_back({key.path, key.pem.view(), Readers::owner});
    }
  });
  write_files(files);
  warn_if_exposed(files.front(), report_);
}

void Workspace::undo() {
  try {
    remove_unrecorded_keys();
  } catch (const Error& error) {
    made_.keep();
    report_.warn(std::string("the next command will finish tidying up: ") + error.what());
  }
  std::vector<std::string> still_aside;
  for (const Move& move : moves_) {
    try {
      if (move.done) move_file(move.to, move.from);
    } catch (const Error&) {
      still_aside.push_back(in_quotes(move.to));
    }
  }
  if (!still_aside.empty())
    report_.warn("revoked nodes' files stay under their new names: " + first_few(still_aside, ", "));
}

void Workspace::write_public_files() {
  std::vector<FileToWrite> files;
  files.reserve(files_.size());
  for (const PendingFile& file : files_) {
    files.push_back({path_from(folder_, file.path), file.contents, Readers::everyone, file.if_exists});
  }
  try {
    flush_folder(folder_);
    write_files(files);
    change_durably([&] {
      for (const PendingFile& file : files_) record_.remove(file);
    });
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + "; the change is recorded, and the next command that changes this CA " +
                "(`certgen crl`, for one) will write any file that is missing");
  }
}

// Returns whether the record named any. An empty file here and below is one that write_files() made to hold the name.
bool Workspace::remove_unrecorded_keys() {
  std::vector<std::string> paths;
  for (const PendingKey& key : record_.pending_keys()) {
    const std::string& path = paths.emplace_back(path_from(folder_, key.path));
    const std::optional<Secret> found = read_if_possible(path);
    const bool is_ours = found && (found->view().empty() || sha256(found->view()) == key.sha256);
    if (is_ours && unlink(path.c_str()) != 0) throw_system_error("remove", path);
  }
  if (paths.empty()) return false;
  remove_drafts(paths);
  change_durably([&] { record_.clear_pending_keys(); });
  return true;
}

// A file that still cannot be written must not stand in the way of, say, a revocation.
void Workspace::finish_recorded_files() {
  const std::vector<PendingFile> files = record_.pending_files();
  if (files.empty()) return;
  std::vector<std::string> failures;
  std::vector<std::string> finished;
  change_durably([&] {
    for (const PendingFile& file : files) {
      const std::string path = path_from(folder_, file.path);
      try {
        const std::optional<Secret> found = read_if_possible(path);
        const IfExists if_exists = found && found->view().empty() ? IfExists::replace : file.if_exists;
        if (!found || found->view() != file.contents) write_file({path, file.contents, Readers::everyone, if_exists});
      } catch (const Error& error) {
        const bool hopeless =
            !file_exists(parent_folder(path)) || (file.if_exists == IfExists::refuse && file_exists(path));
        failures.push_back(std::string(error.what()) +
                           (hopeless ? "; `certgen renew` issues that certificate again" : ""));
        if (!hopeless) continue;
      }
      record_.remove(file);
      finished.push_back(path);
    }
    try {
      remove_drafts(finished);
    } catch (const Error& error) {
      report_.warn(error.what());
    }
  });
  report_.warn(failures.empty() ? "the files of an unfinished command have now been written"
                                : "files of an unfinished command are still missing: " + first_few(failures, "; "));
}

}  // namespace meshcrypt::certgen
