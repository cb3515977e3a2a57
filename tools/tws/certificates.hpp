// The key server's view of a folder of certgen's, which may change while it runs.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "tools/common/text/time.hpp"

namespace meshcrypt::tws {

class CertificateFolder {
 public:
  // Throws Error if the folder cannot be read.
  explicit CertificateFolder(std::filesystem::path folder);

  // Both give DER, and nothing but what they have parsed, so no other file can leave the folder.
  [[nodiscard]] std::optional<std::string> certificate(const std::string& key_id);
  [[nodiscard]] std::optional<std::string> crl();

 private:
  struct File {
    std::filesystem::file_time_type changed;
    std::uintmax_t size = 0;
    std::string der{};  // empty if it could not be read
    std::string key_id{};
    tools::Time not_after{};
  };

  // It reads only the files that have changed, and looks at most once a second.
  void refresh();
  void scan();

  std::filesystem::path folder_;
  std::map<std::string, File> files_;
  std::chrono::steady_clock::time_point scanned_;
};

}  // namespace meshcrypt::tws
