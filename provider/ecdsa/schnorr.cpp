#include "provider/ecdsa/schnorr.hpp"

namespace meshcrypt::ecdsa {

std::optional<Scalar> respond(const Curve& curve, const Scalar& key, const Scalar& nonce, const Scalar& challenge) {
  Scalar s = curve.then_wipe_stack([&] { return curve.scalars().multiply_add(challenge, key, nonce); });
  ct::declassify(s);  // it is published, or else dropped together with its nonce
  return s.is_zero().declassify() ? std::nullopt : std::optional{s};
}

std::optional<AffinePoint> commitment_vartime(const Curve& curve, const BasePoint& key, bool negated,
                                              const Scalar& challenge, const Scalar& response) {
  const auto subtracts = ct::Mask::from_bit(negated ? 0 : 1) & ~challenge.is_zero();
  return curve.group().sum_vartime(response, curve.generator(), curve.scalars().negated_if(subtracts, challenge), key);
}

Coordinate make_y_even(const Curve& curve, Scalar& secret) {
  Coordinate x = curve.then_wipe_stack([&] {
    const AffinePoint point = curve.group().multiply(secret, curve.generator());
    secret = curve.scalars().negated_if(ct::Mask::from_bit(point.y.limb[0]), secret);
    return point.x;
  });
  ct::declassify(x);  // it is the public key, or half of the signature
  return x;
}

}  // namespace meshcrypt::ecdsa
