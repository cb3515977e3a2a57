// The certificates and keys that a config names. Failures throw tools::Error, naming the file.
#pragma once

#include <filesystem>
#include <memory>

#include "tools/scpd/config/config.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

// No dates are checked: a board's clock may not be set.
struct Membership {
  explicit Membership(const Config& config);

  std::shared_ptr<const Admission> admission;  // without CRLs
  Bytes certificate;
  Principal identity;
};

// A config with everything that it names, read and checked as a whole, so that a reload takes all of it or none.
struct LoadedConfig {
  explicit LoadedConfig(Config read);

  // Reads the same file again. Throws if anything is wrong, or has changed that a running daemon cannot change.
  [[nodiscard]] std::shared_ptr<const LoadedConfig> reread() const;

  Config config;
  Membership membership;
  tools::Key key;
};

// The CAs with their CRLs, which are read again whenever the file has changed.
class Revocations {
 public:
  explicit Revocations(Config config);

  // If the new file is bad, this throws once, and the earlier lists stay in force.
  void refresh();
  [[nodiscard]] const Admission& admission() const { return *admission_; }

 private:
  Config config_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> read_version_;
  std::unique_ptr<Admission> admission_;
};

}  // namespace meshcrypt::scpd
