// Powers in the subgroup of order p^2 - p + 1, computed from traces alone (Lenstra and Verheul, "The XTR public key
// system", 2000; Stam and Lenstra, "Speeding up XTR", 2001). Values are in Montgomery form.
#pragma once

#include <algorithm>
#include <utility>

#include "provider/xtr/field.hpp"

namespace meshcrypt::xtr {

// m such that 2m + 1 = n modulo q, for n below q.
template <class Set>
Scalar<Set> half_of_odd_form(const Scalar<Set>& n) {
  constexpr Scalar<Set> half_of_q = modulo_q<Set>.modulus() >> 1;
  return (n >> 1) + select(ct::Mask::from_bit(n.limb[0]), Scalar<Set>{}, half_of_q);
}

template <class F>
class TracePowers {
 public:
  using Set = typename F::Set;
  using Value = Trace<Set>;
  using Exponent = Scalar<Set>;

  // The trace of 1: three times -w - w^2.
  static constexpr Residue<Set> minus_three = modulo_p<Set>.modulus() - F::constant("3");
  static constexpr Value of_one{minus_three, minus_three};

  // From Tr(u) to Tr(1/u).
  static Value conjugate(const Value& x) { return {x.second, x.first}; }

  // From Tr(u) to Tr(u^2): x^2 - 2 x^p.
  [[gnu::noinline]] static Value square(const Value& x) {
    static constexpr Residue<Set> two = F::constant("2");
    const auto first = F::loose_subtract(F::loose_subtract(x.second, x.first), F::loose_add(x.first, two));
    const auto second = F::loose_subtract(F::loose_subtract(x.first, x.second), F::loose_add(x.second, two));
    return F::template sums<1>({{{x.second, first}}}, {{{x.first, second}}});
  }

  // Tr(u v) = x t - y t^p + w, from x = Tr(u), y = Tr(u/v), t = Tr(v) and w = Tr(u/v^2).
  [[gnu::noinline]] static Value multiply(const Value& x, const Value& y, const Value& t, const Value& w) {
    const auto firsts = F::loose_add(x.first, y.first);
    const auto seconds = F::loose_add(x.second, y.second);
    const Value sum = F::template sums<2>(
        {{{t.first, F::loose_subtract(y.first, seconds)}, {t.second, F::loose_subtract(seconds, x.first)}}},
        {{{t.first, F::loose_subtract(firsts, x.second)}, {t.second, F::loose_subtract(y.second, firsts)}}});
    return {F::add(sum.first, w.first), F::add(sum.second, w.second)};
  }

  // From Tr(u) to the traces of u^2m, u^(2m + 1) and u^(2m + 2), for m below 2^bits. Constant-time but for `bits`.
  [[gnu::noinline]] static Triple<Set> ladder(const Value& base, const Exponent& m, std::size_t bits) {
    Triple<Set> state{of_one, base, square(base)};
    auto& [low, middle, high] = state;
    while (bits-- > 0) {
      const auto set = ct::Mask::from_bit(m.bit(bits));
      const Value outer = choose(set, high, low);
      const Value other = conjugate(choose(set, low, high));
      const Value square_of_outer = square(outer);
      const Value square_of_middle = square(middle);
      middle = multiply(outer, choose(set, base, conjugate(base)), middle, other);
      low = choose(set, square_of_middle, square_of_outer);
      high = choose(set, square_of_outer, square_of_middle);
    }
    return state;
  }

  // From Tr(u) to Tr(u^n), for n > 0.
  static Value power_vartime(Value base, Exponent n) {
    for (; is_even(n); n = n >> 1) base = square(base);
    const std::size_t bits = n.bit_length_vartime() - 1;
    return bits == 0 ? base : ladder(base, n >> 1, bits)[1];
  }

  // The traces of u, v, u/v and u/v^2.
  struct Bases {
    Value u;
    Value v;
    Value quotient;
    Value second_quotient;
  };

  // Tr(u^d v^e), for d and e above 0. Each step of this Euclidean chain shrinks d or e and keeps the product.
  [[gnu::noinline]] static Value double_power_vartime(Bases bases, Exponent d, Exponent e) {
    auto& [u, v, m, n] = bases;
    for (;;) {
      const bool d_is_larger = is_less(e, d);
      if (!d_is_larger && !is_less(d, e)) return power_vartime(multiply(u, m, v, n), d);
      const Exponent gap = d_is_larger ? difference(d, e) : difference(e, d);

      if (d_is_larger ? is_less(shifted<2>(d), e) : is_less(shifted<2>(e), d)) {
        const Value product = multiply(u, m, v, n);
        if (d_is_larger) {
          n = conjugate(m);
          m = v;
          v = u;
          d = e;
        } else {
          n = m;
          m = u;
        }
        u = product;
        e = gap;
      } else if (!is_even(d) && !is_even(e)) {
        const Value product = multiply(u, m, v, n);
        bases = d_is_larger ? Bases{square(u), product, m, conjugate(square(v))}
                            : Bases{square(v), product, conjugate(m), conjugate(square(u))};
        if (!d_is_larger) e = d;
        d = shifted<1>(gap);
      } else if (is_even(d) && (d_is_larger || !is_even(e))) {
        bases = {square(u), v, multiply(u, v, m, conjugate(n)), square(m)};
        d = shifted<1>(d);
      } else {
        bases = {square(v), u, conjugate(n), conjugate(square(m))};
        e = std::exchange(d, shifted<1>(e));
      }
    }
  }

 private:
  static Value choose(ct::Mask mask, const Value& if_set, const Value& if_clear) {
    return {select(mask, if_set.first, if_clear.first), select(mask, if_set.second, if_clear.second)};
  }

  // For public exponents.
  static Exponent difference(const Exponent& a, const Exponent& b) {
    Exponent result;
    F::Carries::subtract(result, a, b);
    return result;
  }

  template <unsigned Bits>
  static Exponent shifted(Exponent n) {
#pragma GCC unroll 8
    for (std::size_t i = 1; i < n.limb.size(); ++i)
      n.limb[i - 1] = n.limb[i - 1] >> Bits | n.limb[i] << (limb_bits - Bits);
    n.limb.back() >>= Bits;
    return n;
  }

  static bool is_even(const Exponent& n) { return n.limb[0] % 2 == 0; }
  static bool is_less(const Exponent& a, const Exponent& b) {
    return std::lexicographical_compare(a.limb.rbegin(), a.limb.rend(), b.limb.rbegin(), b.limb.rend());
  }
};

}  // namespace meshcrypt::xtr
