// RFC 9380's map from either field to its curve: the simplified SWU map, and then an isogeny. Constant-time.
#pragma once

#include "provider/ec/prime/law.hpp"
#include "provider/pairing/formula.hpp"
#include "provider/pairing/roots.hpp"

namespace meshcrypt::pairing {

template <class F>
class CurveMap {
 public:
  using Element = typename F::Element;
  using Point = typename ec::prime::LawOver<F>::Point;

  CurveMap(const F& field, const Roots& roots, const MapParameters& parameters);

  // A hash needs two.
  [[nodiscard]] std::array<Point, 2> map(const std::array<Element, 2>& inputs) const;

 private:
  [[nodiscard]] Point isogeny(const Value<F>& x, const Value<F>& y) const;
  [[nodiscard]] ct::Mask sign_of(Element a) const;

  const F& f_;
  const Roots& roots_;
  Value<F> a_, b_, non_square_, scale_;
  std::array<Element, std::size(kernel_of_degree_11)> kernel_{};
  unsigned kernel_degree_ = 0;
};

extern template class CurveMap<Field>;
extern template class CurveMap<QuadraticField>;

}  // namespace meshcrypt::pairing
