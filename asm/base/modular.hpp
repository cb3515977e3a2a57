// Sums and Montgomery's product modulo an odd m, which may fill its top limb, in plain C++ and constant time. R is
// 2^Uint<N>::bits. Unless stated, arguments lie in [0, m) and so do results.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::modular {

// -1/m modulo one limb. Newton's iteration doubles the correct low bits, and an odd number is its own inverse modulo 8.
constexpr Limb minus_inverse_of(Limb m) {
  Limb inverse = m;
  for (unsigned correct = 3; correct < limb_bits; correct *= 2) inverse *= 2 - m * inverse;
  return 0 - inverse;
}

// carry*R + a, less m unless that would be negative.
template <std::size_t N>
constexpr Uint<N> reduce_once(const Uint<N>& a, Limb carry, const Uint<N>& m) {
  Uint<N> difference{};
  const Limb borrow = meshcrypt::subtract(difference, a, m);
  return select(ct::Mask::from_bit(borrow & ~carry), a, difference);
}

template <std::size_t N>
constexpr Uint<N> sum(Uint<N> a, const Uint<N>& b, const Uint<N>& m) {
  const Limb carry = add(a, a, b);
  return reduce_once(a, carry, m);
}

template <std::size_t N>
constexpr Uint<N> difference(Uint<N> a, const Uint<N>& b, const Uint<N>& m) {
  const Limb borrow = subtract(a, a, b);
  return a + select(ct::Mask::from_bit(borrow), m, Uint<N>{});
}

template <std::size_t N>
constexpr Uint<N> half(Uint<N> a, const Uint<N>& m) {
  const Limb carry = add(a, a, select(ct::Mask::from_bit(a.limb[0]), m, Uint<N>{}));
  a = a >> 1;
  a.limb[N - 1] |= carry << (limb_bits - 1);
  return a;
}

// a*b/R. Only `a` need be below m.
template <std::size_t N>
constexpr Uint<N> product(const Uint<N>& a, const Uint<N>& b, const Uint<N>& m, Limb minus_inverse) {
  Uint<N> total{};  // with `top`, below 2m after every round
  Limb top = 0;
  for (const Limb digit : b.limb) {
    Limb product_carry = 0;
    Limb reduction_carry = 0;
    const Limb low = multiply_add(a.limb[0], digit, total.limb[0], product_carry);
    const Limb quotient = low * minus_inverse;
    multiply_add(m.limb[0], quotient, low, reduction_carry);
#pragma GCC unroll 11
    for (std::size_t j = 1; j < N; ++j) {
      const Limb column = multiply_add(a.limb[j], digit, total.limb[j], product_carry);
      total.limb[j - 1] = multiply_add(m.limb[j], quotient, column, reduction_carry);
    }
    total.limb[N - 1] = add_with_carry(product_carry, reduction_carry, top);
  }
  return reduce_once(total, top, m);
}

}  // namespace meshcrypt::modular
