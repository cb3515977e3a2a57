#include "tools/scpd/protocol/admission.hpp"

#include <openssl/err.h>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/identity.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {

using tools::Error;

Principal Admission::require(ByteView certificate, std::optional<Time> at) const {
  if (certificate.size() > max_certificate_size) {
    throw Error("the certificate is larger than " + std::to_string(max_certificate_size) + " bytes");
  }
  const tools::Certificate parsed = tools::certificate_from_der(as_text(certificate));
  if (!parsed) throw Error("the certificate is malformed");
  const auto seconds = at ? std::optional{std::chrono::floor<tools::Duration>(*at)} : std::nullopt;
  const tools::Standing standing = cas_.check(*parsed, seconds);
  if (standing.status != tools::Validity::valid && standing.status != tools::Validity::stale_crl)
    throw Error(standing.reason);

  tools::Identity identity = tools::read_identity(*parsed);
  const auto network = tools::read_network(*standing.ca);
  if (!network) throw Error("the CA's certificate names no network");

  EVP_PKEY* key = X509_get0_pubkey(parsed.get());
  if (EVP_PKEY_get_size(key) > max_signature_size) {
    throw Error("the key's signatures are larger than " + std::to_string(max_signature_size) + " bytes");
  }
  for (const auto& [whose, signer] : {std::pair{"the key", key}, {"the CA's key", X509_get0_pubkey(standing.ca)}}) {
    if (const auto weakness = allow_weak_keys_ ? std::nullopt : tools::weakness(*signer)) {
      throw Error(std::string{whose} + " is too weak: " + *weakness + " (allow_insecure_keys = true accepts it)");
    }
  }
  return {std::move(identity.name),
          std::move(identity.account),
          ip_from(identity.address.bytes()),
          identity.access_point,
          *network,
          std::min(tools::not_after(*parsed), tools::not_after(*standing.ca)),
          public_key_of(*parsed)};
}

std::optional<Principal> Admission::check(ByteView certificate) const {
  try {
    return require(certificate, std::nullopt);
  } catch (const Error&) {
    ERR_clear_error();
    return std::nullopt;
  }
}

}  // namespace meshcrypt::scpd
