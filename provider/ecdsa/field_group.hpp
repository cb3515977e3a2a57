// Group, for the curves over one BinaryField.
#pragma once

#include "provider/ecdsa/group.hpp"
#include "provider/ecdsa/public_multiply.hpp"
#include "provider/ecdsa/secret_multiply.hpp"

namespace meshcrypt::ecdsa {

template <class F>
class FieldGroup final : public Group {
 public:
  FieldGroup(const CurveParameters& curve, const Scalars& scalars)
      : curve_(curve),
        scalars_(scalars),
        a_(F::from_uint(Coordinate::from_hex(curve.a))),
        b_(F::from_uint(Coordinate::from_hex(curve.b))),
        equation_(curve) {}

  [[nodiscard]] bool is_on_curve(const AffinePoint& p) const override {
    const F x = F::from_uint(p.x);
    const F y = F::from_uint(p.y);
    return is_zero((x + y) * y + (x + a_) * x.squared() + b_);
  }

  // The 2-part of the group is cyclic, so the points of odd order are those that can be halved once (cofactor 2) or
  // twice (cofactor 4). A point can be halved if Tr(x) = Tr(a). With a = 0 its half then can be if Tr(y + x H(x)) = 0,
  // where H is the half-trace; and Tr(x H(x)) sums the products of all pairs of conjugates of x.
  [[nodiscard]] bool is_in_subgroup(const AffinePoint& p) const override {
    const F x = F::from_uint(p.x);
    if ((x + a_).trace_vartime() != 0) return false;
    return curve_.cofactor == 2 || F::from_uint(p.y).trace_vartime() == x.second_trace_vartime();
  }

  [[nodiscard]] bool compression_bit(const AffinePoint& p) const override {
    return (F::from_uint(p.y) * F::from_uint(p.x).inverse()).constant_term() != 0;
  }

  // z = y/x solves z^2 + z = x + a + b/x^2.
  [[nodiscard]] std::optional<AffinePoint> decompress(const Coordinate& encoded_x, bool bit) const override {
    const F x = F::from_uint(encoded_x);
    if (is_zero(x)) return AffinePoint{encoded_x, to_coordinate(equation_.root_b)};
    const F right = x + a_ + (equation_.root_b * x.inverse()).squared();
    if (right.trace_vartime() != 0) return std::nullopt;
    const F z = right.half_trace();
    return AffinePoint{encoded_x, to_coordinate(x * ((z.constant_term() != 0) == bit ? z : z + F::one()))};
  }

  [[nodiscard]] AffinePoint multiply(const Scalar& k, const BasePoint& p) const override {
    const Point<F> result = product(k, p);
    return equation_.to_affine(result.normalised(result.z.inverse()));
  }

  // Trying each of the few field elements that are r modulo n is cheaper than an inversion.
  [[nodiscard]] bool sum_matches_vartime(const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q,
                                         const Scalar& r) const override {
    const Point<F> sum = PublicSum<F>{curve_, scalars_, equation_}.sum_vartime(u, p, v, q);
    if (is_zero(sum.z)) return false;
    for (Coordinate x = r; x.bit_length_vartime() <= F::degree; x = x + scalars_.order()) {
      if (is_zero(F::from_uint(x) * sum.z + sum.x)) return true;
    }
    return false;
  }

 private:
  static bool is_zero(const F& public_value) { return public_value.is_zero().declassify(); }

  [[nodiscard]] Point<F> product(const Scalar& k, const BasePoint& p) const {
    const auto* table = p.comb.use<TableEntry<F>>(Comb<F>::size(scalars_), [&](std::span<TableEntry<F>> entries) {
      return Comb<F>::fill(Point<F>::from(equation_.from_affine(p.point)), equation_, entries);
    });
    if (table != nullptr) return Comb<F>::multiply(k, table, scalars_, equation_);
    const NormalPoint<F> base = equation_.from_affine(p.point);
    return curve_.is_koblitz() ? tau_multiply(k, base, curve_.mu(), scalars_, equation_)
                               : ladder(k, base, equation_.root_b, scalars_);
  }

  const CurveParameters& curve_;
  const Scalars& scalars_;
  F a_;
  F b_;
  Equation<F> equation_;
};

template <class Kernel>
std::unique_ptr<Group> make_field_group(const CurveParameters& curve, const Scalars& scalars) {
  return for_field<std::unique_ptr<Group>>(curve.degree, [&]<gf2x::Modulus M>() {
    return std::make_unique<FieldGroup<BinaryField<Kernel, M>>>(curve, scalars);
  });
}

}  // namespace meshcrypt::ecdsa
