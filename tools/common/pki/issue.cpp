#include "tools/common/pki/issue.hpp"

#include <openssl/bn.h>
#include <openssl/x509v3.h>

#include "tools/common/pki/keys.hpp"

namespace meshcrypt::tools {
namespace {

constexpr std::string_view making = "make a certificate";
constexpr std::string_view making_crl = "make a CRL";

void set_random_serial(X509& certificate) {
  const Handle<BIGNUM, BN_free> number{require(BN_new(), making)};
  require(BN_rand(number.get(), 127, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY), "draw a serial number");
  require(BN_to_ASN1_INTEGER(number.get(), X509_get_serialNumber(&certificate)), making);
}

Certificate start_certificate(std::string_view name, EVP_PKEY& key, const Terms& terms) {
  Certificate certificate{require(X509_new(), making)};
  require(X509_set_version(certificate.get(), X509_VERSION_3), making);
  if (terms.serial != nullptr) {
    require(ASN1_STRING_copy(X509_get_serialNumber(certificate.get()), terms.serial), making);
  } else {
    set_random_serial(*certificate);
  }
  require(
      X509_set_subject_name(certificate.get(), terms.subject != nullptr ? terms.subject : subject_named(name).get()),
      making);
  require(X509_set1_notBefore(certificate.get(), to_asn1(terms.not_before).get()), making);
  require(X509_set1_notAfter(certificate.get(), to_asn1(terms.not_after).get()), making);
  require(X509_set_pubkey(certificate.get(), &key), making);
  add_extension(*certificate, NID_subject_key_identifier, "hash");
  return certificate;
}

void sign(X509& certificate, const X509& ca, EVP_PKEY& ca_key) {
  require(X509_set_issuer_name(&certificate, X509_get_subject_name(&ca)), making);
  require(X509_sign(&certificate, &ca_key, signing_digest(ca_key)), "sign a certificate");
}

// The extension that points from a certificate or CRL to its CA's key.
Extension authority_key_id(X509& ca) {
  X509V3_CTX context{};
  X509V3_set_ctx(&context, &ca, nullptr, nullptr, nullptr, 0);
  return Extension{
      require(X509V3_EXT_nconf_nid(nullptr, &context, NID_authority_key_identifier, "keyid:always"), making)};
}

void add_revoked(X509_CRL& crl, const Revoked& entry) {
  Handle<X509_REVOKED, X509_REVOKED_free> revoked{require(X509_REVOKED_new(), making_crl)};
  // It is copied, and not changed.
  require(X509_REVOKED_set_serialNumber(revoked.get(), const_cast<ASN1_INTEGER*>(entry.serial)), making_crl);
  require(X509_REVOKED_set_revocationDate(revoked.get(), to_asn1(entry.time).get()), making_crl);
  // RFC 5280 wants no reason rather than "unspecified".
  if (entry.reason != CRL_REASON_UNSPECIFIED) {
    const Handle<ASN1_ENUMERATED, ASN1_ENUMERATED_free> reason{require(ASN1_ENUMERATED_new(), making_crl)};
    require(ASN1_ENUMERATED_set(reason.get(), entry.reason), making_crl);
    require(X509_REVOKED_add1_ext_i2d(revoked.get(), NID_crl_reason, reason.get(), 0, X509V3_ADD_DEFAULT), making_crl);
  }
  require(X509_CRL_add0_revoked(&crl, revoked.release()), making_crl);
}

}  // namespace

Certificate make_ca_certificate(std::string_view name, const std::vector<Prefix>& networks, EVP_PKEY& key,
                                const Terms& terms) {
  Certificate ca = start_certificate(name, key, terms);
  add_extension(*ca, NID_basic_constraints, "critical,CA:TRUE,pathlen:0");
  add_extension(*ca, NID_key_usage, "critical,keyCertSign,cRLSign");
  std::string constraints = "critical";
  for (const Prefix& network : networks) {
    constraints += ",permitted;IP:" + network.base().to_string() + '/' + network.mask().to_string();
  }
  add_extension(*ca, NID_name_constraints, constraints);
  sign(*ca, *ca, key);
  return ca;
}

Certificate make_node_certificate(const Identity& identity, EVP_PKEY& key, const Terms& terms, X509& ca,
                                  EVP_PKEY& ca_key) {
  Certificate certificate = start_certificate(identity.name, key, terms);
  require(X509_add_ext(certificate.get(), authority_key_id(ca).get(), -1), making);
  add_extension(*certificate, NID_basic_constraints, "critical,CA:FALSE");
  add_extension(*certificate, NID_key_usage, "critical,digitalSignature");
  write_identity(*certificate, identity);
  sign(*certificate, ca, ca_key);
  return certificate;
}

Crl make_crl(std::int64_t number, Time start, Time next_update, std::span<const Revoked> revoked, X509& ca,
             EVP_PKEY& ca_key) {
  Crl crl{require(X509_CRL_new(), making_crl)};
  require(X509_CRL_set_version(crl.get(), X509_CRL_VERSION_2), making_crl);
  require(X509_CRL_set_issuer_name(crl.get(), X509_get_subject_name(&ca)), making_crl);
  require(X509_CRL_set1_lastUpdate(crl.get(), to_asn1(start).get()), making_crl);
  require(X509_CRL_set1_nextUpdate(crl.get(), to_asn1(next_update).get()), making_crl);
  require(X509_CRL_add_ext(crl.get(), authority_key_id(ca).get(), -1), making_crl);
  const Handle<ASN1_INTEGER, ASN1_INTEGER_free> encoded{require(ASN1_INTEGER_new(), making_crl)};
  require(ASN1_INTEGER_set_int64(encoded.get(), number), making_crl);
  require(X509_CRL_add1_ext_i2d(crl.get(), NID_crl_number, encoded.get(), 0, X509V3_ADD_DEFAULT), making_crl);
  for (const Revoked& entry : revoked) add_revoked(*crl, entry);
  require(X509_CRL_sort(crl.get()), making_crl);
  require(X509_CRL_sign(crl.get(), &ca_key, signing_digest(ca_key)), "sign a CRL");
  return crl;
}

}  // namespace meshcrypt::tools
