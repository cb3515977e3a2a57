// The files and folders that a command will make: their names, checked before it does any work, and their removal if it
// is refused.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/certgen/report.hpp"
#include "tools/common/store/writing.hpp"

namespace meshcrypt::certgen {

using namespace tools;

// check_name(), and refuses what reads as a path out of the folder.
void check_node_name(std::string_view name);

// `chosen` if it is not empty, and otherwise FOLDER/NAME.EXTENSION, with the name made safe as a file's name in that
// folder, which must exist.
std::string output_path(const std::string& chosen, const std::string& folder, std::string_view name,
                        const char* extension);

// Throws if the file system would take two of these for one file. Letter case beyond ASCII is its own to define.
void check_distinct(const std::vector<std::string>& paths);

// With symbolic links resolved in all but the last part, which need not exist.
std::string absolute_path(const std::string& path);

// Whether `chosen` was given, and is not just another way to write `usual`.
bool is_another_file(const std::string& chosen, const std::string& usual);

// What a message calls it.
std::string output_name(const std::string& path);

// For a key that has been written. FAT, for one, gives every file the same mode.
void warn_if_exposed(const FileToWrite& key, Report& report);

// Paths that differ only in ASCII letter case count as one file, as they are on FAT.
class Outputs {
 public:
  // Throws if the file could not be written, or has been claimed already. `option` is the one that would name another.
  void claim(const std::string& path, const char* option, IfExists if_exists = IfExists::refuse);
  // No claim can have this path.
  void reserve(const std::string& path);
  // The file that has this path will be gone before anything is written. Throws if the path is reserved or claimed.
  void vacate(const std::string& path);

 private:
  std::set<std::string> claimed_;
  std::set<std::string> vacated_;
};

// What a command has made so far. Unless it is kept, it is removed again; a folder only if it is empty.
class NewPaths {
 public:
  NewPaths() = default;
  NewPaths(const NewPaths&) = delete;
  NewPaths& operator=(const NewPaths&) = delete;
  ~NewPaths();

  void make_folders(const std::string& path, unsigned mode) { tools::make_folders(path, mode, &paths_); }
  void add_file(const std::string& path) { paths_.push_back(path); }
  void keep() { paths_.clear(); }

 private:
  std::vector<std::string> paths_;
};

}  // namespace meshcrypt::certgen
