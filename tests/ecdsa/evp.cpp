#include "tests/ecdsa/evp.hpp"

#include <openssl/decoder.h>
#include <openssl/rand.h>

namespace meshcrypt::test {

OSSL_PARAM* Params::get() const {
  list_.clear();
  numbers_.clear();
  for (auto& [name, value] : entries_) {
    if (auto* integer = std::get_if<int>(&value)) {
      list_.push_back(OSSL_PARAM_construct_int(name, integer));
    } else if (auto* text = std::get_if<std::string>(&value)) {
      list_.push_back(OSSL_PARAM_construct_utf8_string(name, text->data(), text->size()));
    } else if (auto* bytes = std::get_if<Buffer>(&value)) {
      bytes->reserve(1);
      list_.push_back(OSSL_PARAM_construct_octet_string(name, bytes->data(), bytes->size()));
    } else {
      const BIGNUM* number = std::get<Bignum>(value).get();
      Buffer& native = numbers_.emplace_back(BN_num_bytes(number) + 1);
      BN_bn2nativepad(number, native.data(), static_cast<int>(native.size()));
      list_.push_back(OSSL_PARAM_construct_BN(name, native.data(), native.size()));
    }
  }
  list_.push_back(OSSL_PARAM_construct_end());
  return list_.data();
}

ScriptedRandom::ScriptedRandom(OSSL_LIB_CTX* library) : library_(library) {
  EXPECT_EQ(RAND_set_DRBG_type(library, "TEST-RAND", nullptr, nullptr, nullptr), 1);
}

void ScriptedRandom::feed(Bytes bytes) const {
  const Params params{{OSSL_RAND_PARAM_TEST_ENTROPY, Buffer{bytes.begin(), bytes.end()}}};
  EXPECT_EQ(EVP_RAND_CTX_set_params(RAND_get0_private(library_), params.get()), 1);
}

Evp::Evp(OSSL_LIB_CTX* library) : library_(library), provider_(library == stock_library() ? "default" : "meshcrypt") {}

void Evp::expect_our_provider(const OSSL_PROVIDER* provider) const { EXPECT_EQ(name_of(provider), provider_); }

Pkey Evp::run_generator(const PkeyContext& context, const Params& params) const {
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_keygen_init(context.get()) == 1 && EVP_PKEY_CTX_set_params(context.get(), params.get()) == 1 &&
      EVP_PKEY_generate(context.get(), &key) == 1) {
    expect_our_provider(EVP_PKEY_get0_provider(key));
  }
  return Pkey{key};
}

Pkey Evp::generate(const Params& params) const {
  return run_generator(PkeyContext{EVP_PKEY_CTX_new_from_name(library_, "EC", nullptr)}, params);
}

Pkey Evp::generate_like(EVP_PKEY* model) const {
  return run_generator(PkeyContext{EVP_PKEY_CTX_new_from_pkey(library_, model, nullptr)}, {});
}

Pkey Evp::import(OSSL_PARAM* params, int selection) const {
  const PkeyContext context{EVP_PKEY_CTX_new_from_name(library_, "EC", nullptr)};
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata_init(context.get()) == 1 && EVP_PKEY_fromdata(context.get(), &key, selection, params) == 1) {
    expect_our_provider(EVP_PKEY_get0_provider(key));
  }
  return Pkey{key};
}

Pkey Evp::import_public(const char* curve, const Buffer& point) const {
  return import(Params{{OSSL_PKEY_PARAM_GROUP_NAME, curve}, {OSSL_PKEY_PARAM_PUB_KEY, point}}.get());
}

Pkey Evp::import_private(const char* curve, const Bignum& scalar) const {
  return import(Params{{OSSL_PKEY_PARAM_GROUP_NAME, curve}, {OSSL_PKEY_PARAM_PRIV_KEY, scalar}}.get());
}

Pkey Evp::copy(const Pkey& key) const {
  OSSL_PARAM* params = nullptr;
  EXPECT_EQ(EVP_PKEY_todata(key.get(), EVP_PKEY_KEYPAIR, &params), 1);
  return import(Handle<OSSL_PARAM, OSSL_PARAM_free>{params}.get());
}

Pkey Evp::decode(Bytes input, int selection) const {
  EVP_PKEY* key = nullptr;
  const Handle<OSSL_DECODER_CTX, OSSL_DECODER_CTX_free> decoder{
      OSSL_DECODER_CTX_new_for_pkey(&key, nullptr, nullptr, "EC", selection, library_, nullptr)};
  const std::uint8_t* data = input.data();
  std::size_t size = input.size();
  OSSL_DECODER_from_data(decoder.get(), &data, &size);
  return Pkey{key};
}

PkeyContext Evp::start(int (*init)(EVP_PKEY_CTX*, const OSSL_PARAM*), const Pkey& key, const Params& params) const {
  PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library_, key.get(), nullptr)};
  if (!context || init(context.get(), params.get()) != 1) return nullptr;
  expect_our_provider(EVP_PKEY_CTX_get0_provider(context.get()));
  return context;
}

std::optional<Buffer> sign_with(const PkeyContext& context, Bytes digest) {
  if (!context) return std::nullopt;
  return output_of([&](std::uint8_t* out, std::size_t* size) {
    return EVP_PKEY_sign(context.get(), out, size, digest.data(), digest.size());
  });
}

std::optional<Buffer> Evp::sign(const Pkey& key, Bytes digest, const Params& params) const {
  return sign_with(start(EVP_PKEY_sign_init_ex, key, params), digest);
}

bool Evp::verify(const Pkey& key, Bytes digest, Bytes signature, const Params& params) const {
  const PkeyContext context = start(EVP_PKEY_verify_init_ex, key, params);
  return context &&
         EVP_PKEY_verify(context.get(), signature.data(), signature.size(), digest.data(), digest.size()) == 1;
}

std::optional<Buffer> Evp::sign_message(const Pkey& key, const char* hash, Bytes message, const Params& params) const {
  const DigestContext context{EVP_MD_CTX_new()};
  EVP_PKEY_CTX* inner = nullptr;
  if (EVP_DigestSignInit_ex(context.get(), &inner, hash, library_, nullptr, key.get(), params.get()) != 1)
    return std::nullopt;
  expect_our_provider(EVP_PKEY_CTX_get0_provider(inner));
  return output_of([&](std::uint8_t* out, std::size_t* size) {
    return EVP_DigestSign(context.get(), out, size, message.data(), message.size());
  });
}

bool Evp::verify_message(const Pkey& key, const char* hash, Bytes message, Bytes signature,
                         const Params& params) const {
  const DigestContext context{EVP_MD_CTX_new()};
  EVP_PKEY_CTX* inner = nullptr;
  if (EVP_DigestVerifyInit_ex(context.get(), &inner, hash, library_, nullptr, key.get(), params.get()) != 1)
    return false;
  expect_our_provider(EVP_PKEY_CTX_get0_provider(inner));
  return EVP_DigestVerify(context.get(), signature.data(), signature.size(), message.data(), message.size()) == 1;
}

std::optional<Buffer> Evp::derive(const Pkey& key, const Pkey& peer, const Params& params, bool validate_peer) const {
  const PkeyContext context = start(EVP_PKEY_derive_init_ex, key, params);
  if (!context || EVP_PKEY_derive_set_peer_ex(context.get(), peer.get(), validate_peer ? 1 : 0) != 1)
    return std::nullopt;
  return output_of([&](std::uint8_t* out, std::size_t* size) { return EVP_PKEY_derive(context.get(), out, size); });
}

bool Evp::check(int (*checker)(EVP_PKEY_CTX*), const Pkey& key) const {
  return checker(PkeyContext{EVP_PKEY_CTX_new_from_pkey(library_, key.get(), nullptr)}.get()) == 1;
}

Buffer octets(const Pkey& key, const char* name) {
  Buffer out(256);
  std::size_t size = 0;
  out.resize(EVP_PKEY_get_octet_string_param(key.get(), name, out.data(), out.size(), &size) == 1 ? size : 0);
  return out;
}

Buffer compressed_point(const Pkey& key) {
  const Pkey copy{EVP_PKEY_dup(key.get())};
  EVP_PKEY_set_utf8_string_param(copy.get(), OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "compressed");
  return octets(copy, OSSL_PKEY_PARAM_PUB_KEY);
}

Bignum private_scalar(const Pkey& key) {
  Bignum scalar;
  BIGNUM* into = scalar.get();
  EXPECT_EQ(EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &into), 1);
  return scalar;
}

Buffer context_param(const PkeyContext& context, const char* name, unsigned type) {
  Buffer out(256);
  OSSL_PARAM request[] = {{name, type, out.data(), out.size(), OSSL_PARAM_UNMODIFIED}, OSSL_PARAM_END};
  const bool given = EVP_PKEY_CTX_get_params(context.get(), request) == 1 && OSSL_PARAM_modified(request) == 1;
  out.resize(given ? request->return_size : 0);
  return out;
}

testing::AssertionResult errors_mention(const std::string& cause) {
  const std::string errors = take_errors();
  if (errors.find(cause) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no '" << cause << "' in the errors:\n" << errors;
}

}  // namespace meshcrypt::test
