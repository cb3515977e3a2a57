// Schnorr's signatures in any group. The signer commits to W = k G, and answers the challenge e with s = k + e d. The
// schemes differ in what they hash for e, and in what they publish of W.
#pragma once

#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::ecdsa {

// Nothing if s is zero, which calls for another nonce.
std::optional<Scalar> respond(const Curve& curve, const Scalar& key, const Scalar& nonce, const Scalar& challenge);

// The W that a response answers for: s G - e Q, or with `negated` the same for -Q. Nothing if that is infinity.
std::optional<AffinePoint> commitment_vartime(const Curve& curve, const BasePoint& key, bool negated,
                                              const Scalar& challenge, const Scalar& response);

// For BIP-340, whose points are an x alone: negates the secret if its point's y is odd, and returns that x.
Coordinate make_y_even(const Curve& curve, Scalar& secret);

}  // namespace meshcrypt::ecdsa
