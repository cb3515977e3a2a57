// The group law in Jacobian coordinates, on a curve whose a is 0 or -3. Products go in pairs, for kernels with lanes.
#pragma once

#include "provider/ec/prime/field.hpp"

namespace meshcrypt::ec::prime {

// F is Field, or an extension of it with the same functions. Constant-time unless stated.
template <class F>
struct LawOver {
  using Element = typename F::Element;

  // A finite point.
  struct NormalPoint {
    Element x, y;
  };

  // (x / z^2, y / z^3), or infinity if z is 0.
  struct Point {
    Element x, y, z;
  };

  [[nodiscard]] Point lift(const NormalPoint& p) const { return {p.x, p.y, field.one()}; }

  // 3M + 4S, and one more product if a is -3.
  void twice(Point& p, std::size_t times = 1) const;

  // 8M + 3S, for a finite p that is not q. The caller must know that no secret can make it either.
  void add_distinct(Point& p, const NormalPoint& q) const;

  // For any p. The first costs a doubling more.
  void add(Point& p, const NormalPoint& q) const;
  void add_vartime(Point& p, const NormalPoint& q) const;

  // For two finite points with the same z, and different x: makes q their sum, and gives p its z. That is the old z
  // times `ratio`. It takes 4M + 2S (Meloni, "New point addition formulae for ECC applications", 2007).
  void add_with_same_z(NormalPoint& p, NormalPoint& q, Element& ratio) const;

  // (x s^2, y s^3): the same point with s times the z.
  void scale(NormalPoint& p, const Element& s) const;

  void assign_if(ct::Mask condition, Point& p, const Point& other) const {
    field.assign_if(condition, p.x, other.x);
    field.assign_if(condition, p.y, other.y);
    field.assign_if(condition, p.z, other.z);
  }

  void negate_if(ct::Mask condition, Element& y) const {
    Element minus_y;
    field.negate(minus_y, y);
    field.assign_if(condition, y, minus_y);
  }

  F field;
  bool a_is_zero;
};

using Law = LawOver<Field>;
using NormalPoint = Law::NormalPoint;
using Point = Law::Point;

// The usual formulas, scaled by a half, which saves most of their doublings: with m = (3 x^2 + a z^4)/2 and s = x y^2,
// the result is (m^2 - 2s, m (s - x') - y^4, y z).
template <class F>
void LawOver<F>::twice(Point& p, std::size_t times) const {
  const F& f = field;
  Element m, s, t, yy;
  const auto finish_x = [&] {
    f.add(t, s, s);
    f.subtract(p.x, p.x, t);
    f.subtract(s, s, p.x);
  };
  for (; times > 0; --times) {
    if (a_is_zero) {
      f.squares(m, p.x, yy, p.y);
      f.three_halves(m, m);
      f.multiply(s, p.x, yy);
    } else {
      f.squares(t, p.z, yy, p.y);
      f.subtract(m, p.x, t);
      f.add(t, p.x, t);
      f.products(m, m, t, s, p.x, yy);
      f.three_halves(m, m);
    }
    if (f.has_product_less_square()) {
      f.square(p.x, m);
      f.multiply(p.z, p.y, p.z);
      finish_x();
      f.product_less_square(p.y, m, s, yy);
    } else {
      f.squares(p.x, m, yy, yy);
      finish_x();
      f.products(p.z, p.y, p.z, p.y, m, s);
      f.subtract(p.y, p.y, yy);
    }
  }
}

// With h and r for the differences in x and y, and v = x h^2, the sum is (r^2 - h^3 - 2v, r (v - x') - y h^3, z h). So
// p = -q gives infinity, and p = q gives z = x = 0.
template <class F>
void LawOver<F>::add_distinct(Point& p, const NormalPoint& q) const {
  const F& f = field;
  Element h, r, t, v;
  f.square_and_product(t, p.z, r, q.y, p.z);
  f.products(h, q.x, t, r, r, t);
  f.subtract(h, h, p.x);
  f.subtract(r, r, p.y);
  f.squares(v, h, t, r);
  f.multiply(p.z, p.z, h);
  f.products(h, h, v, v, p.x, v);
  f.subtract(t, t, h);
  f.subtract(t, t, v);
  f.subtract(p.x, t, v);
  f.subtract(v, v, p.x);
  f.products(h, h, p.y, p.y, r, v);
  f.subtract(p.y, p.y, h);
}

template <class F>
void LawOver<F>::add(Point& p, const NormalPoint& q) const {
  const ct::Mask was_infinity = field.is_zero(p.z);
  add_distinct(p, q);
  Point doubled = lift(q);
  twice(doubled);
  assign_if(field.is_zero(p.z) & field.is_zero(p.x), p, doubled);
  assign_if(was_infinity, p, lift(q));
}

template <class F>
void LawOver<F>::add_vartime(Point& p, const NormalPoint& q) const {
  if (field.is_zero_vartime(p.z)) {
    p = lift(q);
    return;
  }
  add_distinct(p, q);
  if (!field.is_zero_vartime(p.z) || !field.is_zero_vartime(p.x)) return;
  p = lift(q);
  twice(p);
}

template <class F>
void LawOver<F>::add_with_same_z(NormalPoint& p, NormalPoint& q, Element& ratio) const {
  const F& f = field;
  Element r, rr, t;
  f.subtract(ratio, q.x, p.x);
  f.subtract(r, q.y, p.y);
  f.squares(t, ratio, rr, r);
  f.products(p.x, p.x, t, t, q.x, t);
  f.subtract(rr, rr, p.x);
  f.subtract(q.x, rr, t);
  f.subtract(t, t, p.x);
  f.subtract(rr, p.x, q.x);
  f.products(p.y, p.y, t, q.y, r, rr);
  f.subtract(q.y, q.y, p.y);
}

template <class F>
void LawOver<F>::scale(NormalPoint& p, const Element& s) const {
  Element ss;
  field.square_and_product(ss, s, p.y, p.y, s);
  field.products(p.x, p.x, ss, p.y, p.y, ss);
}

}  // namespace meshcrypt::ec::prime
