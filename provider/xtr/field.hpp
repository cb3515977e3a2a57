// GF(p) in Montgomery form, in constant time, over a back end's kernels. Every product in XTR is one of two sums of
// products that are wanted at once, which is the primitive of asm/base/product_sums.hpp.
#pragma once

#include "provider/math/inverse.hpp"
#include "provider/xtr/engine.hpp"

namespace meshcrypt::xtr {

template <class Set>
struct Prime {
  static constexpr Residue<Set> value = modulo_p<Set>.modulus();
  static constexpr Limb minus_inverse = modulo_p<Set>.minus_inverse();
};

template <class Set, std::size_t Terms>
using Sum = fp::Sum<Prime<Set>, Terms>;

template <class ParameterSet, class CarryChains, class Products, class Divsteps>
class Field {
 public:
  using Set = ParameterSet;
  using Carries = CarryChains;
  using Safegcd = Divsteps;
  using Value = Residue<Set>;

  static constexpr Value constant(std::string_view hex) { return modulo_p<Set>.to_montgomery(Value::from_hex(hex)); }

  [[gnu::noinline]] static Value add(const Value& a, const Value& b) {
    Value sum;
    const Limb carry = Carries::add(sum, a, b);
    Carries::add_masked(sum, p, carry - Carries::subtract(sum, sum, p));
    return sum;
  }

  [[gnu::noinline]] static Value subtract(const Value& a, const Value& b) {
    Value difference;
    Carries::add_masked(difference, p, 0 - Carries::subtract(difference, a, b));
    return difference;
  }

  // Loose results are fit only for other loose operations and to be factors. Where p leaves room in its limbs, they are
  // not reduced: then `b` must be below 4p, and every result below 16p.
  [[gnu::always_inline]] static Value loose_add(const Value& a, const Value& b) {
    if constexpr (has_room) {
      Value sum;
      Carries::add(sum, a, b);
      return sum;
    } else {
      return add(a, b);
    }
  }

  [[gnu::always_inline]] static Value loose_subtract(const Value& a, const Value& b) {
    if constexpr (has_room) {
      static constexpr Value four_p = p + p + p + p;
      Value difference;
      Carries::subtract(difference, loose_add(a, four_p), b);
      return difference;
    } else {
      return subtract(a, b);
    }
  }

  template <std::size_t Terms>
  [[gnu::always_inline]] static Pair<Value> sums(const Sum<Set, Terms>& first, const Sum<Set, Terms>& second) {
    static_assert(Terms <= 3);
    return Products::template sums<Prime<Set>>(first, second, Reduce<(Terms > 1 && !has_room)>{});
  }

  static Pair<Value> scale(const Pair<Value>& x, const Value& factor) {
    return sums<1>({{{x.first, factor}}}, {{{x.second, factor}}});
  }

  static Pair<Value> enter(const Pair<Value>& plain) { return scale(plain, r_squared); }
  static Pair<Value> leave(const Pair<Value>& x) { return scale(x, Value::from_limb(1)); }

 private:
  static constexpr Value p = modulo_p<Set>.modulus();
  static constexpr Value r_squared = modulo_p<Set>.to_montgomery(constant("1"));

  // Room for 3 (16p)^2 to stay below p R.
  static constexpr bool has_room = Set::p_bits + 10 <= Value::bits;

  // From below 2p, or below 4p.
  template <bool MayReachTwiceP>
  struct Reduce {
    [[gnu::always_inline]] Value operator()(fp::Unreduced<Prime<Set>>& x) const {
      if constexpr (MayReachTwiceP) {
        static constexpr Value twice = p + p;
        constexpr Limb twice_top = p.bit(Value::bits - 1);
        x.top -= twice_top + Carries::subtract(x.low, x.low, twice);
        const Limb negative = 0 - (x.top >> (limb_bits - 1));
        x.top += (twice_top & negative) + Carries::add_masked(x.low, twice, negative);
      }
      Value result;
      Carries::add_masked(result, p, x.top - Carries::subtract(result, x.low, p));
      return result;
    }
  };
};

}  // namespace meshcrypt::xtr
