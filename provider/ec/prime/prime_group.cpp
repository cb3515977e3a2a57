// Group, for a curve of prime order over GF(p).
#include "provider/ec/prime/curves.hpp"
#include "provider/ec/prime/multiply.hpp"

namespace meshcrypt::ec::prime {
namespace {

class PrimeGroup final : public Group {
 public:
  PrimeGroup(const CurveParameters& curve, const Scalars& scalars, Field field)
      : curve_(curve, scalars, std::move(field)) {}

  [[nodiscard]] bool is_in_field(const Coordinate& x) const override { return less(x, field_.p()).declassify(); }

  [[nodiscard]] bool is_on_curve(const AffinePoint& p) const override {
    const auto [x, y] = curve_.from_affine(p);
    return field_.equal_vartime(field_.product(y, y), curve_.y_squared(x));
  }

  [[nodiscard]] bool is_in_subgroup(const AffinePoint& /*p*/) const override { return true; }
  [[nodiscard]] bool has_small_order(const AffinePoint& /*p*/) const override { return false; }

  [[nodiscard]] bool compression_bit(const AffinePoint& p) const override { return p.y.bit(0) != 0; }

  // No y is zero, since no point has order 2.
  [[nodiscard]] std::optional<AffinePoint> decompress(const Coordinate& encoded_x, bool bit) const override {
    const Element x = curve_.x_from(encoded_x);
    const auto y = field_.square_root_vartime(curve_.y_squared(x));
    if (!y) return std::nullopt;
    AffinePoint point = curve_.to_affine(NormalPoint{x, *y});
    if (compression_bit(point) != bit) point.y = field_.p() - point.y;
    return point;
  }

  [[nodiscard]] AffinePoint multiply(const Scalar& k, const BasePoint& p) const override {
    const Point product = secret_multiple(curve_, k, p);
    return curve_.to_affine(product, field_.inverse(product.z));
  }

  [[nodiscard]] std::optional<AffinePoint> sum_vartime(const Scalar& u, const BasePoint& p, const Scalar& v,
                                                       const BasePoint& q) const override {
    const Point sum = public_sum_vartime(curve_, u, p, v, q);
    if (field_.is_zero_vartime(sum.z)) return std::nullopt;
    return curve_.to_affine(sum, field_.inverse_vartime(sum.z));
  }

  // Trying r and r + n is cheaper than an inversion.
  [[nodiscard]] bool sum_matches_vartime(const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q,
                                         const Scalar& r) const override {
    const Point sum = public_sum_vartime(curve_, u, p, v, q);
    if (field_.is_zero_vartime(sum.z)) return false;
    const Element zz = field_.product(sum.z, sum.z);
    for (Coordinate x = r; is_in_field(x); x = x + curve_.scalars.order()) {
      if (field_.equal_vartime(field_.product(curve_.x_from(x), zz), sum.x)) return true;
    }
    return false;
  }

 private:
  const Model curve_;
  const Field& field_ = curve_.law.field;
};

}  // namespace

std::unique_ptr<Group> make_group(const CurveParameters& curve, const Scalars& scalars, gfp::Fit* fit,
                                  MakeScalars* make_scalars) {
  auto residues = make_scalars(curve.field.modulus, curve.field.degree);
  return residues ? std::make_unique<PrimeGroup>(curve, scalars, Field{std::move(residues), fit}) : nullptr;
}

}  // namespace meshcrypt::ec::prime
