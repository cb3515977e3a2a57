// Implicit certificates by ECQV, in any group (SEC 4). A certificate holds a point P, and its digest gives e. With the
// CA's key A, the subject's public key is e P + A.
#pragma once

#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::ecdsa {

// The digest's leftmost bits, one fewer than the order has. Nothing if they are all zero.
std::optional<Scalar> certificate_scalar(const Curve& curve, Bytes digest);

// For the CA: P, from the request's point and a nonce, unless it is infinity; and then the reply r.
std::optional<AffinePoint> reconstruction_point(const Curve& curve, const BasePoint& request, const Scalar& nonce);
Scalar reconstruction_value(const Curve& curve, const Scalar& ca_key, const Scalar& nonce, const Scalar& e);

// For anybody: the public key, unless it is infinity.
std::optional<AffinePoint> reconstruct_public_vartime(const Curve& curve, const BasePoint& p, const Scalar& e,
                                                      const BasePoint& ca);

// For the subject: the private key, from that of the request. Returns whether it belongs to `point`.
[[nodiscard]] bool reconstruct_private(const Curve& curve, const Scalar& request_key, const Scalar& e, const Scalar& r,
                                       const AffinePoint& point, Scalar& key);

}  // namespace meshcrypt::ecdsa
