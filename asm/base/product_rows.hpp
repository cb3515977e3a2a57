// A sum of products by operand scanning, which is UMAAL's way on ARMv7.
#pragma once

#include "asm/base/product_sums.hpp"

namespace meshcrypt::fp {

struct Rows {
  // The last product shares its row with the reduction, which gives the multiplier two independent carry chains.
  template <class P, std::size_t Terms>
  [[gnu::always_inline]] static Unreduced<P> sum(const Sum<P, Terms>& terms) {
    constexpr std::size_t n = P::value.limb.size();
    // Hidden from the compiler, which would build each limb anew from immediates where one load will do.
    const Limb* p = P::value.limb.data();
    asm("" : "+r"(p));
    std::array<Limb, n> low{};
    DoubleLimb top = 0;
    for (std::size_t i = 0; i < n; ++i) {
#pragma GCC unroll 2
      for (std::size_t term = 1; term < Terms; ++term) {
        const auto& [a, b] = terms[term];
        const Limb digit = b.limb[i];
        Limb carry = 0;
#pragma GCC unroll 16
        for (std::size_t j = 0; j < n; ++j) low[j] = multiply_add(a.limb[j], digit, low[j], carry);
        top += carry;
      }
      const auto& [a, b] = terms[0];
      const Limb digit = b.limb[i];
      Limb product_carry = 0;
      Limb reduction_carry = 0;
      Limb quotient = 0;
#pragma GCC unroll 16
      for (std::size_t j = 0; j < n; ++j) {
        const Limb column = multiply_add(a.limb[j], digit, low[j], product_carry);
        if (j == 0) quotient = column * P::minus_inverse;
        low[j == 0 ? 0 : j - 1] = multiply_add(p[j], quotient, column, reduction_carry);
      }
      top += DoubleLimb{product_carry} + reduction_carry;
      low[n - 1] = static_cast<Limb>(top);
      top >>= limb_bits;
    }
    return {{low}, static_cast<Limb>(top)};
  }
};

}  // namespace meshcrypt::fp
