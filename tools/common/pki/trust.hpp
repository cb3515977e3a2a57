// Checks certificates against the CAs of a trust file and their CRLs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/common/pki/openssl.hpp"
#include "tools/common/text/time.hpp"

namespace meshcrypt::tools {

// Where several faults apply, the first in this order is reported.
enum class Validity { valid, wrong_ca, bad_signature, invalid, bad_crl, revoked, not_yet_valid, expired, stale_crl };

// The enumerator's name.
const char* name_of(Validity status);

struct Standing {
  Validity status = Validity::valid;
  std::string reason;        // for the user; empty when valid
  const X509* ca = nullptr;  // the signer, if it was found; owned by the Trust
};

class Trust {
 public:
  // Throws if one of `cas` is not a CA. If there are any CRLs, a certificate whose CA has none is `bad_crl`.
  // A CA whose public key is invalid vouches for nothing, and does not stand in the way of the others.
  explicit Trust(std::vector<Certificate> cas, std::vector<Crl> crls = {});

  // Without a time, as on a board whose clock is not set yet, no date is checked. Revocation counts at any time.
  // The public keys of a valid certificate and of its CA have passed public_key_fault().
  [[nodiscard]] Standing check(X509& certificate, std::optional<Time> at) const;

  // The CA that signed it, if it is a full CRL. Owned by the Trust.
  [[nodiscard]] const X509* signer_of(X509_CRL& crl) const;

 private:
  struct TrustedCa {
    Certificate certificate;
    Handle<X509_STORE, X509_STORE_free> store;
    X509_CRL* crl = nullptr;  // the newest that this CA signed
    std::optional<std::string> key_fault{};
  };
  [[nodiscard]] Standing check_under(const TrustedCa& ca, X509& certificate, std::optional<Time> at) const;

  std::vector<TrustedCa> authorities_;
  std::vector<Crl> crls_;
};

// Nothing if the CRL has no number.
std::optional<std::int64_t> crl_number(const X509_CRL& crl);

}  // namespace meshcrypt::tools
