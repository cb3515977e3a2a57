// Issuing an implicit certificate. The message is its draft, which holds the request's point, and the "signature" is
// the certificate and then the reply r.
#include <meshcrypt.h>

#include "provider/ecdsa/ecqv.hpp"
#include "provider/ecdsa/evp/implicit_key.hpp"
#include "provider/ecdsa/evp/signature_scheme.hpp"

namespace meshcrypt::ecdsa {
namespace {

// EVP_DigestSign() asks for the size before it shows the draft.
std::size_t size_of_reply(const SigningState& state, std::size_t draft_size) {
  return (draft_size == 0 ? max_certificate_size : draft_size) + state.curve().scalars().bytes();
}

std::optional<std::size_t> issue(SigningState& state, const Scalar& key, Bytes draft, MutableBytes out) {
  const Curve& curve = state.curve();
  const std::size_t offset = state.options.certificate_offset;
  const auto request = point_in_certificate(state.provider, curve, draft, offset);
  if (!request) return std::nullopt;
  const auto certificate = out.first(draft.size());
  const auto reply = out.subspan(draft.size());
  std::memmove(certificate.data(), draft.data(), draft.size());
  Scalar::from_limb(offset).to_bytes(reply);  // so that the nonce depends on it too
  ct::Secret<Scalar> nonce;
  for (;;) {
    if (!state.draw_nonce(MESHCRYPT_SCHEME_ECQV, out, nonce)) return std::nullopt;
    const auto p = reconstruction_point(curve, {*request}, nonce);
    if (!p) continue;
    Curve::PointBuffer point;
    MessageDigest::Buffer buffer;
    std::ranges::copy(curve.encode_point(*p, point, PointForm::compressed), &certificate[offset]);
    const auto digest = state.digest.hash({certificate}, buffer);
    if (!digest) return std::nullopt;
    const auto e = certificate_scalar(curve, *digest);
    if (!e) continue;
    reconstruction_value(curve, key, nonce, *e).to_bytes(reply);
    return out.size();
  }
}

bool refuse_to_verify(SigningState& state, const BasePoint& /*key*/, Bytes /*draft*/, Bytes /*reply*/) {
  return state.provider.fail(
      Reason::wrong_state, "an implicit certificate cannot be verified: reconstruct its key with EVP_PKEY_fromdata()");
}

}  // namespace

constinit const SignatureScheme ecqv_scheme{MESHCRYPT_SCHEME_ECQV, size_of_reply, issue, refuse_to_verify};

}  // namespace meshcrypt::ecdsa
