// New keys, others' public keys, and passphrases.
#pragma once

#include <optional>

#include "tools/certgen/options.hpp"
#include "tools/certgen/outputs.hpp"
#include "tools/common/pki/openssl.hpp"

namespace meshcrypt::certgen {

// Refuses a weak key, or under --allow-insecure warns of it.
void check_strength(const EVP_PKEY& key, const Options& options, Report& report);

// An empty algorithm is the default one. The key has passed check_strength().
Key make_key(const std::string& algorithm, const Options& options, Report& report);

// A request whose key is valid and has signed it.
Request read_checked_request(const std::string& path);

// From --passphrase-file or --encrypt, if either was given.
std::optional<Secret> passphrase_for_new_keys(const Options& options);

// PKCS#8
Secret key_to_pem(const EVP_PKEY& key, const std::optional<Secret>& passphrase);

std::string der_to_pem(const char* label, std::string_view der);

// Whether the file is this one object, as DER or as PEM, so that replacing it loses nothing else.
bool holds_only(const std::string& path, const char* label, std::string_view der);

// For a key that no record lists. It writes both files, whose paths have been claimed, and then keeps all that was
// made.
void write_key_and_companion(const EVP_PKEY& key, const std::string& key_path, const FileToWrite& companion,
                             NewPaths& made, const Options& options, Report& report);

// These two ask for the passphrase if one is needed and no file gives it. The first takes the key that the options
// --ROLE-key and --ROLE-passphrase-file tell of, or else that at `usual_path`.
Key read_issuing_key(const Options& options, const std::string& usual_path, const std::string& role);
Key read_ca_key(const Options& options, const X509& ca);

}  // namespace meshcrypt::certgen
