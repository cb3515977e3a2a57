// Points of odd order in lambda coordinates (Oliveira, López, Aranha and Rodríguez-Henríquez, "Two is the fastest
// prime", 2014): (x, y) is held as (x, lambda = x + y/x). No such point has x = 0. F is a BinaryField.
#pragma once

#include <functional>

#include "provider/ecdsa/parameters.hpp"
#include "provider/math/binary_field.hpp"

namespace meshcrypt::ecdsa {

template <class F>
Coordinate to_coordinate(const F& element) {
  return element.template to_uint<Coordinate::bits / limb_bits>();
}

// The curve's coefficient a, which is 0 or 1 on all but five small curves.
template <class F>
class CoefficientA {
 public:
  explicit CoefficientA(std::string_view hex)
      : value_(F::from_uint(Coordinate::from_hex(hex))), is_zero_(hex == "0"), is_one_(hex == "1") {}

  [[nodiscard]] const F& value() const { return value_; }
  [[nodiscard]] F times(const F& x) const { return is_one_ ? x : is_zero_ ? F{} : value_ * x; }

 private:
  F value_;
  bool is_zero_;
  bool is_one_;
};

template <class F>
struct LambdaAffine {
  F x, l;

  [[nodiscard]] LambdaAffine negated_if(ct::Mask negate) const { return {x, l + F::one().masked(negate)}; }
};

// (x, lambda) = (X/Z, L/Z). Any triple with Z = 0 is the point at infinity.
template <class F>
struct Point {
  F x, l, z;

  static Point from(const LambdaAffine<F>& p) { return {p.x, p.l, F::one()}; }

  static Point from(const AffinePoint& p) {
    const F px = F::from_uint(p.x);
    const F xx = px.squared();
    return {xx, xx + F::from_uint(p.y), px};
  }

  // For a finite point.
  [[nodiscard]] AffinePoint to_affine() const {
    const F inverse = z.inverse();
    const auto [px, lambda] = F::products(x, inverse, l, inverse);
    return {to_coordinate(px), to_coordinate(px * (px + lambda))};
  }

  [[nodiscard]] Point negated_if(ct::Mask negate) const { return {x, l + z.masked(negate), z}; }

  void frobenius(int count) { F::square_three(x, l, z, count); }

  // 4M + 4S. Right for infinity too.
  [[gnu::noinline]] void twice(const CoefficientA<F>& a) {
    const F zz = z.squared();
    const auto [lz, xz] = F::products(l, z, x, z);
    const F t = l.squared() + lz + a.times(zz);
    const auto [next_z, tlz] = F::products(t, zz, t, lz);
    x = t.squared();
    l = xz.squared() + x + tlz + next_z;
    z = next_z;
  }

  // 8M + 2S, and 11M + 2S below. The sum is right unless the points are equal, when X = L = Z = 0, or one is infinity.
  // Z is 0 in all those cases, and stays 0 through any later addition, doubling or Frobenius map.
  [[gnu::noinline]] void add_distinct(const LambdaAffine<F>& q) {
    const auto [qx, ql] = F::products(q.x, z, q.l, z);
    finish_addition(l + ql, x, qx, std::identity{});
  }

  [[gnu::noinline]] void add_distinct(const Point& q) {
    const auto [px, pl] = F::products(x, q.z, l, q.z);
    const auto [qx, ql] = F::products(q.x, z, q.l, z);
    finish_addition(pl + ql, px, qx, [&q](const F& ab) { return ab * q.z; });
  }

  // The sum with any finite q, whatever this point is.
  [[gnu::noinline]] void add(const LambdaAffine<F>& q, const CoefficientA<F>& a) {
    const ct::Mask was_infinity = z.is_zero();
    Point doubled = from(q);
    doubled.twice(a);
    add_distinct(q);
    assign_if(x.is_zero() & z.is_zero(), doubled);
    assign_if(was_infinity, from(q));
  }

  void assign_if(ct::Mask condition, const Point& p) {
    *this = {select(condition, p.x, x), select(condition, p.l, l), select(condition, p.z, z)};
  }

 private:
  // `lambdas` is the sum of the two lambdas, and px and qx the two x, all over one denominator.
  template <class Scale>
  [[gnu::always_inline]] void finish_addition(const F& lambdas, const F& px, const F& qx, Scale times_qz) {
    const F b = (px + qx).squared();
    const auto [apx, aqx] = F::products(lambdas, px, lambdas, qx);
    const auto [ab, next_x] = F::products(lambdas, b, apx, aqx);
    const F square = (aqx + b).squared();
    const F& scale = times_qz(ab);
    const auto [next_z, next_l] = F::products(scale, z, scale, l + z);
    *this = {next_x, next_l + square, next_z};
  }
};

}  // namespace meshcrypt::ecdsa
