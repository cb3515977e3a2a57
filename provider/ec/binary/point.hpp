// Points of odd order, under a complete addition law: that of Pornin ("Efficient and complete formulas for binary
// curves", 2022), restated for the point itself rather than for its sum with the point of order 2. F is a BinaryField.
//
// With lambda = x + y/x, a point is (X, L, Z), where x = X/Z and L = lambda X Z. Infinity is (X, X^2, 0). Write T for
// X Z. On y^2 + xy = x^3 + a x^2 + b, the sum of two points is (G + H, G U + H V, U + V), where
//
//   G = (X1 X2)^2       U = L1 L2 + a T1 T2
//   H = b (Z1 Z2)^2     V = (L1 + T1)(L2 + T2) + a T1 T2.
//
// The law fails only if G = H, that is, if x1 x2 is the square root of b. Then one point is the other, or its negative,
// plus the point of order 2, so they do not both have odd order.
#pragma once

#include "provider/ec/parameters.hpp"
#include "provider/math/binary_field.hpp"

namespace meshcrypt::ec::binary {

template <class F>
Coordinate to_coordinate(const F& element) {
  return element.template to_uint<Coordinate::bits / limb_bits>();
}

// A finite point with Z = 1.
template <class F>
struct NormalPoint {
  F x, l;

  [[nodiscard]] NormalPoint negated_if(ct::Mask negate) const { return {x, l + x.masked(negate)}; }
};

// The curve that the points lie on. Putting y + shear x for y makes a either 0 or 1, and leaves x and b as they are.
template <class F>
struct Equation {
  Equation(const Coordinate& a, const Coordinate& b, bool a_has_trace_one, bool is_koblitz)
      : a_is_one(a_has_trace_one),
        b_is_one(is_koblitz),
        root_b(b_is_one ? F::one() : F::from_uint(b).square_root()),
        shear((F::from_uint(a) + (a_is_one ? F::one() : F{})).half_trace()) {}

  [[nodiscard, gnu::noinline]] NormalPoint<F> from_affine(const AffinePoint& p) const {
    const F x = F::from_uint(p.x);
    return {x, (x + shear) * x + F::from_uint(p.y)};
  }

  [[nodiscard]] AffinePoint to_affine(const NormalPoint<F>& p) const {
    return {to_coordinate(p.x), to_coordinate((p.x + shear) * p.x + p.l)};
  }

  bool a_is_one;
  bool b_is_one;
  F root_b;
  F shear;
};

template <class F>
struct Point {
  F x, l, z;

  static Point infinity() { return {F::one(), F::one(), F{}}; }
  static Point from(const NormalPoint<F>& p) { return {p.x, p.l, F::one()}; }

  [[nodiscard, gnu::noinline]] NormalPoint<F> normalised(const F& inverse_z) const {
    const auto [normal_x, normal_l] = F::products(x, inverse_z, l, inverse_z.squared());
    return {normal_x, normal_l};
  }

  [[nodiscard, gnu::noinline]] Point negated() const { return {x, l + x * z, z}; }

  void frobenius(int count) { F::square_three(x, l, z, count); }

  // 4M + 5S
  [[gnu::noinline]] void twice(const Equation<F>& curve) {
    frobenius(1);
    const auto [tt, bzz] = F::products(x, z, curve.root_b, z);
    const auto [g, h] = F::squares(x, bzz);
    x = g + h;
    l = F::sum_of_products(g, tt, x, curve.a_is_one ? l : l + tt);
    z = tt;
  }

  // 6M + 2S on a Koblitz curve with a = 0. It takes one more product if a is 1, and another if b is not.
  [[gnu::noinline, gnu::flatten]] void add(const NormalPoint<F>& q, const Equation<F>& curve) {
    // Where a product takes only a few dozen cycles, passing it through memory would add a third.
    constexpr bool in_registers = F::multiplies_words && F::degree < 400;
    using Arithmetic = std::conditional_t<in_registers, typename F::Inlined, F>;
    const auto [xx, t] = Arithmetic::products(x, q.x, x, z);
    finish_addition<Arithmetic>(xx, z, t, q.l, q.x, curve);
  }

  // Two products more than that, and with `negate` it subtracts.
  [[gnu::noinline]] void add(const Point& q, const Equation<F>& curve, bool negate = false) {
    const auto [xx, t] = F::products(x, q.x, x, z);
    const auto [zz, qt] = F::products(z, q.z, q.x, q.z);
    finish_addition<F>(xx, zz, t, negate ? q.l + qt : q.l, qt, curve);
  }

  // Two products fewer, on a Koblitz curve and where Z is 1.
  [[gnu::noinline]] void add_to_normal(const NormalPoint<F>& q, const Equation<F>& curve) {
    const F xx = x * q.x;
    const F g = xx.squared();
    const F tt = curve.a_is_one ? xx : F{};
    const auto [u, v] = F::products(l, q.l, l + x, q.l + q.x);
    *this = {g + F::one(), g * (u + tt) + v + tt, u + v};
  }

  void assign_if(ct::Mask condition, const Point& p) {
    *this = {select(condition, p.x, x), select(condition, p.l, l), select(condition, p.z, z)};
  }

 private:
  template <class Arithmetic>
  [[gnu::always_inline]] void finish_addition(const F& xx, F zz, const F& t, const F& ql, const F& qt,
                                              const Equation<F>& curve) {
    auto [u, v] = Arithmetic::products(l, ql, l + t, ql + qt);
    z = u + v;
    if (curve.a_is_one) {
      const auto [tt, bzz] = curve.b_is_one ? typename F::Pair{Arithmetic::product(t, qt), zz}
                                            : Arithmetic::products(t, qt, curve.root_b, zz);
      u = u + tt;
      v = v + tt;
      zz = bzz;
    } else if (!curve.b_is_one) {
      zz = curve.root_b * zz;
    }
    const auto [g, h] = Arithmetic::squares(xx, zz);
    x = g + h;
    l = Arithmetic::sum_of_products(g, u, h, v);
  }
};

}  // namespace meshcrypt::ec::binary
