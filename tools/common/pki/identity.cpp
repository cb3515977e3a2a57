#include "tools/common/pki/identity.hpp"

#include <fmt/core.h>
#include <openssl/x509v3.h>

#include <bit>
#include <vector>

#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

using Oid = Handle<ASN1_OBJECT, ASN1_OBJECT_free>;
using GeneralName = Handle<GENERAL_NAME, GENERAL_NAME_free>;
using GeneralNames = Handle<GENERAL_NAMES, GENERAL_NAMES_free>;
using KeyUsages = Handle<EXTENDED_KEY_USAGE, EXTENDED_KEY_USAGE_free>;
using NameConstraints = Handle<NAME_CONSTRAINTS, NAME_CONSTRAINTS_free>;

constexpr std::string_view building = "build a certificate extension";

enum class MeshOid { access_point = 1, name = 2, account = 3, subnet = 4 };

std::string oid_text(MeshOid which) {
  return fmt::format("1.2.840.113556.1.8000.2554.38615.4957.15606.17535.47535.7047817.7188320.3.{}",
                     static_cast<int>(which));
}

Oid oid(MeshOid which) { return Oid{require(OBJ_txt2obj(oid_text(which).c_str(), 1), "make an object identifier")}; }

template <class Owner>
Owner extension(const X509& certificate, int nid) {
  return Owner{static_cast<typename Owner::pointer>(X509_get_ext_d2i(&certificate, nid, nullptr, nullptr))};
}

std::span<const std::uint8_t> bytes_of(const ASN1_STRING& string) {
  return {ASN1_STRING_get0_data(&string), static_cast<std::size_t>(ASN1_STRING_length(&string))};
}

std::string utf8_of(const ASN1_STRING& string) {
  unsigned char* utf8 = nullptr;
  const int size = ASN1_STRING_to_UTF8(&utf8, &string);
  if (size < 0) throw Error("a name is malformed");
  std::string text(utf8, utf8 + size);
  OPENSSL_free(utf8);
  return text;
}

std::vector<std::string> read_other_names(const GENERAL_NAMES* names, MeshOid which, std::size_t most) {
  const Oid wanted = oid(which);
  std::vector<std::string> found;
  for (int i = 0; i < sk_GENERAL_NAME_num(names); ++i) {
    ASN1_OBJECT* type = nullptr;
    ASN1_TYPE* value = nullptr;
    if (GENERAL_NAME_get0_otherName(sk_GENERAL_NAME_value(names, i), &type, &value) == 0) continue;
    if (OBJ_cmp(type, wanted.get()) != 0) continue;
    if (found.size() == most || value->type != V_ASN1_UTF8STRING) {
      throw Error("the certificate's name, account or subnet is malformed");
    }
    found.push_back(utf8_of(*value->value.utf8string));
  }
  return found;
}

std::optional<std::string> read_other_name(const GENERAL_NAMES* names, MeshOid which) {
  const std::vector<std::string> found = read_other_names(names, which, 1);
  return found.empty() ? std::nullopt : std::optional{found.front()};
}

void read_addresses(const GENERAL_NAMES* names, Identity& identity) {
  std::vector<std::optional<Address>> found;
  for (int i = 0; i < sk_GENERAL_NAME_num(names); ++i) {
    const GENERAL_NAME& name = *sk_GENERAL_NAME_value(names, i);
    if (name.type == GEN_IPADD) found.push_back(Address::from_bytes(bytes_of(*name.d.iPAddress)));
  }
  const bool is_pair = found.size() == 2 && found[0] && found[1] && found[0]->is_ipv6() != found[1]->is_ipv6();
  if (!is_pair && (found.size() != 1 || !found[0])) {
    throw Error("the certificate is not a node's: it must have one mesh address, or one of each family");
  }
  identity.address = *found[0];
  if (is_pair) identity.second_address = found[1];
}

std::optional<Prefix> prefix_in(const GENERAL_NAME& name) {
  if (name.type != GEN_IPADD) return std::nullopt;
  const auto bytes = bytes_of(*name.d.iPAddress);
  const auto base = Address::from_bytes(bytes.first(bytes.size() / 2));
  const auto mask = Address::from_bytes(bytes.subspan(bytes.size() / 2));
  if (!base || !mask) return std::nullopt;
  unsigned length = 0;
  for (const std::uint8_t byte : mask->bytes()) length += static_cast<unsigned>(std::popcount(byte));
  const Prefix network{base->network(length), length};
  return network.mask() == *mask ? std::optional(network) : std::nullopt;
}

bool has_access_point_role(const X509& certificate) {
  const auto usages = extension<KeyUsages>(certificate, NID_ext_key_usage);
  const Oid role = oid(MeshOid::access_point);
  for (int i = 0; i < sk_ASN1_OBJECT_num(usages.get()); ++i) {
    if (OBJ_cmp(sk_ASN1_OBJECT_value(usages.get(), i), role.get()) == 0) return true;
  }
  return false;
}

// Each new object goes straight to an owner, so that nothing leaks if a later step fails.
GENERAL_NAME& append_name(GENERAL_NAMES& names) {
  GeneralName name{require(GENERAL_NAME_new(), building)};
  require(sk_GENERAL_NAME_push(&names, name.get()), building);
  return *name.release();
}

void set_other_name(GENERAL_NAME& name, MeshOid which, std::string_view text) {
  GENERAL_NAME_set0_value(&name, GEN_OTHERNAME, require(OTHERNAME_new(), building));
  OTHERNAME& other = *name.d.otherName;
  other.type_id = oid(which).release();
  ASN1_TYPE_set(other.value, V_ASN1_UTF8STRING, require(ASN1_UTF8STRING_new(), building));
  require(ASN1_STRING_set(other.value->value.utf8string, text.data(), static_cast<int>(text.size())), building);
}

}  // namespace

void add_extension(X509& certificate, int nid, const std::string& value) {
  X509V3_CTX context{};
  X509V3_set_ctx(&context, nullptr, &certificate, nullptr, nullptr, 0);
  const Extension made{require(X509V3_EXT_nconf_nid(nullptr, &context, nid, value.c_str()), building)};
  require(X509_add_ext(&certificate, made.get(), -1), building);
}

void check_name(std::string_view what, std::string_view text) {
  const auto refuse = [&](const std::string& fault) {
    throw Error(fmt::format("the {} {} {}", what, in_quotes(text), fault));
  };
  const std::optional<std::size_t> length = utf8_length(text);
  if (text.empty()) throw Error("the " + std::string(what) + " is empty");
  if (!length) refuse("is not UTF-8");
  if (*length > max_name_characters) refuse(fmt::format("is longer than {} characters", max_name_characters));
  if (printable(text) != text) refuse("has a control character");
  if (trim(text) != text) refuse("starts or ends with a space");
}

Identity read_identity(const X509& certificate) {
  const auto names = extension<GeneralNames>(certificate, NID_subject_alt_name);
  Identity identity;
  read_addresses(names.get(), identity);
  for (const std::string& subnet : read_other_names(names.get(), MeshOid::subnet, max_subnets)) {
    identity.subnets.push_back(Prefix::parse(subnet));
  }
  identity.name =
      read_other_name(names.get(), MeshOid::name).value_or(common_name(*X509_get_subject_name(&certificate)));
  identity.account = read_other_name(names.get(), MeshOid::account).value_or(identity.name);
  identity.access_point = has_access_point_role(certificate);
  check_name("certificate's name", identity.name);
  check_name("certificate's account", identity.account);
  return identity;
}

void write_identity(X509& certificate, const Identity& identity) {
  const X509_NAME& subject = *X509_get_subject_name(&certificate);
  const GeneralNames names{require(GENERAL_NAMES_new(), building)};
  for (const std::string& address : texts_of(identity.addresses())) {
    require(a2i_GENERAL_NAME(&append_name(*names), nullptr, nullptr, GEN_IPADD, address.c_str(), 0), building);
  }
  for (const Prefix& subnet : identity.subnets)
    set_other_name(append_name(*names), MeshOid::subnet, subnet.to_string());
  if (identity.name != common_name(subject)) set_other_name(append_name(*names), MeshOid::name, identity.name);
  if (identity.account != identity.name) set_other_name(append_name(*names), MeshOid::account, identity.account);
  require(X509_add1_ext_i2d(&certificate, NID_subject_alt_name, names.get(), 0, X509V3_ADD_DEFAULT), building);
  // An extended key usage forbids whatever it does not list, so TLS is listed too.
  if (identity.access_point)
    add_extension(certificate, NID_ext_key_usage, "serverAuth,clientAuth," + oid_text(MeshOid::access_point));
}

std::vector<Prefix> read_networks(const X509& ca) {
  const auto constraints = extension<NameConstraints>(ca, NID_name_constraints);
  std::vector<Prefix> networks;
  for (int i = 0; constraints && i < sk_GENERAL_SUBTREE_num(constraints->permittedSubtrees); ++i) {
    const auto network = prefix_in(*sk_GENERAL_SUBTREE_value(constraints->permittedSubtrees, i)->base);
    if (!network || i > 1 || (i == 1 && network->base().is_ipv6() == networks[0].base().is_ipv6())) return {};
    networks.push_back(*network);
  }
  return networks;
}

std::string common_name(const X509_NAME& name) {
  const int index = X509_NAME_get_index_by_NID(&name, NID_commonName, -1);
  return index < 0 ? "" : utf8_of(*X509_NAME_ENTRY_get_data(X509_NAME_get_entry(&name, index)));
}

void add_name_attribute(X509_NAME& name, int nid, std::string_view value) {
  require(
      X509_NAME_add_entry_by_NID(&name, nid, MBSTRING_UTF8, byte_data(value), static_cast<int>(value.size()), -1, 0),
      "use " + in_quotes(value) + " as the subject's " + OBJ_nid2sn(nid));
}

Subject subject_named(std::string_view name) {
  Subject subject{require(X509_NAME_new(), "make a subject")};
  add_name_attribute(*subject, NID_commonName, name);
  return subject;
}

std::string serial_text(const ASN1_INTEGER& serial) {
  const auto bytes = bytes_of(serial);
  const std::string hex = to_hex(std::string(bytes.begin(), bytes.end()));
  return ASN1_STRING_type(&serial) == V_ASN1_NEG_INTEGER ? '-' + hex : hex;
}

Time from_asn1(const ASN1_TIME& time) {
  int days = 0;
  int seconds = 0;
  if (ASN1_TIME_diff(&days, &seconds, to_asn1(Time{}).get(), &time) != 1) throw Error("a date is malformed");
  return Time{Duration{std::int64_t{days} * 86'400 + seconds}};
}

Handle<ASN1_TIME, ASN1_TIME_free> to_asn1(Time time) {
  std::string text = format_time(time);
  std::erase_if(text, [](char c) { return c == '-' || c == ':' || c == 'T'; });
  Handle<ASN1_TIME, ASN1_TIME_free> result{require(ASN1_TIME_new(), "encode a time")};
  require(ASN1_TIME_set_string_X509(result.get(), text.c_str()), "encode a time");
  return result;
}

}  // namespace meshcrypt::tools
