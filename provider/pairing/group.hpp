// What G1 and G2 have in common: their points' bytes, and hashing to them. Constant-time unless stated.
#pragma once

#include "provider/pairing/curve_map.hpp"

namespace meshcrypt::pairing {

using ec::Scalar;

// A fault completes "the point ...". Null stands for none.
using Fault = const char*;

template <class F>
class Group {
 public:
  using Law = ec::prime::LawOver<F>;
  using Element = typename F::Element;
  using NormalPoint = typename Law::NormalPoint;
  using Point = typename Law::Point;

  // A compressed point, and the output of expand_message_xmd that a hash takes.
  static constexpr std::size_t size = sizeof(Element);
  using Uniform = std::array<std::uint8_t, 2 * 64 * size / Fp::bytes>;

  // Reads a point of order r. Its fault is public, and the rest of it may be secret.
  [[nodiscard]] Fault decode(Bytes in, NormalPoint& p) const;

  // The same without the test of the order, for bytes that have passed it.
  [[nodiscard]] Fault decompress(Bytes in, NormalPoint& p) const;

  void encode(NormalPoint p, MutableBytes out) const;

  // These take a finite point.
  void encode(const Point& p, MutableBytes out) const { encode(normal(p), out); }
  [[nodiscard]] NormalPoint normal(const Point& p) const;

  [[nodiscard]] Point hash(const Uniform& uniform) const;

  // k P, for a secret k in (0, r) and a public P of order r.
  [[nodiscard]] virtual Point multiply(const Scalar& k, const Point& p) const = 0;
  [[nodiscard]] virtual Point multiply_generator(const Scalar& k) const = 0;

  // These three take any points of the curve.
  void add(Point& p, const Point& q) const;
  [[nodiscard]] Point negated(Point p) const;
  [[nodiscard]] Point times_minus_z(const Point& p) const;

  const Law& law;
  const NormalPoint generator;
  const CurveMap<F> map;

 protected:
  Group(const Law& curve_law, const Roots& roots, const GroupParameters& parameters);
  ~Group() = default;

  // A point that is infinity just if p is in the group.
  [[nodiscard]] virtual Point excess(const Point& p) const = 0;
  [[nodiscard]] virtual Point clear_cofactor(const Point& p) const = 0;

 private:
  [[nodiscard]] ct::Mask exceeds_its_negative(Element y) const;

  const Roots& roots_;
  Element b_;
};

extern template class Group<Field>;
extern template class Group<QuadraticField>;

}  // namespace meshcrypt::pairing
