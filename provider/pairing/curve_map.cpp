#include "provider/pairing/curve_map.hpp"

namespace meshcrypt::pairing {

template <class F>
CurveMap<F>::CurveMap(const F& field, const Roots& roots, const MapParameters& parameters)
    : f_(field),
      roots_(roots),
      a_(field, constant(field, parameters.a)),
      b_(field, constant(field, parameters.b)),
      non_square_(field, constant(field, parameters.non_square)),
      scale_(field, constant(field, parameters.scale)) {
  for (const Literal& coefficient : parameters.kernel) kernel_[kernel_degree_++] = constant(field, coefficient);
}

// The RFC's sgn0: the parity of the lowest part that is not zero.
template <class F>
ct::Mask CurveMap<F>::sign_of(Element a) const {
  auto sign = ct::Mask::from_bit(0);
  auto undecided = ~sign;
  for (const Fp& part : parts_of(a)) {
    sign = sign | (undecided & ct::Mask::from_bit(number_of(base_of(f_), part).limb[0]));
    undecided = undecided & part.is_zero();
  }
  return sign;
}

// With t = Z u^2, the first candidate for x is n/d = -b (t^2 + t + 1) / (a (t^2 + t)). Its y^2 is g/d^3, and g is not
// zero since the curve's order is odd. So the root of g d gives both y and 1/d. If there is none, x is t times that,
// and y^2 is t^3 times.
template <class F>
auto CurveMap<F>::map(const std::array<Element, 2>& inputs) const -> std::array<Point, 2> {
  const Value zero{f_, {}};
  std::array<Value<F>, 2> t{zero, zero}, n = t, g = t;
  std::array<Rooted<Element>, 2> roots{};
  for (std::size_t i = 0; i < 2; ++i) {
    const Value u{f_, inputs[i]};
    t[i] = non_square_ * u * u;
    Value d = zero - t[i] * t[i] - t[i];
    n[i] = b_ * (Value{f_, f_.one()} - d);
    f_.assign_if(f_.is_zero(d.element), d.element, non_square_.element);
    d = a_ * d;
    g[i] = n[i] * n[i] * n[i] + (a_ * n[i] + b_ * d) * d * d;
    roots[i].value = (g[i] * d).element;
  }
  roots_.find(roots);

  std::array<Point, 2> points;
  for (std::size_t i = 0; i < 2; ++i) {
    const Value over_d = g[i] * Value{f_, roots[i].inverse};
    Value x = n[i] * over_d;
    Value y = Value{f_, roots[i].root} * over_d * over_d;
    f_.assign_if(~roots[i].is_square, x.element, (x * t[i]).element);
    f_.assign_if(~roots[i].is_square, y.element, (y * t[i] * Value{f_, inputs[i]}).element);
    f_.assign_if(sign_of(y.element) ^ sign_of(inputs[i]), y.element, (zero - y).element);
    points[i] = isogeny(x, y);
  }
  return points;
}

// Kohel's form of Velu's formulas. With k for the kernel's polynomial, s for the sum of its roots, l for the isogeny's
// degree, L = k'/k and f = y^2, the new x is l x - 2s - 2 f' L - 4 f L'. The new y is y times the derivative of that.
template <class F>
auto CurveMap<F>::isogeny(const Value<F>& x, const Value<F>& y) const -> Point {
  // Taylor's coefficients of k at x.
  const Value zero{f_, {}};
  std::array taylor{x + Value{f_, kernel_[0]}, Value{f_, f_.one()}, zero, zero};
  for (std::size_t i = 1; i < kernel_degree_; ++i) {
    for (std::size_t j = taylor.size() - 1; j > 0; --j) taylor[j] = taylor[j] * x + taylor[j - 1];
    taylor[0] = taylor[0] * x + Value{f_, kernel_[i]};
  }
  const auto& [k, k1, k2, k3] = taylor;
  const Value first = 2 * k2 * k - k1 * k1;                      // k^2 L'
  const Value second = k * (3 * k3 * k - k2 * k1) - k1 * first;  // k^3 L''/2
  const Value four_f = 4 * y * y;
  const Value twice_slope = 2 * (3 * x * x + a_);
  const unsigned l = 2 * kernel_degree_ + 1;
  return {(((l * x + 2 * Value{f_, kernel_[0]}) * k - twice_slope * k1) * k - four_f * first).element,
          (y * (((l * k - 12 * x * k1) * k - 3 * twice_slope * first) * k - 2 * four_f * second)).element,
          (scale_ * k).element};
}

template class CurveMap<Field>;
template class CurveMap<QuadraticField>;

}  // namespace meshcrypt::pairing
