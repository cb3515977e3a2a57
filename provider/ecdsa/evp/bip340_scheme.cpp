// Bitcoin's form of Schnorr's signatures (BIP-340). A point is its x, and stands for the one whose y is even.
#include <meshcrypt.h>

#include "provider/ecdsa/evp/signature_scheme.hpp"
#include "provider/ecdsa/schnorr.hpp"

namespace meshcrypt::ecdsa {
namespace {

constexpr std::size_t word_size = 32;
using Word = std::array<std::uint8_t, word_size>;

Word word_of(const Scalar& number) {
  Word word;
  number.to_bytes(word);
  return word;
}

std::optional<Bytes> tagged_hash(MessageDigest& sha256, std::string_view tag, Bytes a, Bytes b, Bytes c,
                                 MessageDigest::Buffer& buffer) {
  const auto prefix = sha256.hash({{reinterpret_cast<const std::uint8_t*>(tag.data()), tag.size()}}, buffer);
  return prefix ? sha256.hash({*prefix, *prefix, a, b, c}, buffer) : std::nullopt;
}

std::optional<Scalar> challenge_of(SigningState& state, Bytes r, const Coordinate& key_x, Bytes message) {
  MessageDigest::Buffer buffer;
  const auto digest = tagged_hash(state.digest, "BIP0340/challenge", r, word_of(key_x), message, buffer);
  return digest ? std::optional{state.curve().scalars().reduce(*digest)} : std::nullopt;
}

bool draw_bip340_nonce(SigningState& state, Bytes message, Scalar& nonce) {
  ct::Secret<Word> aux;
  if (state.options.aux_rand) {
    aux = *state.options.aux_rand;
  } else if (!random_secret(state.provider, aux)) {
    return false;
  }
  ct::Secret<MessageDigest::Buffer> buffer;
  if (!tagged_hash(state.digest, "BIP0340/aux", aux, {}, {}, buffer)) return false;
  ct::Secret<Word> masked_key;
  state.even_key->scalar.to_bytes(masked_key);
  for (std::size_t i = 0; i < word_size; ++i) masked_key[i] ^= buffer[i];
  const auto drawn =
      tagged_hash(state.digest, "BIP0340/nonce", masked_key, word_of(state.even_key->x), message, buffer);
  if (drawn) state.curve().scalar_from_random(*drawn, nonce);
  return drawn.has_value();
}

bool suits_bip340(const SigningState& state) {
  const EVP_MD* digest = state.digest.algorithm();
  if (!state.curve().parameters().is_named("secp256k1")) {
    return state.provider.fail(Reason::other_domain, "bip340 needs secp256k1, not %s", state.curve().parameters().name);
  }
  return digest == nullptr || EVP_MD_is_a(digest, "SHA2-256") == 1 ||
         state.provider.fail(Reason::digest_not_allowed, "bip340 needs SHA-256, not %s", EVP_MD_get0_name(digest));
}

std::size_t size_of_bip340(const SigningState& /*state*/, std::size_t /*input_size*/) { return 2 * word_size; }

// The public key is computed, since one that was given as an x alone may have the wrong sign.
std::optional<std::size_t> sign_bip340(SigningState& state, const Scalar& key, Bytes message, MutableBytes out) {
  const Curve& curve = state.curve();
  if (!state.even_key) {
    state.even_key.emplace().scalar = key;
    state.even_key->x = make_y_even(curve, state.even_key->scalar);
  }
  ct::Secret<Scalar> nonce;
  if (!draw_bip340_nonce(state, message, nonce)) return std::nullopt;
  const Word r = word_of(make_y_even(curve, nonce));
  const auto e = challenge_of(state, r, state.even_key->x, message);
  if (!e) return std::nullopt;
  std::ranges::copy(r, out.begin());
  respond(curve, state.even_key->scalar, nonce, *e).value_or(Scalar{}).to_bytes(out.last(word_size));
  return out.size();
}

bool verify_bip340(SigningState& state, const BasePoint& key, Bytes message, Bytes signature) {
  const Curve& curve = state.curve();
  if (!state.has_size(signature, 2 * word_size)) return false;
  const Bytes r = signature.first(word_size);
  const Scalar s = Scalar::from_bytes(signature.last(word_size));
  if (!curve.group().is_in_field(Coordinate::from_bytes(r)) || !less(s, curve.scalars().order()).declassify()) {
    return state.provider.fail(Reason::malformed_signature, "r or s is out of range");
  }
  const auto e = challenge_of(state, r, key.point.x, message);
  const auto w = e ? commitment_vartime(curve, key, curve.group().compression_bit(key.point), *e, s) : std::nullopt;
  return w && !curve.group().compression_bit(*w) && std::ranges::equal(word_of(w->x), r);
}

}  // namespace

constinit const SignatureScheme bip340_scheme{MESHCRYPT_SCHEME_BIP340, size_of_bip340, sign_bip340, verify_bip340,
                                              suits_bip340};

}  // namespace meshcrypt::ecdsa
