// ECDSA: its nonces, and its signatures in DER.
#include <meshcrypt.h>

#include "provider/ecdsa/evp/signature_scheme.hpp"
#include "provider/glue/der_signature.hpp"

namespace meshcrypt::ecdsa {
namespace {

using ScalarBuffer = std::array<std::uint8_t, max_bytes>;

std::optional<Signature> sign_scalar(SigningState& state, const Scalar& key, const Scalar& digest) {
  const Curve& curve = state.curve();
  const Scalars& scalars = curve.scalars();
  const bool deterministic = state.options.deterministic;
  Key::ScalarBuffer key_buffer;
  ScalarBuffer digest_buffer;
  const Bytes key_bytes = state.key->encoded_private(key_buffer);
  const auto digest_bytes = std::span{digest_buffer}.first(scalars.bytes());
  digest.to_bytes(digest_bytes);

  DeterministicNonce rfc6979{state.provider};
  if (deterministic && !rfc6979.start(state.digest.algorithm(), state.digest.properties(), key_bytes, digest_bytes)) {
    return std::nullopt;
  }
  const auto group = static_cast<std::uint8_t>(family<EcFamily>(state.provider).index_of(curve.parameters()));
  ct::Secret<std::array<std::uint8_t, max_bytes + HedgedNonce::extra_bytes>> buffer;
  const auto drawn = std::span{buffer}.first(scalars.bytes() + (deterministic ? 0 : HedgedNonce::extra_bytes));
  ct::Secret<Scalar> nonce;
  for (;;) {
    if (deterministic) {
      if (!rfc6979.draw(drawn)) return std::nullopt;
      if (!curve.scalar_from_candidate(drawn, nonce)) continue;
    } else {
      if (!state.hedged.draw(group, {key_bytes, digest_bytes}, drawn)) return std::nullopt;
      curve.scalar_from_random(drawn, nonce);
    }
    if (const auto signature = curve.sign(key, digest, nonce)) return signature;
  }
}

std::size_t largest_ecdsa(const SigningState& state, std::size_t /*input_size*/) {
  return max_der_signature_size(state.curve().scalars().bits());
}

std::optional<std::size_t> sign_ecdsa(SigningState& state, const Scalar& key, Bytes digest, MutableBytes out) {
  const Curve& curve = state.curve();
  const auto signature =
      state.digest.accepts(digest) ? sign_scalar(state, key, curve.digest_scalar(digest)) : std::nullopt;
  if (!signature) return std::nullopt;
  ScalarBuffer r;
  ScalarBuffer s;
  const std::size_t width = curve.scalars().bytes();
  signature->r.to_bytes({r.data(), width});
  signature->s.to_bytes({s.data(), width});
  return encode_der_signature({r.data(), width}, {s.data(), width}, out);
}

bool verify_ecdsa(SigningState& state, const BasePoint& key, Bytes digest, Bytes der) {
  if (!state.digest.accepts(digest)) return false;
  const Curve& curve = state.curve();
  ScalarBuffer r;
  ScalarBuffer s;
  const std::size_t width = curve.scalars().bytes();
  if (const char* fault = decode_der_signature(der, {r.data(), width}, {s.data(), width})) {
    return state.provider.fail(Reason::malformed_signature, "%s", fault);
  }
  const Signature signature{Scalar::from_bytes({r.data(), width}), Scalar::from_bytes({s.data(), width})};
  if (!curve.in_range_vartime(signature))
    return state.provider.fail(Reason::malformed_signature, "r or s is out of range");
  return curve.verify_vartime(key, curve.digest_scalar(digest), signature);
}

}  // namespace

constinit const SignatureScheme ecdsa_scheme{MESHCRYPT_SCHEME_ECDSA, largest_ecdsa, sign_ecdsa, verify_ecdsa};

}  // namespace meshcrypt::ecdsa
