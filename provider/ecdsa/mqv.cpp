#include "provider/ecdsa/mqv.hpp"

namespace meshcrypt::ecdsa {
namespace {

// The low half of x, under a bit that is set.
Scalar associate_value(const Curve& curve, const AffinePoint& p) {
  const std::size_t half = ceil_div(curve.scalars().bits(), 2);
  const Limb top = Limb{1} << (half % limb_bits);
  Scalar value{};
  std::copy_n(p.x.limb.begin(), half / limb_bits, value.limb.begin());
  value.limb[half / limb_bits] = (p.x.limb[half / limb_bits] & (top - 1)) | top;
  return value;
}

}  // namespace

bool agree_by_mqv(const Curve& curve, const Scalar& key, const Scalar& ephemeral_key,
                  const AffinePoint& ephemeral_point, const BasePoint& peer, const BasePoint& peer_ephemeral,
                  MutableBytes secret) {
  const auto theirs = curve.group().sum_vartime(Scalar::from_limb(1), peer_ephemeral,
                                                associate_value(curve, peer_ephemeral.point), peer);
  ct::Secret<Scalar> ours;
  curve.then_wipe_stack(
      [&] { ours = curve.scalars().multiply_add(associate_value(curve, ephemeral_point), key, ephemeral_key); });
  if (!theirs || ours.is_zero().declassify()) return false;  // the peer would see that failure too
  curve.agree(ours, {*theirs}, true, secret);
  return true;
}

}  // namespace meshcrypt::ecdsa
