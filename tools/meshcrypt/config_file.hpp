// Reading a config file, and replacing it whole or not at all. Failures throw Error.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tools/common/store/files.hpp"

namespace meshcrypt::setup {

using namespace tools;

inline constexpr std::size_t max_config_size = std::size_t{1} << 20;
inline constexpr int max_lock_seconds = 60;

std::string read_config(const std::string& path);

// A regular file, reached through any symbolic links. Other runs of this program wait while the object lives.
class ConfigFile {
 public:
  explicit ConfigFile(const std::string& path);

  [[nodiscard]] const std::string& real_path() const { return path_; }
  [[nodiscard]] const std::string& text() const { return text_; }

  // Keeps the owner, the mode and the extended attributes, which hold any ACL and SELinux label. Refuses if another
  // program has changed the file since it was read.
  void replace(std::string_view text) const;

 private:
  std::string path_;
  Descriptor folder_;
  std::string text_;
};

}  // namespace meshcrypt::setup
