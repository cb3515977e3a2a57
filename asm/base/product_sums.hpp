// What a back end gives a prime field in Montgomery form, all in constant time. The primitive is a pair of sums of
// products: each sum is reduced only once, and a vector unit can take the two in its lanes.
//
// A type P names the prime, with the constants `value`, a Uint, and `minus_inverse`, which is -1/p modulo one limb. The
// back end supplies two types:
//   Carries    add(out, a, b), subtract(out, a, b) and add_masked(x, m, mask) on Uints, each returning its carry
//   Products   sums<P>(first, second, finish): adds a multiple of p to each sum, divides it by R, and passes it through
//              `finish`
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::fp {

template <class P>
using Element = std::remove_const_t<decltype(P::value)>;

template <class T>
struct Pair {
  T first;
  T second;
};

template <class P>
struct Product {
  const Element<P>& a;
  const Element<P>& b;
};

// Of at most three products.
template <class P, std::size_t Terms>
using Sum = std::array<Product<P>, Terms>;

// What Montgomery's reduction leaves: low + top R, below (Terms p / R + 1) p.
template <class P>
struct Unreduced {
  Element<P> low;
  Limb top;
};

// Products, for a scalar unit. Kernel::sum<P>(terms) gives one Unreduced.
template <class Kernel>
class OneSumAtATime {
 public:
  template <class P, std::size_t Terms, class Finish>
  static Pair<Element<P>> sums(const Sum<P, Terms>& first, const Sum<P, Terms>& second, Finish finish) {
    return {finished_sum<P>(first, finish), finished_sum<P>(second, finish)};
  }

 private:
  template <class P, std::size_t Terms, class Finish>
  [[gnu::noinline]] static Element<P> finished_sum(const Sum<P, Terms>& terms, Finish finish) {
    Unreduced<P> sum = Kernel::template sum<P>(terms);
    return finish(sum);
  }
};

}  // namespace meshcrypt::fp
