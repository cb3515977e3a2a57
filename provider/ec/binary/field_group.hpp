// Group, for the curves over one BinaryField.
#pragma once

#include "provider/ec/binary/binary_group.hpp"
#include "provider/ec/binary/public_multiply.hpp"
#include "provider/ec/binary/secret_multiply.hpp"

namespace meshcrypt::ec::binary {

template <class Kernel, FieldPlan Plan>
class FieldGroup final : public BinaryGroup {
  using F = BinaryField<Kernel, Plan.modulus>;

 public:
  FieldGroup(const CurveParameters& curve, const Scalars& scalars)
      : BinaryGroup(curve, scalars, sums), equation_(a_, b_, curve.cofactor == 2, is_koblitz(curve)) {}

  static BinaryGroup* make(const CurveParameters& curve, const Scalars& scalars) {
    return new FieldGroup{curve, scalars};
  }

  [[nodiscard]] bool is_on_curve(const AffinePoint& p) const override {
    const F x = F::from_uint(p.x);
    const F y = F::from_uint(p.y);
    return is_zero((x + y) * y + (x + F::from_uint(a_)) * x.squared() + F::from_uint(b_));
  }

  // The one point of order 2 has x = 0, and those of order 4 have x^4 = b.
  [[nodiscard]] bool has_small_order(const AffinePoint& p) const override {
    const F x = F::from_uint(p.x);
    return is_zero(x) || is_zero(x.squared() + equation_.root_b);
  }

  [[nodiscard]] bool compression_bit(const AffinePoint& p) const override {
    return (F::from_uint(p.y) * F::from_uint(p.x).inverse()).constant_term() != 0;
  }

  // z = y/x solves z^2 + z = x + a + b/x^2.
  [[nodiscard]] std::optional<AffinePoint> decompress(const Coordinate& encoded_x, bool bit) const override {
    const F x = F::from_uint(encoded_x);
    if (is_zero(x)) return AffinePoint{encoded_x, to_coordinate(equation_.root_b)};
    const F right = x + F::from_uint(a_) + (equation_.root_b * x.inverse()).squared();
    if (trace_vartime(to_coordinate(right)) != 0) return std::nullopt;
    const F z = right.half_trace();
    return AffinePoint{encoded_x, to_coordinate(x * ((z.constant_term() != 0) == bit ? z : z + F::one()))};
  }

  [[nodiscard]] AffinePoint multiply(const Scalar& k, const BasePoint& p) const override {
    return to_affine(product(k, p));
  }

  [[nodiscard]] std::optional<AffinePoint> sum_vartime(const Scalar& u, const BasePoint& p, const Scalar& v,
                                                       const BasePoint& q) const override {
    const Point<F> sum = public_sum(u, p, v, q);
    return is_zero(sum.z) ? std::nullopt : std::optional{to_affine(sum)};
  }

  // Trying each of the few field elements that are r modulo n is cheaper than an inversion.
  [[nodiscard]] bool sum_matches_vartime(const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q,
                                         const Scalar& r) const override {
    const Point<F> sum = public_sum(u, p, v, q);
    if (is_zero(sum.z)) return false;
    for (Coordinate x = r; x.bit_length_vartime() <= F::degree; x = x + scalars_.order()) {
      if (is_zero(F::from_uint(x) * sum.z + sum.x)) return true;
    }
    return false;
  }

 private:
  static bool is_zero(const F& public_value) { return public_value.is_zero().declassify(); }

  [[nodiscard, gnu::noinline]] AffinePoint to_affine(const Point<F>& p) const {
    return equation_.to_affine(p.normalised(p.z.inverse()));
  }

  [[nodiscard, gnu::noinline]] Point<F> public_sum(const Scalar& u, const BasePoint& p, const Scalar& v,
                                                   const BasePoint& q) const {
    return PublicSum<F, Plan>{scalars_, tau_.get(), equation_}.sum_vartime(u, p, v, q);
  }

  [[nodiscard]] Point<F> product(const Scalar& k, const BasePoint& p) const {
    using Table = Comb<F, Plan.tables.comb_width>;
    const auto* table = p.comb.use<TableEntry<F>>(Table::size(scalars_), [&](std::span<TableEntry<F>> entries) {
      return Table::fill(Point<F>::from(equation_.from_affine(p.point)), equation_, entries);
    });
    if (table != nullptr) return Table::multiply(k, table, scalars_, equation_);
    const NormalPoint<F> base = equation_.from_affine(p.point);
    if constexpr (Plan.has_koblitz_curve) {
      if (tau_ || !Plan.has_other_curve) return tau_multiply<Plan.tables.fresh_width>(k, base, *tau_, equation_);
    }
    return ladder(k, base, equation_.root_b, scalars_);
  }

  static constexpr Sums sums{Plan.modulus};
  Equation<F> equation_;
};

// CurveSet::make_group, for all_curves.
template <class Kernel>
std::unique_ptr<Group> make_group(const CurveParameters& curve, const Scalars& scalars) {
  constexpr auto makers = []<int... I>(gf2x::Indices<I...>) {
    return std::array{&FieldGroup<Kernel, all_fields[I]>::make...};
  }(gf2x::IndicesBelow<all_fields.size()>{});
  std::unique_ptr<BinaryGroup> group{makers[index_of_field(curve.field.degree)](curve, scalars)};
  return group && group->is_whole() ? std::move(group) : nullptr;
}

}  // namespace meshcrypt::ec::binary
