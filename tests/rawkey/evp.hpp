// What an application does with a raw key type, through EVP alone. Failure is a null key or an empty buffer.
#pragma once

#include "tests/support/library.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {

// Those that sign.
inline constexpr std::array raw_key_types{"xtr170",          "xtr512",         "ntrusign127", "ntrusign439",
                                          "bls12381-minsig", "bls12381-minpk", "zss-bls12381"};

Buffer join(std::initializer_list<Buffer> parts);

// The records of tests/SCHEME/known_answers.txt for one key type.
std::vector<Record> known_answers(const std::string& type);

// The key of the type's first known answer, which saves generating one.
Pkey sample_key(OSSL_LIB_CTX* library, const std::string& type);

Pkey generate_key(OSSL_LIB_CTX* library, const std::string& type);
Pkey import_private_key(OSSL_LIB_CTX* library, const std::string& type, Bytes raw);
Pkey import_public_key(OSSL_LIB_CTX* library, const std::string& type, Bytes raw);
Buffer raw_private_key(const Pkey& key);
Buffer raw_public_key(const Pkey& key);

// EVP_DigestSign() and EVP_DigestVerify().
Buffer sign_message(OSSL_LIB_CTX* library, const Pkey& key, Bytes message, const char* digest = nullptr);
bool verify_message(OSSL_LIB_CTX* library, const Pkey& key, Bytes message, Bytes signature,
                    const char* digest = nullptr);

// EVP_PKEY_sign() and EVP_PKEY_verify().
Buffer sign_input(OSSL_LIB_CTX* library, const Pkey& key, Bytes input);
bool verify_input(OSSL_LIB_CTX* library, const Pkey& key, Bytes input, Bytes signature);

inline constexpr const char* passphrase_of_keys = "correct horse";

// The selection is EVP_PKEY_KEYPAIR or EVP_PKEY_PUBLIC_KEY.
Buffer encode_key(const Pkey& key, int selection, const char* format, const char* structure = nullptr,
                  const char* cipher = nullptr);
Pkey decode_key(OSSL_LIB_CTX* library, Bytes encoded, const char* passphrase = passphrase_of_keys);

// Signs `count` distinct messages, each of which must verify, and must not once it is changed.
testing::AssertionResult fresh_signatures_verify(OSSL_LIB_CTX* library, const Pkey& key, int count);

// Empties the error stack, in which meshcrypt must have said this.
testing::AssertionResult raised(std::string_view text);

}  // namespace meshcrypt::test
