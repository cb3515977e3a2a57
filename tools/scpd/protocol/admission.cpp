#include "tools/scpd/protocol/admission.hpp"

#include <openssl/err.h>
#include <openssl/ocsp.h>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/identity.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::Error;

IssuerId name_of_ca(const X509& ca) { return issuer_id(public_key_of(ca)); }

std::set<IssuerId> names_of(const std::vector<tools::Certificate>& cas) {
  std::set<IssuerId> names;
  for (const tools::Certificate& ca : cas) {
    if (X509_get0_pubkey(ca.get())) names.insert(name_of_ca(*ca));
  }
  return names;
}

std::string describe(const X509_REVOKED& entry) {
  const tools::Handle<ASN1_ENUMERATED, ASN1_ENUMERATED_free> reason{
      static_cast<ASN1_ENUMERATED*>(X509_REVOKED_get_ext_d2i(&entry, NID_crl_reason, nullptr, nullptr))};
  const std::string text =
      "revoked at " + tools::format_time(tools::from_asn1(*X509_REVOKED_get0_revocationDate(&entry)));
  return reason ? text + " for " + OCSP_crl_reason_str(ASN1_ENUMERATED_get(reason.get())) : text;
}

}  // namespace

std::string name_and_address(const std::string& name, const Ip& address) {
  return name + " (" + to_string(address) + ")";
}

bool Principal::renews(const Principal& held) const {
  const auto node = [](const Principal& of) {
    return std::tie(of.key, of.name, of.account, of.address, of.access_point);
  };
  return node(*this) == node(held) && certificate != held.certificate &&
         std::tie(not_before, not_after) >= std::tie(held.not_before, held.not_after);
}

std::optional<std::string> Principal::ending(Time now) const {
  if (not_after - now > notice_of_expiry) return std::nullopt;
  return (not_after > now ? "ends at " : "ended at ") + tools::format_time(floor<tools::Duration>(not_after)) +
         (not_after == ca_not_after ? ", with its CA" : "");
}

Admission::Admission(std::vector<tools::Certificate> cas, bool allow_weak_keys)
    : names_(names_of(cas)), cas_(std::move(cas)), allow_weak_keys_(allow_weak_keys) {}

Principal Admission::require(ByteView certificate, std::optional<Time> at) const {
  if (certificate.size() > max_certificate_size) {
    throw Error("the certificate is larger than " + std::to_string(max_certificate_size) + " bytes");
  }
  const tools::Certificate parsed = tools::certificate_from_der(as_text(certificate));
  if (!parsed) throw Error("the certificate is malformed");
  const auto seconds = at ? std::optional{std::chrono::floor<tools::Duration>(*at)} : std::nullopt;
  const tools::Standing standing = cas_.check(*parsed, seconds);
  if (standing.status != tools::Validity::valid) throw Error(standing.reason);

  tools::Identity identity = tools::read_identity(*parsed);
  const std::vector<tools::Prefix> permitted = tools::read_networks(*standing.ca);
  if (permitted.empty()) throw Error("the CA's certificate names no network");
  std::vector<Block> networks;
  for (const tools::Address& address : identity.addresses()) {
    networks.push_back(Block::from(permitted.front().contains(address) ? permitted.front() : permitted.back()));
  }
  Household household;
  if (identity.second_address) household.second_address = ip_from(identity.second_address->bytes());
  for (const tools::Prefix& subnet : identity.subnets) {
    if (!household.subnets.emplace_back(Block::from(subnet)).is_sound()) {
      throw Error("the subnet " + subnet.to_string() + " cannot be routed");
    }
  }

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
          std::move(household),
          std::move(networks),
          tools::not_before(*parsed),
          std::min(tools::not_after(*parsed), tools::not_after(*standing.ca)),
          public_key_of(*parsed),
          certificate_id(name_of_ca(*standing.ca), tools::serial_text(*X509_get0_serialNumber(parsed.get()))),
          tools::common_name(*X509_get_subject_name(standing.ca)),
          tools::not_after(*standing.ca)};
}

std::optional<Principal> Admission::check(ByteView certificate) const {
  try {
    return require(certificate, std::nullopt);
  } catch (const Error&) {
    ERR_clear_error();
    return std::nullopt;
  }
}

CrlRef Admission::check_crl(ByteView der) const try {
  const tools::Crl crl = tools::crl_from_der(as_text(der));
  const X509* ca = crl ? cas_.signer_of(*crl) : nullptr;
  if (!ca) return nullptr;
  const auto list = std::make_shared<RevocationList>();
  list->edition = {name_of_ca(*ca),
                   static_cast<std::uint64_t>(std::max<std::int64_t>(tools::crl_number(*crl).value_or(0), 0)),
                   std::max<Time>(tools::from_asn1(*X509_CRL_get0_lastUpdate(crl.get())), {}),
                   static_cast<std::uint32_t>(der.size())};
  list->bytes = to_bytes(der);
  const STACK_OF(X509_REVOKED)* entries = X509_CRL_get_REVOKED(crl.get());
  for (int i = 0; i < sk_X509_REVOKED_num(entries); ++i) {
    const X509_REVOKED& entry = *sk_X509_REVOKED_value(entries, i);
    const std::string serial = tools::serial_text(*X509_REVOKED_get0_serialNumber(&entry));
    list->entries[certificate_id(list->edition.subject, serial)] = {serial, describe(entry)};
  }
  return list;
} catch (const Error&) {  // a malformed date
  ERR_clear_error();
  return nullptr;
}

}  // namespace meshcrypt::scpd
