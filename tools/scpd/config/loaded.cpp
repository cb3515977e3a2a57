#include "tools/scpd/config/loaded.hpp"

#include <utility>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

Principal own_identity(const Config& config, const Admission& admission, const Bytes& certificate) {
  try {
    return admission.require(certificate, std::nullopt);
  } catch (const tools::Error& error) {
    throw tools::Error(tools::in_quotes(config.certificate) + ": " + error.what());
  }
}

tools::Key read_own_key(const Config& config, const Membership& membership) {
  tools::Key key = tools::read_private_key(config.key, [&] {
    if (!config.key_passphrase_file.empty()) return tools::read_passphrase_file(config.key_passphrase_file);
    throw tools::Error(tools::in_quotes(config.key) + " is encrypted: set key_passphrase_file");
  });
  const tools::Certificate certificate = tools::certificate_from_der(as_text(membership.certificate));
  if (X509_check_private_key(certificate.get(), key.get()) != 1) {
    throw tools::Error(tools::in_quotes(config.key) + " is not the key of " + tools::in_quotes(config.certificate));
  }
  return key;
}

}  // namespace

Admission read_admission(const Config& config) {
  return {tools::read_certificates(config.ca), config.allow_insecure_keys};
}

Membership::Membership(const Config& config)
    : admission(std::make_shared<Admission>(read_admission(config))),
      certificate(to_bytes(tools::to_der(i2d_X509, *tools::read_certificate(config.certificate)))),
      identity(own_identity(config, *admission, certificate)) {
  if (!identity.access_point && !config.operator_key.empty()) {
    throw tools::Error(config.operator_key + " is for access points, and " + tools::in_quotes(config.certificate) +
                       " is not an access point's certificate");
  }
}

LoadedConfig::LoadedConfig(Config read)
    : config(std::move(read)), membership(config), key(read_own_key(config, membership)) {}

std::shared_ptr<const LoadedConfig> LoadedConfig::reread() const {
  auto next = std::make_shared<const LoadedConfig>(read_config(config.path));
  const Config& then = next->config;
  const Principal& was = membership.identity;
  const Principal& is = next->membership.identity;
  const std::pair<const char*, bool> fixed[]{
      {"'state_dir'", then.state_dir == config.state_dir},
      {"'ledger'", then.ledger == config.ledger},
      {"'port'", then.port == config.port},
      {"'tun'", then.tun == config.tun},
      {"'default_route'", then.default_route == config.default_route},
      {"'provider'", then.provider == config.provider},
      {"'metrics_port'", then.metrics_port == config.metrics_port},
      {"'metrics_address'", then.metrics_address == config.metrics_address},
      {"the certificate's address", is.address == was.address},
      {"the certificate's role", is.access_point == was.access_point},
      {"the CA's network", is.network == was.network},
  };
  for (const auto& [what, same] : fixed) {
    if (!same) throw tools::Error(std::string{"a change of "} + what + " needs a restart");
  }
  return next;
}

CrlFile::CrlFile(const Config& config)
    : path_(config.crl), required_(config.crl_required), admission_(read_admission(config)) {}

std::vector<CrlRef> CrlFile::read_changes() {
  std::error_code missing;
  const std::pair version{std::filesystem::last_write_time(path_, missing), std::filesystem::file_size(path_, missing)};
  if ((missing == std::errc::no_such_file_or_directory && !required_) || version == read_version_) return {};
  read_version_.reset();
  std::vector<CrlRef> lists;
  for (const tools::Crl& crl : tools::read_crls(path_)) {
    if (CrlRef list = admission_.check_crl(as_bytes(tools::to_der(i2d_X509_CRL, *crl))))
      lists.push_back(std::move(list));
  }
  if (lists.empty()) throw tools::Error(tools::in_quotes(path_) + " holds no full CRL that a trusted CA has signed");
  read_version_ = version;
  return lists;
}

}  // namespace meshcrypt::scpd
