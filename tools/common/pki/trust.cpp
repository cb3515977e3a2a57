#include "tools/common/pki/trust.hpp"

#include <openssl/err.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <array>

#include "tools/common/pki/identity.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {
namespace {

std::string subject_of(const X509& certificate) { return in_quotes(common_name(*X509_get_subject_name(&certificate))); }

// A critical extension marks a delta, partial or indirect CRL, which does not tell the whole story.
bool is_full_crl_of(X509_CRL& crl, const X509& ca) {
  return X509_NAME_cmp(X509_CRL_get_issuer(&crl), X509_get_subject_name(&ca)) == 0 &&
         X509_CRL_get_ext_by_critical(&crl, 1, -1) < 0 && X509_CRL_verify(&crl, X509_get0_pubkey(&ca)) == 1;
}

auto recency(const X509_CRL& crl) { return std::pair{crl_number(crl), from_asn1(*X509_CRL_get0_lastUpdate(&crl))}; }

bool names_as_issuer(X509& certificate, X509& ca) {
  const bool self_signed = X509_self_signed(&certificate, 0) == 1;
  const ASN1_OCTET_STRING* wanted =
      self_signed ? X509_get0_subject_key_id(&certificate) : X509_get0_authority_key_id(&certificate);
  const ASN1_OCTET_STRING* key_id = X509_get0_subject_key_id(&ca);
  return X509_NAME_cmp(X509_get_issuer_name(&certificate), X509_get_subject_name(&ca)) == 0 &&
         (wanted == nullptr || key_id == nullptr || ASN1_OCTET_STRING_cmp(wanted, key_id) == 0);
}

// Everything but dates and revocation. OpenSSL takes the time as a time_t, which may end in 2038.
Standing check_path(X509_STORE& store, const X509& ca, X509& certificate) {
  const Handle<X509_STORE_CTX, X509_STORE_CTX_free> context{require(X509_STORE_CTX_new(), "check a certificate")};
  require(X509_STORE_CTX_init(context.get(), &store, &certificate, nullptr), "check a certificate");
  X509_STORE_CTX_set_flags(context.get(),
                           X509_V_FLAG_NO_CHECK_TIME | X509_V_FLAG_PARTIAL_CHAIN | X509_V_FLAG_CHECK_SS_SIGNATURE);
  const bool verified = X509_verify_cert(context.get()) == 1;

  // OpenSSL reports the first fault that it meets, which in an altered certificate is seldom the signature.
  if (!verified && X509_verify(&certificate, X509_get0_pubkey(&ca)) != 1) {
    return {Validity::bad_signature, "bad signature: the certificate was altered, or its CA did not sign it"};
  }
  if (const std::optional<std::string> fault = public_key_fault(X509_get0_pubkey(&certificate))) {
    return {Validity::invalid, "invalid: its " + *fault};
  }
  if (verified) return {};
  const int error = X509_STORE_CTX_get_error(context.get());
  if (error == X509_V_ERR_PERMITTED_VIOLATION)
    return {Validity::invalid, "invalid: its address is outside its CA's network"};
  return {Validity::invalid, std::string("invalid: ") + X509_verify_cert_error_string(error)};
}

Standing check_dates(const X509& certificate, const std::string& whose, Time at) {
  const std::string now = ", and the time is " + format_time(at);
  if (const Time start = not_before(certificate); at < start) {
    const bool clock_unset = at < Time{std::chrono::years{30}};
    return {Validity::not_yet_valid, "not yet valid: " + whose + " starts at " + format_time(start) + now +
                                         (clock_unset ? " (is the clock set?)" : "")};
  }
  if (const Time end = not_after(certificate); at > end) {
    return {Validity::expired, "expired: " + whose + " ended at " + format_time(end) + now};
  }
  return {};
}

}  // namespace

const char* name_of(Validity status) {
  constexpr std::array names{"valid",   "wrong_ca",      "bad_signature", "invalid",  "bad_crl",
                             "revoked", "not_yet_valid", "expired",       "stale_crl"};
  return names.at(static_cast<std::size_t>(status));
}

std::optional<std::int64_t> crl_number(const X509_CRL& crl) {
  const Handle<ASN1_INTEGER, ASN1_INTEGER_free> encoded{
      static_cast<ASN1_INTEGER*>(X509_CRL_get_ext_d2i(&crl, NID_crl_number, nullptr, nullptr))};
  std::int64_t number = 0;
  return encoded && ASN1_INTEGER_get_int64(&number, encoded.get()) == 1 ? std::optional(number) : std::nullopt;
}

Trust::Trust(std::vector<Certificate> cas, std::vector<Crl> crls) : crls_(std::move(crls)) {
  for (Certificate& certificate : cas) {
    if (X509_check_ca(certificate.get()) != 1) {
      throw Error("the trusted certificate " + subject_of(*certificate) + " is not a CA");
    }
    TrustedCa ca{std::move(certificate), {require(X509_STORE_new(), "trust a CA"), {}}};
    require(X509_STORE_add_cert(ca.store.get(), ca.certificate.get()), "trust a CA");
    ca.key_fault = public_key_fault(X509_get0_pubkey(ca.certificate.get()));
    for (const Crl& crl : crls_) {
      if (!ca.key_fault && is_full_crl_of(*crl, *ca.certificate) &&
          (ca.crl == nullptr || recency(*crl) > recency(*ca.crl))) {
        ca.crl = crl.get();
      }
    }
    authorities_.push_back(std::move(ca));
  }
  ERR_clear_error();
}

Standing Trust::check(X509& certificate, std::optional<Time> at) const {
  Standing best{Validity::wrong_ca,
                "wrong CA: its issuer " + in_quotes(common_name(*X509_get_issuer_name(&certificate))) +
                    " is not trusted (a trusted CA of that name has another key, or there is none)"};
  try {
    for (const TrustedCa& ca : authorities_) {
      if (best.status == Validity::valid || !names_as_issuer(certificate, *ca.certificate)) continue;
      Standing standing = check_under(ca, certificate, at);
      standing.ca = ca.certificate.get();
      if (standing.status == Validity::valid || standing.status > best.status) best = std::move(standing);
    }
  } catch (const Error& malformed) {
    best = {Validity::invalid, std::string("invalid: ") + malformed.what()};
  }
  ERR_clear_error();
  return best;
}

const X509* Trust::signer_of(X509_CRL& crl) const {
  const auto signer = std::ranges::find_if(
      authorities_, [&](const TrustedCa& ca) { return !ca.key_fault && is_full_crl_of(crl, *ca.certificate); });
  ERR_clear_error();
  return signer == authorities_.end() ? nullptr : signer->certificate.get();
}

Standing Trust::check_under(const TrustedCa& ca, X509& certificate, std::optional<Time> at) const {
  if (ca.key_fault) return {Validity::invalid, "invalid: its CA's " + *ca.key_fault};
  if (Standing path = check_path(*ca.store, *ca.certificate, certificate); path.status != Validity::valid) return path;
  const std::string its_ca = "its CA " + subject_of(*ca.certificate);

  if (!crls_.empty()) {
    if (ca.crl == nullptr) return {Validity::bad_crl, "bad CRL: none of the CRLs is a full one signed by " + its_ca};
    // By serial number, not by a hash of the certificate: anyone can turn an ECDSA or XTR signature into another.
    X509_REVOKED* entry = nullptr;
    if (X509_CRL_get0_by_serial(ca.crl, &entry, X509_get0_serialNumber(&certificate)) == 1) {
      return {Validity::revoked, "revoked at " + format_time(from_asn1(*X509_REVOKED_get0_revocationDate(entry)))};
    }
  }

  if (!at) return {};
  if (Standing dates = check_dates(certificate, "the certificate", *at); dates.status != Validity::valid) return dates;
  if (Standing dates = check_dates(*ca.certificate, its_ca, *at); dates.status != Validity::valid) return dates;
  const ASN1_TIME* due = ca.crl != nullptr ? X509_CRL_get0_nextUpdate(ca.crl) : nullptr;
  if (due != nullptr && *at > from_asn1(*due)) {
    return {Validity::stale_crl, "stale CRL: the next one was due at " + format_time(from_asn1(*due)) +
                                     ", and the time is " + format_time(*at) + "; `certgen crl` makes one"};
  }
  return {};
}

}  // namespace meshcrypt::tools
