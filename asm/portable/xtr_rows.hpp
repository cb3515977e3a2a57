// XTR's sums of products by operand scanning, which is UMAAL's way on ARMv7. `Owner` is a type local to the file of one
// back end, so that no instance is shared between back ends.
#pragma once

#include "provider/xtr/field.hpp"

namespace meshcrypt::xtr {

template <class Owner>
struct Rows : OneSumAtATime<Rows<Owner>> {
  template <class Set>
  [[gnu::noinline]] static Unreduced<Set> sum(std::span<const Product<Set>> terms) {
    constexpr const auto& p = modulo_p<Set>.modulus().limb;
    constexpr std::size_t n = p.size();
    std::array<Limb, n> low{};
    DoubleLimb top = 0;
    for (std::size_t i = 0; i < n; ++i) {
      for (const auto& [a, b] : terms) {
        const Limb digit = b.limb[i];
        Limb carry = 0;
#pragma GCC unroll 16
        for (std::size_t j = 0; j < n; ++j) low[j] = multiply_add(a.limb[j], digit, low[j], carry);
        top += carry;
      }
      const Limb quotient = low[0] * modulo_p<Set>.minus_inverse();
      Limb carry = 0;
      multiply_add(p[0], quotient, low[0], carry);
#pragma GCC unroll 16
      for (std::size_t j = 1; j < n; ++j) low[j - 1] = multiply_add(p[j], quotient, low[j], carry);
      top += carry;
      low[n - 1] = static_cast<Limb>(top);
      top >>= limb_bits;
    }
    return {{low}, static_cast<Limb>(top)};
  }
};

}  // namespace meshcrypt::xtr
