// Signature keys: their names, their making, their validity and their strength.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tools/common/pki/openssl.hpp"

namespace meshcrypt::tools {

inline constexpr int min_security_bits = 112;

// The algorithm is, in any letter case: a curve by OpenSSL's or NIST's name, xtr170, xtr512, ntrusign127, ntrusign439,
// bls12381-minsig, bls12381-minpk, zss-bls12381, ed25519, ed448, or rsa with an optional size in bits ("rsa2048"). Weak
// keys are made too: see weakness().
Key generate_key(std::string_view algorithm);

// As generate_key() spells it.
std::string algorithm_name(const EVP_PKEY& key);

// Why the key has less than min_security_bits, or nothing if it has that many.
std::optional<std::string> weakness(const EVP_PKEY& key);

// "public key is invalid...", or nothing if it is valid. OpenSSL verifies under a key that it has never checked, and
// under the point at infinity anyone can sign. Null stands for a key that no decoder took. Empties OpenSSL's error
// stack.
std::optional<std::string> public_key_fault(EVP_PKEY* key);

// Throws "HOLDER: its public key is invalid..." unless it is valid.
EVP_PKEY& require_public_key(EVP_PKEY* key, const std::string& holder);

// The hash that matches the key's strength, or null where the scheme chooses its own.
const EVP_MD* signing_digest(const EVP_PKEY& key);

}  // namespace meshcrypt::tools
