// The certificates and keys that a config names. Failures throw tools::Error, naming the file.
#pragma once

#include <filesystem>
#include <memory>

#include "tools/scpd/crypto/trust.hpp"
#include "tools/scpd/daemon/config.hpp"

namespace meshcrypt::scpd {

// No dates are checked: a board's clock may not be set.
struct Membership {
  explicit Membership(const Config& config);

  std::shared_ptr<const Trust> trust;  // without CRLs
  Bytes certificate;
  Identity identity;
};

// Also checks that it is the certificate's.
tools::Key read_own_key(const Config& config, const Membership& membership);

// The CAs with their CRLs, which are read again whenever the file has changed.
class Revocations {
 public:
  explicit Revocations(Config config);

  // If the new file is bad, this throws once, and the earlier lists stay in force.
  void refresh();
  [[nodiscard]] const Trust& trust() const { return *trust_; }

 private:
  Config config_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> read_version_;
  std::unique_ptr<Trust> trust_;
};

}  // namespace meshcrypt::scpd
