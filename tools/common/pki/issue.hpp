// Makes certificates and CRLs in memory. Policy (unique names, lifetimes, key strength) is the caller's.
#pragma once

#include "tools/common/pki/identity.hpp"

namespace meshcrypt::tools {

struct Terms {
  Time not_before;
  Time not_after;
  const ASN1_INTEGER* serial = nullptr;  // null for 126 random bits
  const X509_NAME* subject = nullptr;    // null for CN=name
};

// Self-signed, and good for signing nodes in `networks` and CRLs.
Certificate make_ca_certificate(std::string_view name, const std::vector<Prefix>& networks, EVP_PKEY& key,
                                const Terms& terms);

// Needs only the public half of `key`.
Certificate make_node_certificate(const Identity& identity, EVP_PKEY& key, const Terms& terms, X509& ca,
                                  EVP_PKEY& ca_key);

struct Revoked {
  const ASN1_INTEGER* serial;
  Time time;
  int reason;  // one of OpenSSL's CRL_REASON_ codes
};

Crl make_crl(std::int64_t number, Time start, Time next_update, std::span<const Revoked> revoked, X509& ca,
             EVP_PKEY& ca_key);

}  // namespace meshcrypt::tools
