#include "provider/pairing/evp/keys.hpp"

#include <openssl/core_names.h>
#include <openssl/kdf.h>

#include "provider/glue/nonce.hpp"

namespace meshcrypt::pairing {
namespace {

constexpr std::size_t min_seed_size = 32;

// KeyGen of the BLS draft. Its loop for a key of zero would run once in 2^255 seeds, so such a key just fails
// validation.
bool key_from_seed(const Provider& provider, const Curve& curve, Bytes seed, MutableBytes key) {
  if (seed.size() < min_seed_size) {
    return provider.fail(Reason::bad_seed, "a seed needs at least %zu bytes, not %zu", min_seed_size, seed.size());
  }
  ct::Secret<std::array<std::uint8_t, rawkey::Recipe::max_size + 1>> padded;
  std::ranges::copy(seed, padded.begin());
  MessageDigest::Buffer buffer;
  const std::optional<Bytes> salt = MessageDigest{provider}.hash({bytes_of("BLS-SIG-KEYGEN-SALT-")}, buffer);
  ct::Secret<std::array<std::uint8_t, 48>> number;
  constexpr std::array<std::uint8_t, 2> info{0, sizeof number};
  if (!salt || !hkdf_sha256(provider, *salt, Bytes{padded}.first(seed.size() + 1), info, number)) return false;
  curve.reduce(number, key);
  return true;
}

}  // namespace

bool hkdf_sha256(const Provider& provider, Bytes salt, Bytes secret, Bytes info, MutableBytes out) {
  const Handle<EVP_KDF, EVP_KDF_free> hkdf{EVP_KDF_fetch(provider.library(), OSSL_KDF_NAME_HKDF, nullptr)};
  if (!hkdf) return provider.fail(Reason::missing_algorithm, "there is no HKDF; is the default provider loaded too?");
  const Handle<EVP_KDF_CTX, EVP_KDF_CTX_free> context{EVP_KDF_CTX_new(hkdf.get())};
  const auto octets = [](const char* name, Bytes bytes) {
    return OSSL_PARAM_construct_octet_string(name, const_cast<std::uint8_t*>(bytes.data()), bytes.size());
  };
  char digest[] = OSSL_DIGEST_NAME_SHA2_256;
  const OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, digest, 0),
                               octets(OSSL_KDF_PARAM_SALT, salt), octets(OSSL_KDF_PARAM_KEY, secret),
                               octets(OSSL_KDF_PARAM_INFO, info), OSSL_PARAM_END};
  return (context && EVP_KDF_derive(context.get(), out.data(), out.size(), params) == 1) ||
         provider.fail(Reason::libcrypto_failure, "HKDF has failed");
}

template <class G>
bool ScalarKeyType<G>::generate(const rawkey::Recipe& recipe, rawkey::PrivatePart& key) const {
  const Curve* curve = scheme.curve();
  ct::Secret<std::array<std::uint8_t, min_seed_size>> random;
  return curve != nullptr && (recipe.seed || random_secret(provider(), random)) &&
         key_from_seed(provider(), *curve, recipe.seed ? recipe.seed->get() : random, key.resize(scalar_size));
}

template <class G>
bool ScalarKeyType<G>::derive_public_key(Bytes private_key, rawkey::PublicPart& key) const {
  const Curve* curve = scheme.curve();
  if (curve == nullptr) return false;
  // The caller learns whether its key is valid.
  if (!curve->is_private_key(private_key).declassify()) {
    return provider().fail(Reason::bad_key, "this %s key is not from 1 to r - 1", name);
  }
  return attach(*curve, curve->derive_public_key<G>(private_key, key.resize(G::size)), key);
}

template <class G>
bool ScalarKeyType<G>::validate_public_key(rawkey::PublicPart& key) const {
  const Curve* curve = scheme.curve();
  if (curve == nullptr) return false;
  typename G::NormalPoint point;
  if (const Fault fault = curve->group<G>().decode(key.get().first(G::size), point)) {
    return provider().fail(Reason::bad_key, "this %s key is invalid: its point %s", name, fault);
  }
  return attach(*curve, point, key);
}

template <class G>
bool ScalarKeyType<G>::attach(const Curve& curve, const typename G::NormalPoint& point, rawkey::PublicPart& key) const {
  auto* made = new KeyPoint<G>{curve, point};
  key.prepared = rawkey::SharedPrepared{made};
  return made != nullptr || provider().fail(Reason::out_of_memory, "a key of %s", name);
}

template class ScalarKeyType<G1>;
template class ScalarKeyType<G2>;

}  // namespace meshcrypt::pairing
