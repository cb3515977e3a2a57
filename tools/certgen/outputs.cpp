#include "tools/certgen/outputs.hpp"

#include <unistd.h>

#include <climits>

#include "tools/common/identity.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::certgen {
namespace {

std::string last_part(const std::string& path) { return path.substr(path.rfind('/') + 1); }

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
  std::string file;
  for (const char& c : name) {
    if (c == '/' || c == '\\' || c == '%' || (file.empty() && (c == '.' || c == '-'))) {
      file.append("%").append(to_hex({&c, 1}));
    } else {
      file += c;
    }
  }
  return folder + (folder.empty() || folder.ends_with('/') ? "" : "/") + file + extension;
}

std::string absolute_path(const std::string& path) { return resolve_path(parent_folder(path)) + '/' + last_part(path); }

bool is_another_file(const std::string& chosen, const std::string& usual) {
  return !chosen.empty() && (!file_exists(parent_folder(chosen)) || absolute_path(chosen) != absolute_path(usual));
}

void Outputs::claim(const std::string& path, IfExists if_exists) {
  if (if_exists == IfExists::refuse && file_exists(path)) {
    throw Error(in_quotes(path) + " already exists, and certgen does not overwrite it");
  }
  if (last_part(path).empty()) throw Error(in_quotes(path) + " names a folder, not a file");
  if (last_part(path).size() > NAME_MAX) throw Error("the file name " + in_quotes(path) + " is too long");
  if (access((parent_folder(path) + "/.").c_str(), W_OK) != 0) throw_system_error("write", path);
  if (!claimed_.insert(absolute_path(path)).second) throw Error(in_quotes(path) + " is needed for another file");
}

}  // namespace meshcrypt::certgen
