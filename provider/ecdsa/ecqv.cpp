#include "provider/ecdsa/ecqv.hpp"

namespace meshcrypt::ecdsa {

std::optional<Scalar> certificate_scalar(const Curve& curve, Bytes digest) {
  const Scalars& scalars = curve.scalars();
  const Scalar e = scalars.leftmost_bits(digest) >> (8 * digest.size() >= scalars.bits() ? 1 : 0);
  return e.is_zero().declassify() ? std::nullopt : std::optional{e};
}

// The nonce's point is no secret: it is the difference of two that are public.
std::optional<AffinePoint> reconstruction_point(const Curve& curve, const BasePoint& request, const Scalar& nonce) {
  const Scalar one = Scalar::from_limb(1);
  return curve.group().sum_vartime(one, request, one, {curve.public_point(nonce)});
}

Scalar reconstruction_value(const Curve& curve, const Scalar& ca_key, const Scalar& nonce, const Scalar& e) {
  Scalar r = curve.then_wipe_stack([&] { return curve.scalars().multiply_add(e, nonce, ca_key); });
  ct::declassify(r);  // it is sent in the clear
  return r;
}

std::optional<AffinePoint> reconstruct_public_vartime(const Curve& curve, const BasePoint& p, const Scalar& e,
                                                      const BasePoint& ca) {
  return curve.group().sum_vartime(e, p, Scalar::from_limb(1), ca);
}

bool reconstruct_private(const Curve& curve, const Scalar& request_key, const Scalar& e, const Scalar& r,
                         const AffinePoint& point, Scalar& key) {
  curve.then_wipe_stack([&] { key = curve.scalars().multiply_add(e, request_key, r); });
  return !key.is_zero().declassify() &&
         curve.public_point(key).equals_vartime(point);  // true of every key that is used
}

}  // namespace meshcrypt::ecdsa
