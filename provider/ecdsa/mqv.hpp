// Key agreement by MQV, in any group (SEC 1, 3.4).
#pragma once

#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::ecdsa {

// Writes the field_bytes() of the shared point's x, or returns false if that point is infinity. `ephemeral_point` is
// that of our ephemeral key. A side that has no ephemeral key gives its static one again.
[[nodiscard]] bool agree_by_mqv(const Curve& curve, const Scalar& key, const Scalar& ephemeral_key,
                                const AffinePoint& ephemeral_point, const BasePoint& peer,
                                const BasePoint& peer_ephemeral, MutableBytes secret);

}  // namespace meshcrypt::ecdsa
