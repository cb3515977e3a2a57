// The Engine's operations over one back end's field.
#pragma once

#include "provider/xtr/comb.hpp"

namespace meshcrypt::xtr {

template <class F>
class Operations {
  using Set = typename F::Set;
  using T = Tower<F>;
  using C = TracePowers<F>;

  static Trace<Set> generator_trace() { return T::trace(T::generator); }

  static Triple<Set> enter(const Triple<Set>& key) { return {F::enter(key[0]), F::enter(key[1]), F::enter(key[2])}; }

  template <class Value>
  static bool is_same(const Value& a, const Value& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
  }

  static Triple<Set> power_by_ladder(const Scalar<Set>& k) {
    const Triple<Set> power = C::ladder(generator_trace(), half_of_odd_form<Set>(k), Set::q_bits);
    return {F::leave(power[0]), F::leave(power[1]), F::leave(power[2])};
  }

  static Trace<Set> power_by_comb(const CombTable<Set>& table, const Scalar<Set>& k) {
    return F::leave(Comb<F>::power(table, k));
  }

  static Scalar<Set> invert_scalar(const Scalar<Set>& k) {
    return invert<typename F::Safegcd, Set::q_bits>(modulo_q<Set>, k);
  }

  static Trace<Set> double_power_vartime(const Triple<Set>& key, const Scalar<Set>& a, const Scalar<Set>& b) {
    const auto [before, at, after] = enter(key);
    if (is_same(a, Scalar<Set>{})) return F::leave(C::power_vartime(at, b));
    const Trace<Set> c = generator_trace();
    return F::leave(C::double_power_vartime({at, c, before, C::multiply(before, at, C::conjugate(c), after)}, b, a));
  }

  // The one y for which a triple is Tr(y/g), Tr(y), Tr(y g):
  //   y = (c(k - 1) + g (c(k) (g - c) + c(k + 1))) / (g (3g - 2c) + c^p)
  static typename T::Value element_of(const Triple<Set>& key) {
    const auto [before, at, after] = enter(key);
    const Trace<Set> c = generator_trace();
    const auto& g = T::generator;
    const auto gap = T::subtract(g, T::embed(c));
    const auto dividend =
        T::add(T::embed(before), T::multiply(g, T::add(T::multiply(T::embed(at), gap), T::embed(after))));
    const auto divisor = T::add(T::multiply(g, T::add(T::add(gap, gap), g)), T::embed(C::conjugate(c)));
    return T::divide(T::multiply(dividend, T::conjugate(divisor)), T::norm(divisor));
  }

  // A key is valid if y has order q. Once y is known to be nonzero with y^(p^2 + 1) = y^p, trace arithmetic applies to
  // it, and only 1 has the trace 3. The power p then acts as a sixth root of unity, so y^(a + b p) = 1 gives
  // y^(a^2 + a b + b^2) = y^q = 1, for half the work. The converse holds because q divides a + b p.
  static bool is_valid_key_vartime(const Triple<Set>& key) {
    const auto y = element_of(key);
    const auto y_to_p = T::frobenius(y);
    if (is_same(y, {}) || is_same(y, T::one) || !is_same(T::multiply(T::frobenius(y_to_p), y), y_to_p)) return false;

    // The bases are y^p and y. Their quotient is y^(p^2), and the next has the trace of y^(p + 1).
    const Trace<Set> c = T::trace(y);
    constexpr auto a = Scalar<Set>::from_hex(Set::kernel_a);
    constexpr auto b = Scalar<Set>::from_hex(Set::kernel_b);
    return is_same(C::double_power_vartime({C::conjugate(c), c, c, T::trace(T::multiply(y_to_p, y))}, b, a), C::of_one);
  }

 public:
  static constexpr Engine<Set> engine{power_by_ladder, power_by_comb,        Comb<F>::build,
                                      invert_scalar,   double_power_vartime, is_valid_key_vartime};
};

template <class Set, class Carries, class Products, class Safegcd>
inline constexpr Engine<Set> engine_on = Operations<Field<Set, Carries, Products, Safegcd>>::engine;

}  // namespace meshcrypt::xtr
