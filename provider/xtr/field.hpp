// GF(p) in Montgomery form, in constant time. Every product in XTR is one of two sums of products that are wanted at
// once, so that is the primitive: each sum is reduced only once, and a vector unit can take the two in its lanes.
//
// A back end supplies two types, of which at least the second is local to its file:
//   Carries    add(out, a, b), subtract(out, a, b) and add_masked(x, m, mask) on Uints, each returning its carry
//   Products   sums<Set>(first, second, out): two sums of products, each plus a multiple of p and divided by R
#pragma once

#include "provider/xtr/engine.hpp"

namespace meshcrypt::xtr {

template <class Set>
struct Product {
  const Residue<Set>& a;
  const Residue<Set>& b;
};

// Of at most three products.
template <class Set, std::size_t Terms>
using Sum = std::array<Product<Set>, Terms>;

// What Montgomery's reduction leaves: low + top R, below (Terms p / R + 1) p.
template <class Set>
struct Unreduced {
  Residue<Set> low;
  Limb top;
};

template <class ParameterSet, class Carries, class Products>
class Field {
 public:
  using Set = ParameterSet;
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

  template <std::size_t Terms>
  [[gnu::noinline]] static Pair<Value> sums(const Sum<Set, Terms>& first, const Sum<Set, Terms>& second) {
    static_assert(Terms <= 3);
    Pair<Unreduced<Set>> wide;
    Products::template sums<Set>(first, second, wide);
    return {reduce<Terms>(wide.first), reduce<Terms>(wide.second)};
  }

  static Pair<Value> scale(const Pair<Value>& x, const Value& factor) {
    return sums<1>({{{x.first, factor}}}, {{{x.second, factor}}});
  }

  static Pair<Value> enter(const Pair<Value>& plain) { return scale(plain, r_squared); }
  static Pair<Value> leave(const Pair<Value>& x) { return scale(x, Value::from_limb(1)); }

 private:
  static constexpr Value p = modulo_p<Set>.modulus();
  static constexpr Value r_squared = modulo_p<Set>.to_montgomery(constant("1"));

  template <std::size_t Terms>
  static Value reduce(Unreduced<Set>& x) {
    if constexpr (Terms > 1 && Set::p_bits + 2 > Value::bits) {  // then it may reach 2p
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

}  // namespace meshcrypt::xtr
