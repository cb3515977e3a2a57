#include "tools/tws/certificates.hpp"

#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/identity.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/tws/options.hpp"
#include "tools/tws/record.hpp"

namespace meshcrypt::tws {
namespace {

constexpr const char* crl_name = "crl.pem";

// Those that certgen has moved aside are served too, so that a client can say that they are revoked.
bool is_set_aside(const std::string& name) { return name.find(".crt.revoked-") != std::string::npos; }

}  // namespace

CertificateFolder::CertificateFolder(std::filesystem::path folder) : folder_(std::move(folder)) { scan(); }

void CertificateFolder::scan() {
  std::error_code fault;
  const std::filesystem::directory_iterator entries{folder_, fault};
  if (fault) throw Error("cannot read the folder " + in_quotes(folder_.string()) + ": " + fault.message());
  std::map<std::string, File> present;
  for (const auto& entry : entries) {
    const std::string name = entry.path().filename();
    if ((name != crl_name && !name.ends_with(".crt") && !is_set_aside(name)) || !entry.is_regular_file(fault)) continue;
    File& file = present[name] = {entry.last_write_time(fault), entry.file_size(fault)};
    if (const auto known = files_.find(name);
        known != files_.end() && known->second.changed == file.changed && known->second.size == file.size) {
      file = std::move(files_.extract(known).mapped());
      continue;
    }
    try {
      if (name == crl_name) {
        file.der = to_der(i2d_X509_CRL, *read_crls(entry.path()).front());
      } else {
        const Certificate certificate = read_certificate(entry.path());
        file.not_after = not_after(*certificate);
        file.der = to_der(i2d_X509, *certificate);
        file.key_id = key_id_of(*require(X509_get0_pubkey(certificate.get()), "read the key in " + in_quotes(name)));
      }
    } catch (const Error& error) {
      notice(error.what() + std::string("; it is not served"));
    }
  }
  files_ = std::move(present);
  scanned_ = std::chrono::steady_clock::now();
}

void CertificateFolder::refresh() {
  if (std::chrono::steady_clock::now() - scanned_ >= std::chrono::seconds{1}) scan();
}

std::optional<std::string> CertificateFolder::certificate(const std::string& key_id) {
  refresh();
  const auto rank = [](const auto& entry) { return std::pair{!is_set_aside(entry.first), entry.second.not_after}; };
  const decltype(files_)::value_type* best = nullptr;
  for (const auto& entry : files_) {
    if (!key_id.empty() && entry.second.key_id == key_id && (best == nullptr || rank(entry) > rank(*best)))
      best = &entry;
  }
  return best != nullptr ? std::optional{best->second.der} : std::nullopt;
}

std::optional<std::string> CertificateFolder::crl() {
  refresh();
  const auto file = files_.find(crl_name);
  return file != files_.end() && !file->second.der.empty() ? std::optional{file->second.der} : std::nullopt;
}

}  // namespace meshcrypt::tws
