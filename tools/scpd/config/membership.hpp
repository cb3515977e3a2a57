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

// Also checks that it is the certificate's.
tools::Key read_own_key(const Config& config, const Membership& membership);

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
