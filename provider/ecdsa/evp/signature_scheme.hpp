// The schemes that an ECDSA context can be set to. A function that fails has raised an error, except that a well-formed
// signature that is merely wrong raises none.
#pragma once

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/message_digest.hpp"
#include "provider/glue/nonce.hpp"

namespace meshcrypt::ecdsa {

// What a context gives its scheme to work with.
struct SigningState {
  explicit SigningState(const Provider& owner) : provider(owner), digest(owner), hedged(owner) {}

  [[nodiscard]] const Curve& curve() const { return *key->curve(); }

  // A hedged nonce in (0, n), from the private key and these bytes, that no other scheme, digest or curve will draw.
  [[nodiscard]] bool draw_nonce(const char* scheme, Bytes message, Scalar& nonce);

  // For a scheme whose signatures have one size.
  [[nodiscard]] bool has_size(Bytes signature, std::size_t size) const {
    return signature.size() == size ||
           provider.fail(Reason::malformed_signature, "the signature has %zu bytes, not %zu", signature.size(), size);
  }

  const Provider& provider;
  KeyReference key;
  MessageDigest digest;
  HedgedNonce hedged;

  struct Options {
    bool deterministic = false;
    std::optional<ct::Secret<std::array<std::uint8_t, 32>>> aux_rand;
    std::size_t certificate_offset = 0;
  } options;

  // What BIP-340 makes of the private key, once it has signed with it.
  struct EvenKey {
    ct::Secret<Scalar> scalar;
    Coordinate x;
  };
  std::optional<EvenKey> even_key;
};

// The input is a digest for ECDSA, and for the others the message itself. The digest is settled for those.
struct SignatureScheme {
  const char* name;

  // The most bytes that signing so many can give.
  std::size_t (*largest)(const SigningState& state, std::size_t input_size);

  // `out` has that size. Returns how much of it was written.
  std::optional<std::size_t> (*sign)(SigningState& state, const Scalar& key, Bytes input, MutableBytes out);
  bool (*verify)(SigningState& state, const BasePoint& key, Bytes input, Bytes signature);

  // Whether the key's curve and the digest, if one is chosen, suit the scheme. Null if any do.
  bool (*suits)(const SigningState& state) = nullptr;
};

extern const SignatureScheme ecdsa_scheme, ecsdsa_scheme, ecsdsa_opt_scheme, ecfsdsa_scheme, bip340_scheme, ecqv_scheme;

}  // namespace meshcrypt::ecdsa
