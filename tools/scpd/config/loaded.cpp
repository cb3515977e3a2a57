#include "tools/scpd/config/loaded.hpp"

#include <openssl/pem.h>

#include <utility>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

std::string renewal_path(const Config& config) { return config.state_dir + "/renewed.crt"; }

Bytes der_of(const X509& certificate) { return to_bytes(tools::to_der(i2d_X509, certificate)); }

// The config's own may be of a CA that has since been retired.
Bytes current_certificate(const Config& config, const Admission& admission) {
  const tools::Certificate given = tools::read_certificate(config.certificate);
  if (!tools::file_exists(renewal_path(config))) return der_of(*given);
  try {
    const tools::Certificate stored = tools::read_certificate(renewal_path(config));
    const Principal renewed = admission.require(der_of(*stored), std::nullopt);
    const std::optional<Principal> original = admission.check(der_of(*given));
    const bool takes_over =
        original ? renewed.renews(*original)
                 : X509_PUBKEY_eq(X509_get_X509_PUBKEY(given.get()), X509_get_X509_PUBKEY(stored.get())) == 1;
    return der_of(takes_over ? *stored : *given);
  } catch (const tools::Error&) {
    return der_of(*given);  // the access point will offer it again
  }
}

Principal own_identity(const Config& config, const Admission& admission, const Bytes& certificate) {
  try {
    return admission.require(certificate, std::nullopt);
  } catch (const tools::Error& error) {
    throw tools::Error(tools::in_quotes(config.certificate) + ": " + error.what());
  }
}

tools::Key read_own_key(const Config& config, const Membership& membership, tools::Key held) {
  tools::Key key = held ? std::move(held) : tools::read_private_key(config.key, [&] {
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
      certificate(current_certificate(config, *admission)),
      identity(own_identity(config, *admission, certificate)) {
  if (!identity.access_point && !config.operator_key.empty()) {
    throw tools::Error(config.operator_key + " is for access points, and " + tools::in_quotes(config.certificate) +
                       " is not an access point's certificate");
  }
}

Policy policy_of(const Config& config, const Membership& membership) {
  Policy policy = config.policy;
  if (policy.letterhead.name.empty()) policy.letterhead.name = membership.identity.ca_name;
  return policy;
}

LoadedConfig::LoadedConfig(Config read, tools::Key held)
    : config(std::move(read)), membership(config), key(read_own_key(config, membership, std::move(held))) {}

std::shared_ptr<const LoadedConfig> LoadedConfig::reread() const {
  auto next = std::make_shared<const LoadedConfig>(read_config(config.path));
  require_no_restart_for(*next);
  return next;
}

std::shared_ptr<const LoadedConfig> LoadedConfig::renewed(const Bytes& certificate) const {
  const tools::Bio pem{tools::require(BIO_new(BIO_s_mem()), "encode a certificate")};
  tools::require(
      PEM_write_bio(pem.get(), PEM_STRING_X509, "", certificate.data(), static_cast<long>(certificate.size())),
      "encode a certificate");
  tools::write_file({renewal_path(config), tools::contents(*pem), tools::Readers::owner, tools::IfExists::replace});
  tools::require(EVP_PKEY_up_ref(key.get()), "share a key");
  auto next = std::make_shared<const LoadedConfig>(config, tools::Key{key.get()});
  require_no_restart_for(*next);
  return next;
}

void LoadedConfig::require_no_restart_for(const LoadedConfig& next) const {
  const Config& then = next.config;
  const Principal& was = membership.identity;
  const Principal& is = next.membership.identity;
  // A second address may be gained.
  const bool keeps_second =
      !was.household.second_address || is.household.second_address == was.household.second_address;
  const std::pair<const char*, bool> fixed[]{
      {"'state_dir'", then.state_dir == config.state_dir},
      {"'ledger'", then.ledger == config.ledger},
      {"'port'", then.port == config.port},
      {"'tun'", then.tun == config.tun},
      {"'default_route'", then.default_route == config.default_route},
      {"'provider'", then.provider == config.provider},
      {"'metrics_port'", then.metrics_port == config.metrics_port},
      {"'metrics_address'", then.metrics_address == config.metrics_address},
      {"'portal_port'", then.portal_port == config.portal_port},
      {"'operator_port'", then.operator_port == config.operator_port},
      {"'operator_clients'", then.operator_clients == config.operator_clients},
      {"'hosts_dir'", then.hosts_dir == config.hosts_dir},
      {"the certificate's address", is.address == was.address && keeps_second},
      {"the certificate's role", is.access_point == was.access_point},
      {"the CA's network", std::ranges::mismatch(was.networks, is.networks).in1 == was.networks.end()},
  };
  for (const auto& [what, same] : fixed) {
    if (!same) throw tools::Error(std::string{"a change of "} + what + " needs a restart");
  }
}

// A renewal can take a subnet away, so this is no error.
std::vector<std::string> flaws_in(const LoadedConfig& loaded) {
  std::set<std::string> flaws;
  for (const Exposure& each : loaded.config.settings.exposures) {
    if (each.host == Ip{} || answers_for(loaded.membership.identity, each.host)) continue;
    flaws.insert("'expose' names " + to_string(each.host) +
                 ", which is in no subnet of this node's certificate, and so stays closed");
  }
  return {flaws.begin(), flaws.end()};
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
