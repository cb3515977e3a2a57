// GF(p^6) as pairs over GF(p^3), in constant time and in Montgomery form.
//
// With z a ninth root of unity, GF(p^3) has the basis 1, s = z + 1/z and t = z^2 + 1/z^2, in which s^2 = 2 + t,
// t^2 = 2 - s - t and s t = s - 1. As p = 2 mod 9, the power p takes s to t and t to -s - t. Both have trace zero.
#pragma once

#include "provider/xtr/field.hpp"

namespace meshcrypt::xtr {

template <class F>
class Tower {
 public:
  using Set = typename F::Set;
  using Half = Cubic<Set>;
  using Value = Pair<Half>;

  static constexpr Half half_one{F::constant("1")};
  static constexpr Value one{{modulo_p<Set>.modulus() - half_one[0]}, {modulo_p<Set>.modulus() - half_one[0]}};
  static constexpr Value generator{
      {F::constant(Set::generator[0]), F::constant(Set::generator[1]), F::constant(Set::generator[2])},
      {F::constant(Set::generator[3]), F::constant(Set::generator[4]), F::constant(Set::generator[5])}};

  [[gnu::noinline]] static Half add(const Half& a, const Half& b) {
    return {F::add(a[0], b[0]), F::add(a[1], b[1]), F::add(a[2], b[2])};
  }

  [[gnu::noinline]] static Half subtract(const Half& a, const Half& b) {
    return {F::subtract(a[0], b[0]), F::subtract(a[1], b[1]), F::subtract(a[2], b[2])};
  }

  static Value add(const Value& a, const Value& b) { return {add(a.first, b.first), add(a.second, b.second)}; }
  static Value subtract(const Value& a, const Value& b) {
    return {subtract(a.first, b.first), subtract(a.second, b.second)};
  }

  static Value embed(const Trace<Set>& x) { return {{x.first}, {x.second}}; }

  // Down to GF(p^2).
  static Trace<Set> trace(const Value& a) {
    const auto triple = [](const Residue<Set>& x) { return F::add(F::add(x, x), x); };
    return {triple(a.first[0]), triple(a.second[0])};
  }

  // The powers p and p^3. In the subgroup of order q the latter is the inverse.
  static Value frobenius(const Value& a) { return {frobenius(a.second), frobenius(a.first)}; }
  static Value conjugate(const Value& a) { return {a.second, a.first}; }

  [[gnu::noinline]] static Value scale(const Value& a, const Half& x) {
    const Matrix matrix{x};
    return multiply_halves(matrix, a.first, matrix, a.second);
  }

  [[gnu::noinline]] static Value square(const Value& a) {
    return multiply_halves(Matrix{a.second}, subtract(subtract(a.second, a.first), a.first), Matrix{a.first},
                           subtract(subtract(a.first, a.second), a.second));
  }

  [[gnu::noinline]] static Value multiply(const Value& a, const Value& b) {
    const Value by_first = scale(a, b.first);
    const Value by_second = scale(a, b.second);
    const Half cross = add(by_first.second, by_second.first);
    return {subtract(by_second.second, cross), subtract(by_first.first, cross)};
  }

  // x + w, and a times that.
  static Value monic(const Half& x) { return {subtract(half_one, x), subtract(Half{}, x)}; }
  [[gnu::noinline]] static Value multiply_monic(const Value& a, const Half& x) {
    const Value scaled = scale(a, x);
    return {subtract(scaled.first, a.second), subtract(scaled.second, subtract(a.second, a.first))};
  }

  // a / x, which is zero if x is. 1/x is x^(p + p^2) over the norm of x.
  [[gnu::noinline]] static Value divide(const Value& a, const Half& x) {
    const Half next = frobenius(x);
    const Half others = scale({next, next}, frobenius(next)).first;
    const Residue<Set> norm = row<0>(Matrix{x}, others, Matrix{x}, others).first;
    const Residue<Set> inverse = invert<typename F::Safegcd, Set::p_bits>(modulo_p<Set>, norm);  // lacks a factor R^2
    const auto factor = F::enter(F::enter({inverse, inverse})).first;
    const auto [constant, linear] = F::scale({others[0], others[1]}, factor);
    return scale(a, {constant, linear, F::scale({others[2], others[2]}, factor).first});
  }

  // a times its conjugate.
  [[gnu::noinline]] static Half norm(const Value& a) {
    const auto [left, right] =
        multiply_halves(Matrix{a.first}, subtract(a.first, a.second), Matrix{a.second}, a.second);
    return add(left, right);
  }

 private:
  // Multiplication by x, as a matrix: nine products and three reductions. Karatsuba's six products would take more
  // time in double-length additions than they save.
  struct Matrix {
    explicit Matrix(const Half& of)
        : x(of),
          gap(F::loose_subtract(x[1], x[2])),
          top{F::loose_add(gap, x[1]), F::loose_subtract(F::loose_add(x[2], x[2]), x[1])},
          diagonal{F::loose_add(x[0], x[2]), F::loose_subtract(x[0], x[2])} {}

    template <std::size_t Row>
    [[nodiscard]] Sum<Set, 3> times(const Half& a) const {
      if constexpr (Row == 0) return {{{x[0], a[0]}, {top[0], a[1]}, {top[1], a[2]}}};
      if constexpr (Row == 1) return {{{x[1], a[0]}, {diagonal[0], a[1]}, {gap, a[2]}}};
      return {{{x[2], a[0]}, {x[1], a[1]}, {diagonal[1], a[2]}}};
    }

    const Half& x;
    Residue<Set> gap;
    std::array<Residue<Set>, 2> top;
    std::array<Residue<Set>, 2> diagonal;
  };

  template <std::size_t Row>
  static Trace<Set> row(const Matrix& x, const Half& a, const Matrix& y, const Half& b) {
    return F::sums(x.template times<Row>(a), y.template times<Row>(b));
  }

  // x a and y b
  [[gnu::noinline]] static Value multiply_halves(const Matrix& x, const Half& a, const Matrix& y, const Half& b) {
    Value out;
    const auto store = [&](std::size_t i, const Trace<Set>& pair) {
      out.first[i] = pair.first;
      out.second[i] = pair.second;
    };
    store(0, row<0>(x, a, y, b));
    store(1, row<1>(x, a, y, b));
    store(2, row<2>(x, a, y, b));
    return out;
  }

  [[gnu::noinline]] static Half frobenius(const Half& a) {
    return {a[0], F::subtract({}, a[2]), F::subtract(a[1], a[2])};
  }
};

}  // namespace meshcrypt::xtr
