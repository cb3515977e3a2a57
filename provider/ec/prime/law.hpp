// The group law in Jacobian coordinates, on a curve whose a is 0 or -3. Products go in pairs, for kernels with lanes.
#pragma once

#include "provider/ec/prime/field.hpp"

namespace meshcrypt::ec::prime {

// A finite point.
struct NormalPoint {
  Element x, y;
};

// (x / z^2, y / z^3), or infinity if z is 0.
struct Point {
  Element x, y, z;
};

// Constant-time unless stated.
struct Law {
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

  Field field;
  bool a_is_zero;
};

}  // namespace meshcrypt::ec::prime
