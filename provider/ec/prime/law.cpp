#include "provider/ec/prime/law.hpp"

namespace meshcrypt::ec::prime {

// The usual formulas, scaled by a half, which saves most of their doublings: with m = (3 x^2 + a z^4)/2 and s = x y^2,
// the result is (m^2 - 2s, m (s - x') - y^4, y z).
void Law::twice(Point& p, std::size_t times) const {
  const Field& f = field;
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
void Law::add_distinct(Point& p, const NormalPoint& q) const {
  const Field& f = field;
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

void Law::add(Point& p, const NormalPoint& q) const {
  const auto assign_if = [&](ct::Mask condition, const Point& other) {
    field.assign_if(condition, p.x, other.x);
    field.assign_if(condition, p.y, other.y);
    field.assign_if(condition, p.z, other.z);
  };
  const ct::Mask was_infinity = field.is_zero(p.z);
  add_distinct(p, q);
  Point doubled = lift(q);
  twice(doubled);
  assign_if(field.is_zero(p.z) & field.is_zero(p.x), doubled);
  assign_if(was_infinity, lift(q));
}

void Law::add_vartime(Point& p, const NormalPoint& q) const {
  if (field.is_zero_vartime(p.z)) {
    p = lift(q);
    return;
  }
  add_distinct(p, q);
  if (!field.is_zero_vartime(p.z) || !field.is_zero_vartime(p.x)) return;
  p = lift(q);
  twice(p);
}

void Law::add_with_same_z(NormalPoint& p, NormalPoint& q, Element& ratio) const {
  const Field& f = field;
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

void Law::scale(NormalPoint& p, const Element& s) const {
  Element ss;
  field.square_and_product(ss, s, p.y, p.y, s);
  field.products(p.x, p.x, ss, p.y, p.y, ss);
}

}  // namespace meshcrypt::ec::prime
