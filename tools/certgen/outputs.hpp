// The names of the files that a command will write, checked before it does any work.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "tools/common/files.hpp"

namespace meshcrypt::certgen {

using namespace tools;

// check_name(), and refuses what reads as a path out of the folder.
void check_node_name(std::string_view name);

// `chosen` if it is not empty, and otherwise FOLDER/NAME.EXTENSION, with the name made safe as a file's name.
std::string output_path(const std::string& chosen, const std::string& folder, std::string_view name,
                        const char* extension);

// With symbolic links resolved in all but the last part, which need not exist.
std::string absolute_path(const std::string& path);

// Whether `chosen` was given, and is not just another way to write `usual`.
bool is_another_file(const std::string& chosen, const std::string& usual);

class Outputs {
 public:
  // Throws if the file could not be written, or has been claimed already.
  void claim(const std::string& path, IfExists if_exists = IfExists::refuse);

 private:
  std::set<std::string> claimed_;
};

}  // namespace meshcrypt::certgen
