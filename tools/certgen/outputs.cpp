#include "tools/certgen/outputs.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>

#include "tools/common/identity.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr std::string_view forbidden_on_fat = "\"*:<>?|";

std::string escaped_path(const std::string& folder, std::string_view name, const char* extension,
                         std::string_view also_escaped) {
  std::string file;
  for (const char& c : name) {
    if (c == '/' || c == '\\' || c == '%' || (file.empty() && (c == '.' || c == '-')) ||
        also_escaped.find(c) != std::string_view::npos) {
      file.append("%").append(to_hex({&c, 1}));
    } else {
      file += c;
    }
  }
  return folder + (folder.empty() || folder.ends_with('/') ? "" : "/") + file + extension;
}

// Only making a file tells: FAT looks such a name up without complaint, and FUSE and SMB hide what is behind them.
bool takes_any_name(const std::string& folder) {
  static std::map<std::string, bool> answers;
  const auto [answer, is_new] = answers.try_emplace(folder);
  if (is_new) {
    std::string trial = (folder.empty() ? "." : folder) + "/.tmp-" + std::string(forbidden_on_fat) + "XXXXXX";
    answer->second = static_cast<bool>(Descriptor{mkstemp(trial.data())});
    if (answer->second) unlink(trial.c_str());
  }
  return answer->second;
}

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
  std::string plain = escaped_path(folder, name, extension, "");
  std::string portable = escaped_path(folder, name, extension, forbidden_on_fat);
  // A folder that was copied from a stick keeps the names that it had there.
  return plain == portable || file_exists(portable) || !takes_any_name(folder) ? portable : plain;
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
  const auto refuse = [&](const std::string& fault) {
    throw Error(in_quotes(path) + ' ' + fault + "; " + option + " names another place");
  };
  if (if_exists == IfExists::refuse && file_exists(path) && !vacated_.contains(path)) {
    refuse("already exists, and certgen does not overwrite it");
  }
  if (last_part(path).empty()) refuse("names a folder, not a file");
  if (last_part(path).size() > NAME_MAX) refuse("is too long for a file's name");
  if (access((parent_folder(path) + "/.").c_str(), W_OK) != 0) {
    const int error = errno;
    throw Error("cannot write " + in_quotes(path) + ": " + std::strerror(error) + "; " +
                (error == ENOENT ? "make its folder first" : option + std::string(" names another place")));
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

void NewPaths::make_folders(const std::string& path, unsigned mode) {
  if (const std::string parent = parent_folder(path); parent != path && !file_exists(parent))
    make_folders(parent, 0777);
  if (file_exists(path)) return;
  paths_.push_back(path);
  tools::make_folders(path, mode);
}

}  // namespace meshcrypt::certgen
