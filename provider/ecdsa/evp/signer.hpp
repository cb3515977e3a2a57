// ECDSA with a key on one of our curves: digests, nonces and encodings. A function that fails has raised an error,
// except that a well-formed signature that is merely wrong raises none.
#pragma once

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/message_digest.hpp"
#include "provider/glue/nonce.hpp"

namespace meshcrypt::ecdsa {

class Signer {
 public:
  explicit Signer(const Provider& provider) : provider_(provider), digest_(provider), hedged_(provider) {}

  [[nodiscard]] MessageDigest& digest() { return digest_; }
  [[nodiscard]] bool copy_from(const Signer& other);

  // A null key keeps the last one. With `hashing`, a message follows, to be hashed with `digest_name`.
  [[nodiscard]] bool start(const Key* key, bool hashing, const char* digest_name, const OSSL_PARAM params[]);

  // With no `out`, these give the largest size.
  [[nodiscard]] bool sign(std::uint8_t* out, std::size_t& size, std::size_t room, Bytes digest);
  [[nodiscard]] bool sign_message(std::uint8_t* out, std::size_t& size, std::size_t room);

  [[nodiscard]] bool verify(Bytes der, Bytes digest) const;
  [[nodiscard]] bool verify_message(Bytes der);

  [[nodiscard]] bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] bool get_params(OSSL_PARAM params[]) const;
  static const OSSL_PARAM settable_params[];
  static const OSSL_PARAM gettable_params[];

 private:
  std::optional<Signature> sign_scalar(const Scalar& key, const Scalar& digest);

  const Provider& provider_;
  KeyReference key_;
  MessageDigest digest_;
  HedgedNonce hedged_;
  bool deterministic_ = false;
};

}  // namespace meshcrypt::ecdsa
