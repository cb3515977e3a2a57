// Reciprocals in fixed point, by which a secret can be divided with a product.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt {

// x/n with `point` bits behind the point, rounded down, by long division. Both are public, x < n, and 2n fits.
template <std::size_t R, std::size_t N>
Uint<R> fixed_point_quotient(Uint<N> x, const Uint<N>& n, std::size_t point) {
  Uint<R> quotient{};
  for (std::size_t i = point; i-- > 0;) {
    x = x + x;
    Uint<N> difference{};
    if (subtract(difference, x, n) != 0) continue;
    x = difference;
    quotient.limb[i / limb_bits] |= Limb{1} << (i % limb_bits);
  }
  return quotient;
}

}  // namespace meshcrypt
