// The certificates and keys that a config names. Failures throw tools::Error, naming the file.
#pragma once

#include <filesystem>
#include <memory>

#include "tools/scpd/config/config.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

// By the config's certificate, or by a renewal of it that has come over the mesh. No dates are checked: a board's clock
// may not be set.
struct Membership {
  explicit Membership(const Config& config);

  std::shared_ptr<const Admission> admission;
  Bytes certificate;
  Principal identity;
};

// The config's, under the CA's name unless it gives another.
Policy policy_of(const Config& config, const Membership& membership);

// A config with everything that it names, read and checked as a whole, so that a reload takes all of it or none.
struct LoadedConfig {
  explicit LoadedConfig(Config read, tools::Key held = nullptr);

  // Reads the same file again. Throws if anything is wrong, or has changed that a running daemon cannot change.
  [[nodiscard]] std::shared_ptr<const LoadedConfig> reread() const;
  // Stores the certificate, and takes it up with the same config and key. Throws as reread() does.
  [[nodiscard]] std::shared_ptr<const LoadedConfig> renewed(const Bytes& certificate) const;

  Config config;
  Membership membership;
  tools::Key key;

 private:
  void require_no_restart_for(const LoadedConfig& next) const;
};

// What is amiss in a config, and does not stop the daemon.
std::vector<std::string> flaws_in(const LoadedConfig& loaded);

// Anew, since OpenSSL's objects stay on one thread.
Admission read_admission(const Config& config);

// An access point's file of CRLs.
class CrlFile {
 public:
  explicit CrlFile(const Config& config);

  // Those of trusted CAs, if the file has changed since it was last read whole. If this throws, the next call tries
  // again.
  std::vector<CrlRef> read_changes();

 private:
  std::string path_;
  bool required_;
  Admission admission_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> read_version_;
};

}  // namespace meshcrypt::scpd
