// A curve as the arithmetic sees it. One whose a is neither 0 nor -3 is replaced by the isomorphic curve with a = -3,
// through (x, y) -> (z^2 x, z^3 y). That costs nothing, since each coordinate is multiplied by R on its way in anyway.
#pragma once

#include "provider/ec/prime/law.hpp"
#include "provider/ec/prime/splitter.hpp"

namespace meshcrypt::ec::prime {

class Model {
 public:
  Model(const CurveParameters& curve, const Scalars& order, Field field);

  [[nodiscard]] Element x_from(const Coordinate& x) const { return law.field.product(Field::raw(x), in_.x); }
  [[nodiscard]] NormalPoint from_affine(const AffinePoint& p) const;
  [[nodiscard]] AffinePoint to_affine(const NormalPoint& p) const;
  [[nodiscard]] AffinePoint to_affine(const Point& finite, const Element& inverse_z) const;

  // x^3 + a x + b
  [[nodiscard]] Element y_squared(const Element& x) const;

  const Scalars& scalars;
  const Law law;

  // Where a is 0.
  std::optional<Splitter> splitter;
  Element beta{};

 private:
  Element a_{};
  Element b_{};
  NormalPoint in_{};  // the factors for each coordinate
  NormalPoint out_{};
};

}  // namespace meshcrypt::ec::prime
