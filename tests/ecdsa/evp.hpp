// EC operations through EVP, as an application makes them. One that fails gives null, nothing or false, and leaves its
// errors on OpenSSL's stack. Each checks that the provider expected for its library context answered.
#pragma once

#include <openssl/core_names.h>

#include <algorithm>
#include <optional>
#include <variant>

#include "tests/ec/curve_names.hpp"
#include "tests/support/bignum.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {

// An OSSL_PARAM list that owns its values.
class Params {
 public:
  using Value = std::variant<int, std::string, Buffer, Bignum>;
  using Entry = std::pair<const char*, Value>;

  Params(std::initializer_list<Entry> entries = {}) : entries_(entries) {}
  void add(const char* name, Value value) { entries_.emplace_back(name, std::move(value)); }

  // Valid until the next call.
  [[nodiscard]] OSSL_PARAM* get() const;

 private:
  mutable std::vector<Entry> entries_;
  mutable std::vector<Buffer> numbers_;
  mutable std::vector<OSSL_PARAM> list_;
};

// A generator that gives only the bytes that it is fed, and then fails. Call before the context draws any randomness.
class ScriptedRandom {
 public:
  explicit ScriptedRandom(OSSL_LIB_CTX* library);
  void feed(Bytes bytes) const;

 private:
  OSSL_LIB_CTX* library_;
};

class Evp {
 public:
  explicit Evp(OSSL_LIB_CTX* library);

  [[nodiscard]] OSSL_LIB_CTX* library() const { return library_; }

  [[nodiscard]] Pkey generate(const Params& params) const;
  [[nodiscard]] Pkey generate(const char* curve) const { return generate({{OSSL_PKEY_PARAM_GROUP_NAME, curve}}); }
  [[nodiscard]] Pkey generate_like(EVP_PKEY* model) const;
  [[nodiscard]] Pkey import(OSSL_PARAM* params, int selection = EVP_PKEY_KEYPAIR) const;
  [[nodiscard]] Pkey import_public(const char* curve, const Buffer& point) const;
  [[nodiscard]] Pkey import_private(const char* curve, const Bignum& scalar) const;
  [[nodiscard]] Pkey copy(const Pkey& key) const;                   // from any context
  [[nodiscard]] Pkey decode(Bytes input, int selection = 0) const;  // PEM or DER, of any structure
  [[nodiscard]] Pkey read_pem(const std::string& pem) const { return decode(bytes_of(pem)); }

  // Initialised with `init`, such as EVP_PKEY_sign_init_ex.
  [[nodiscard]] PkeyContext start(int (*init)(EVP_PKEY_CTX*, const OSSL_PARAM*), const Pkey& key,
                                  const Params& params = {}) const;

  [[nodiscard]] std::optional<Buffer> sign(const Pkey& key, Bytes digest, const Params& params = {}) const;
  [[nodiscard]] bool verify(const Pkey& key, Bytes digest, Bytes signature, const Params& params = {}) const;
  [[nodiscard]] std::optional<Buffer> sign_message(const Pkey& key, const char* hash, Bytes message,
                                                   const Params& params = {}) const;
  [[nodiscard]] bool verify_message(const Pkey& key, const char* hash, Bytes message, Bytes signature,
                                    const Params& params = {}) const;
  [[nodiscard]] std::optional<Buffer> derive(const Pkey& key, const Pkey& peer, const Params& params = {},
                                             bool validate_peer = true) const;

  // With EVP_PKEY_check or one of its kin.
  [[nodiscard]] bool check(int (*checker)(EVP_PKEY_CTX*), const Pkey& key) const;

 private:
  void expect_our_provider(const OSSL_PROVIDER* provider) const;
  [[nodiscard]] Pkey run_generator(const PkeyContext& context, const Params& params) const;

  OSSL_LIB_CTX* library_;
  std::string provider_;
};

// Empty if the context does not give it.
Buffer context_param(const PkeyContext& context, const char* name, unsigned type = OSSL_PARAM_OCTET_STRING);

std::optional<Buffer> sign_with(const PkeyContext& context, Bytes digest);
Buffer octets(const Pkey& key, const char* name);
Buffer compressed_point(const Pkey& key);
Bignum private_scalar(const Pkey& key);

// Empties the error stack, which must mention `cause`.
testing::AssertionResult errors_mention(const std::string& cause);

class EvpTest : public BackendTest {
 protected:
  [[nodiscard]] static Evp ours() { return Evp{library()}; }
  [[nodiscard]] static Evp stock() { return Evp{stock_library()}; }
};

// For what does not depend on the back end.
class GlueTest : public testing::Test {
 protected:
  void SetUp() override { take_errors(); }
  [[nodiscard]] static Evp ours() { return Evp{meshcrypt_library(fastest_backend())}; }
  [[nodiscard]] static Evp stock() { return Evp{stock_library()}; }
};

}  // namespace meshcrypt::test
