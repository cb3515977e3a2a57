#include "tools/certgen/outputs.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>

#include "tools/common/pki/identity.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

// Each is for a file system that refuses the one before: FAT forbids some ASCII, and may be mounted with a small
// charset.
enum class Spelling { plain, fat, ascii };

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

std::string spelt(std::string_view name, Spelling spelling) {
  const std::string_view unsafe = spelling == Spelling::plain ? "/\\%" : "/\\%\"*:<>?|";
  std::string file;
  for (const char& c : name) {
    if (unsafe.find(c) != std::string_view::npos || (file.empty() && (c == '.' || c == '-')) ||
        (spelling == Spelling::ascii && !is_ascii(c))) {
      file.append("%").append(to_hex({&c, 1}));
    } else {
      file += c;
    }
  }
  return file;
}

// Empty files that show what a file system makes of some names. Nothing else tells: FAT looks a forbidden name up
// without complaint, and FUSE and SMB hide what is behind them.
class Trial {
 public:
  // Returns errno, or 0.
  int make(const std::string& path) {
    const std::string trial = parent_folder(path) + prefix_ + last_part(path);
    if (!Descriptor{open(trial.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600)}) return errno;
    made_.add_file(trial);
    return 0;
  }

 private:
  std::string prefix_ = "/.tmp-" + random_digits(8);
  NewPaths made_;
};

std::string folded(const std::string& path) { return ascii_lowercase(absolute_path(path)); }

}  // namespace

void check_node_name(std::string_view name) {
  check_name("name", name);
  std::string path = '/' + std::string(name) + '/';
  for (char& c : path) c = c == '\\' ? '/' : c;
  if (path.starts_with("//") || path == "/./" || path.find("/../") != std::string::npos) {
    throw Error("the name " + in_quotes(name) + " reads as a path that would escape the folder");
  }
}

std::string output_path(const std::string& chosen, const std::string& folder, std::string_view name,
                        const char* extension) {
  if (!chosen.empty()) return chosen;
  const auto path = [&](Spelling spelling) {
    return folder + (folder.empty() || folder.ends_with('/') ? "" : "/") + spelt(name, spelling) + extension;
  };
  if (path(Spelling::plain) == path(Spelling::ascii)) return path(Spelling::plain);
  // A folder that was copied from a stick keeps the names that it had there.
  for (const Spelling spelling : {Spelling::plain, Spelling::fat, Spelling::ascii}) {
    if (file_exists(path(spelling))) return path(spelling);
  }
  for (const Spelling spelling : {Spelling::plain, Spelling::fat}) {
    if (const int error = Trial{}.make(path(spelling)); error == 0 || error == ENAMETOOLONG) return path(spelling);
  }
  return path(Spelling::ascii);
}

void check_distinct(const std::vector<std::string>& paths) {
  Trial trial;
  for (const std::string& path : paths) {
    if (!std::ranges::all_of(last_part(path), is_ascii) && trial.make(path) == EEXIST) {
      throw Error("this file system takes " + in_quotes(path) +
                  " for another of the new files, whose name differs only in letter case; rename one of them");
    }
  }
}

std::string absolute_path(const std::string& path) { return resolve_path(parent_folder(path)) + '/' + last_part(path); }

bool is_another_file(const std::string& chosen, const std::string& usual) {
  return !chosen.empty() && (!file_exists(parent_folder(chosen)) || absolute_path(chosen) != absolute_path(usual));
}

std::string output_name(const std::string& path) {
  return path == standard_stream ? "standard output" : printable(path);
}

void warn_if_exposed(const FileToWrite& key, Report& report) {
  if (key.contents.starts_with("-----BEGIN ENCRYPTED") || !others_may_read(key.path)) return;
  report.warn("the file system of " + in_quotes(parent_folder(key.path)) +
              " ignores mode 0600, so other users may be able to read the keys there; --encrypt protects new ones");
}

void Outputs::claim(const std::string& path, const char* option, IfExists if_exists) {
  if (path == standard_stream) return;
  const std::string elsewhere = option + std::string(" names another place");
  const auto refuse = [&](const std::string& fault) { throw Error(in_quotes(path) + ' ' + fault + "; " + elsewhere); };
  if (if_exists == IfExists::refuse && file_exists(path) && !vacated_.contains(path)) {
    refuse("already exists, and certgen does not overwrite it");
  }
  if (last_part(path).empty()) refuse("names a folder, not a file");
  if (last_part(path).size() > NAME_MAX) refuse("is too long for a file's name");
  if (access((parent_folder(path) + "/.").c_str(), W_OK) != 0) {
    throw_system_error("write", path, errno == ENOENT ? "make its folder first" : elsewhere);
  }
  if (!claimed_.insert(folded(path)).second) refuse("is needed for another file");
}

void Outputs::reserve(const std::string& path) { claimed_.insert(folded(path)); }

void Outputs::vacate(const std::string& path) {
  if (claimed_.contains(folded(path))) {
    throw Error(in_quotes(path) + " is needed for another file; --out-dir names another place");
  }
  vacated_.insert(path);
}

NewPaths::~NewPaths() {
  std::for_each(paths_.rbegin(), paths_.rend(), [](const std::string& path) { std::remove(path.c_str()); });
}

}  // namespace meshcrypt::certgen
