// What an application does with the pairing's algorithms, through EVP alone. Failure is a null key or an empty buffer.
#pragma once

#include <meshcrypt.h>
#include <openssl/kdf.h>

#include <algorithm>

#include "tests/rawkey/evp.hpp"

namespace meshcrypt::test {

inline const char* bls_type(bool is_minsig) { return is_minsig ? MESHCRYPT_KEY_BLS_MINSIG : MESHCRYPT_KEY_BLS_MINPK; }

inline std::vector<Record> pairing_answers(const std::string& kind) {
  static const auto all = read_known_answers("pairing");
  std::vector<Record> records;
  std::ranges::copy_if(all, std::back_inserter(records), [&](const Record& each) { return each.text("Test") == kind; });
  return records;
}

inline OSSL_PARAM octets(const char* name, Bytes bytes) {
  static std::uint8_t none;
  return OSSL_PARAM_construct_octet_string(name, bytes.empty() ? &none : const_cast<std::uint8_t*>(bytes.data()),
                                           bytes.size());
}

inline Pkey generate_with(EVP_PKEY_CTX* made, const char* name, Bytes value) {
  const PkeyContext context{made};
  const OSSL_PARAM params[] = {octets(name, value), OSSL_PARAM_END};
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_keygen_init(made) == 1 && EVP_PKEY_CTX_set_params(made, params) == 1) EVP_PKEY_generate(made, &key);
  return Pkey{key};
}

inline DigestContext start_bls(decltype(EVP_DigestSignInit_ex) init, OSSL_LIB_CTX* library, const Pkey& key,
                               std::string scheme, Bytes cosigners) {
  DigestContext context{EVP_MD_CTX_new()};
  const OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(MESHCRYPT_PARAM_SCHEME, scheme.data(), 0),
                               octets(MESHCRYPT_SIGNATURE_PARAM_COSIGNERS, cosigners), OSSL_PARAM_END};
  if (init(context.get(), nullptr, nullptr, library, MESHCRYPT_QUERY_PREFER, key.get(), params) != 1) context.reset();
  return context;
}

inline Buffer bls_sign(OSSL_LIB_CTX* library, const Pkey& key, const std::string& scheme, Bytes message,
                       Bytes cosigners = {}) {
  const DigestContext context = start_bls(EVP_DigestSignInit_ex, library, key, scheme, cosigners);
  return output_of([&](auto out, std::size_t* size) {
           return context ? EVP_DigestSign(context.get(), out, size, message.data(), message.size()) : 0;
         })
      .value_or(Buffer{});
}

inline bool bls_verify(OSSL_LIB_CTX* library, const Pkey& key, const std::string& scheme, Bytes message,
                       Bytes signature, Bytes cosigners = {}) {
  const DigestContext context = start_bls(EVP_DigestVerifyInit_ex, library, key, scheme, cosigners);
  return context &&
         EVP_DigestVerify(context.get(), signature.data(), signature.size(), message.data(), message.size()) == 1;
}

inline Buffer cosigner(const Buffer& key, const Buffer& message) {
  Buffer length(4);
  store_word<std::endian::big>(length.data(), static_cast<std::uint32_t>(message.size()));
  return join({key, length, message});
}

// Each part is a parameter of its own.
inline Buffer sum_of(OSSL_LIB_CTX* library, std::size_t size, const std::vector<Buffer>& parts) {
  const Handle<EVP_KDF, EVP_KDF_free> sum{EVP_KDF_fetch(library, MESHCRYPT_KDF_BLS_SUM, MESHCRYPT_QUERY_REQUIRE)};
  const Handle<EVP_KDF_CTX, EVP_KDF_CTX_free> context{EVP_KDF_CTX_new(sum.get())};
  std::vector<OSSL_PARAM> params(parts.size() + 1);
  std::ranges::transform(parts, params.begin(), [](Bytes part) { return octets(MESHCRYPT_KDF_PARAM_POINTS, part); });
  Buffer out(size);
  return EVP_KDF_derive(context.get(), out.data(), size, params.data()) == 1 ? out : Buffer{};
}

inline Pkey sok_extract(OSSL_LIB_CTX* library, const Pkey& authority, Bytes identity) {
  return generate_with(EVP_PKEY_CTX_new_from_pkey(library, authority.get(), nullptr), MESHCRYPT_PKEY_PARAM_IDENTITY,
                       identity);
}

// With the peer's key, or if that is null its identity.
inline Buffer sok_agree(OSSL_LIB_CTX* library, const Pkey& key, const Pkey& peer, Bytes identity = {}) {
  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library, key.get(), nullptr)};
  const OSSL_PARAM params[] = {octets(MESHCRYPT_EXCHANGE_PARAM_PEER_IDENTITY, identity), OSSL_PARAM_END};
  if (EVP_PKEY_derive_init(context.get()) != 1) return {};
  if ((peer ? EVP_PKEY_derive_set_peer(context.get(), peer.get()) : EVP_PKEY_CTX_set_params(context.get(), params)) !=
      1) {
    return {};
  }
  return output_of([&](auto out, std::size_t* size) { return EVP_PKEY_derive(context.get(), out, size); })
      .value_or(Buffer{});
}

}  // namespace meshcrypt::test
