#include "tools/certgen/describe.hpp"

#include <openssl/x509v3.h>

#include "tools/common/pki/keys.hpp"
#include "tools/common/pki/trust.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

// As --subject takes it.
std::string name_text(const X509_NAME& name) {
  const Bio out{require(BIO_new(BIO_s_mem()), "print a name")};
  X509_NAME_print_ex(out.get(), &name, 0, XN_FLAG_RFC2253 & ~(ASN1_STRFLGS_ESC_MSB | XN_FLAG_DN_REV));
  return std::string(contents(*out));
}

Fields identity_fields(const Identity& node) {
  return {{"name", node.name},
          {"account", node.account},
          {"address", node.address.to_string()},
          {"second_address", node.second_address ? Value{node.second_address->to_string()} : nullptr},
          {"subnets", texts_of(node.subnets)},
          {"access_point", node.access_point}};
}

Fields kind_fields(X509& certificate) {
  const std::string name = common_name(*X509_get_subject_name(&certificate));
  if (X509_check_ca(&certificate) == 1) {
    const std::vector<Prefix> networks = read_networks(certificate);
    const auto network = [&](std::size_t i) { return i < networks.size() ? Value{networks[i].to_string()} : nullptr; };
    return {{"name", name}, {"network", network(0)}, {"second_network", network(1)}, {"kind", "ca"}};
  }
  try {
    Fields fields = identity_fields(read_identity(certificate));
    fields.emplace_back("kind", "node");
    return fields;
  } catch (const Error&) {
    return {{"name", name}, {"kind", "other"}};
  }
}

void add_key_fields(Fields& fields, EVP_PKEY* key) {
  fields.emplace_back("algorithm", key != nullptr ? algorithm_name(*key) : "unknown");
  const std::optional<std::string> fault = public_key_fault(key);
  const std::optional<std::string> why = fault ? "the " + *fault : weakness(*key);
  fields.emplace_back("weakness", why ? Value{*why} : nullptr);
}

}  // namespace

Fields fields_of(const NodeEntry& entry) {
  Fields fields = identity_fields(entry.identity);
  fields.insert(fields.end(), {{"algorithm", entry.algorithm},
                               {"serial", shown_serial(entry.serial)},
                               {"not_before", format_time(entry.not_before)},
                               {"not_after", format_time(entry.not_after)},
                               {"revoked_at", entry.revoked_at ? Value{format_time(*entry.revoked_at)} : nullptr},
                               {"revocation_reason", entry.revoked_at ? Value{entry.reason} : nullptr}});
  return fields;
}

Fields fields_of(X509& certificate) {
  Fields fields = kind_fields(certificate);
  add_key_fields(fields, X509_get0_pubkey(&certificate));
  fields.insert(fields.end(), {{"serial", shown_serial(serial_text(*X509_get0_serialNumber(&certificate)))},
                               {"not_before", format_time(not_before(certificate))},
                               {"not_after", format_time(not_after(certificate))},
                               {"subject", name_text(*X509_get_subject_name(&certificate))},
                               {"issuer", name_text(*X509_get_issuer_name(&certificate))},
                               {"sha256", to_hex(sha256(to_der(i2d_X509, certificate)))}});
  return fields;
}

Fields fields_of(X509_REQ& request) {
  Fields fields{{"name", common_name(*X509_REQ_get_subject_name(&request))}};
  add_key_fields(fields, X509_REQ_get0_pubkey(&request));
  return fields;
}

Fields fields_of(X509_CRL& crl) {
  const STACK_OF(X509_REVOKED)* revoked = X509_CRL_get_REVOKED(&crl);
  const int count = revoked != nullptr ? sk_X509_REVOKED_num(revoked) : 0;
  std::vector<std::string> serials;
  serials.reserve(count);
  for (int i = 0; i < count; ++i) {
    serials.push_back(shown_serial(serial_text(*X509_REVOKED_get0_serialNumber(sk_X509_REVOKED_value(revoked, i)))));
  }
  const std::optional<std::int64_t> number = crl_number(crl);
  const ASN1_TIME* due = X509_CRL_get0_nextUpdate(&crl);
  return {{"issuer", name_text(*X509_CRL_get_issuer(&crl))},
          {"number", number ? Value{*number} : nullptr},
          {"this_update", format_time(from_asn1(*X509_CRL_get0_lastUpdate(&crl)))},
          {"next_update", due != nullptr ? Value{format_time(from_asn1(*due))} : nullptr},
          {"revoked", std::move(serials)}};
}

std::string time_with_distance(Time time, Time now) {
  const std::string distance = format_duration(time - now);
  return format_time(time) + (time >= now ? " (in " + distance + ")" : " (" + distance + " ago)");
}

}  // namespace meshcrypt::certgen
