// XTR's sums of products by operand scanning, which is UMAAL's way on ARMv7. `Owner` is a type local to the file of one
// back end, so that no instance is shared between back ends.
#pragma once

#include "provider/xtr/field.hpp"

namespace meshcrypt::xtr {

template <class Owner>
struct RowKernel {
  // The last product shares its row with the reduction, which gives the multiplier two independent carry chains.
  template <class Set, std::size_t Terms>
  [[gnu::always_inline]] static Unreduced<Set> sum(const Sum<Set, Terms>& terms) {
    constexpr const auto& p = modulo_p<Set>.modulus().limb;
    constexpr std::size_t n = p.size();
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
        if (j == 0) quotient = column * modulo_p<Set>.minus_inverse();
        low[j == 0 ? 0 : j - 1] = multiply_add(p[j], quotient, column, reduction_carry);
      }
      top += DoubleLimb{product_carry} + reduction_carry;
      low[n - 1] = static_cast<Limb>(top);
      top >>= limb_bits;
    }
    return {{low}, static_cast<Limb>(top)};
  }
};

template <class Owner>
using Rows = OneSumAtATime<RowKernel<Owner>>;

}  // namespace meshcrypt::xtr
