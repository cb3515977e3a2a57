// What a certificate says about a mesh. docs/certgen.md gives the encoding.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/common/pki/address.hpp"
#include "tools/common/pki/openssl.hpp"
#include "tools/common/text/time.hpp"

namespace meshcrypt::tools {

// X.509's bound for a common name, so at most 256 bytes.
inline constexpr std::size_t max_name_characters = 64;

// The network's own account, from which all credit is drawn. Only an access point may have it.
inline constexpr std::string_view reserved_account = "operator";

// Of one node. They go into its ticket, which is in many frames.
inline constexpr std::size_t max_subnets = 8;

struct Identity {
  std::string name;
  std::string account;
  Address address;
  bool access_point = false;
  std::optional<Address> second_address{};  // of the other family
  std::vector<Prefix> subnets{};            // the networks behind it

  [[nodiscard]] std::vector<Address> addresses() const {
    return second_address ? std::vector{address, *second_address} : std::vector{address};
  }
  bool operator==(const Identity&) const = default;
};

// Throws unless the text is 1 to 64 printable characters with no space at either end. `what` is "name" or the like.
void check_name(std::string_view what, std::string_view text);

// Throws if the certificate is not a node's. The name and the account have passed check_name(). Checks no signature.
Identity read_identity(const X509& certificate);
// Adds the extensions to a certificate that has its subject already.
void write_identity(X509& certificate, const Identity& identity);

// None unless the CA is constrained to one network, or to one of each family.
std::vector<Prefix> read_networks(const X509& ca);

// `value` is in the syntax of x509v3_config(5), and never holds a user's text.
void add_extension(X509& certificate, int nid, const std::string& value);

// Empty if there is none.
std::string common_name(const X509_NAME& name);
void add_name_attribute(X509_NAME& name, int nid, std::string_view value);
Subject subject_named(std::string_view name);

// Upper-case hexadecimal, as `openssl x509 -serial` prints it.
std::string serial_text(const ASN1_INTEGER& serial);

// These two do not pass through time_t, so they work past 2038 on 32-bit systems.
Time from_asn1(const ASN1_TIME& time);
Handle<ASN1_TIME, ASN1_TIME_free> to_asn1(Time time);

inline Time not_before(const X509& certificate) { return from_asn1(*X509_get0_notBefore(&certificate)); }
inline Time not_after(const X509& certificate) { return from_asn1(*X509_get0_notAfter(&certificate)); }

}  // namespace meshcrypt::tools
