// Carry chains on x86-64.
#pragma once

#include <immintrin.h>

#include "asm/base/uint.hpp"

namespace meshcrypt::x86 {

struct Carries {
  template <std::size_t N>
  [[gnu::always_inline]] static Limb add(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    unsigned char carry = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < N; ++i) {
      unsigned long long limb;
      carry = _addcarry_u64(carry, a.limb[i], b.limb[i], &limb);
      out.limb[i] = limb;
    }
    return carry;
  }

  template <std::size_t N>
  [[gnu::always_inline]] static Limb subtract(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    unsigned char borrow = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < N; ++i) {
      unsigned long long limb;
      borrow = _subborrow_u64(borrow, a.limb[i], b.limb[i], &limb);
      out.limb[i] = limb;
    }
    return borrow;
  }

  template <std::size_t N>
  [[gnu::always_inline]] static Limb add_masked(Uint<N>& x, const Uint<N>& m, Limb mask) {
    Uint<N> masked;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < N; ++i) {
      masked.limb[i] = m.limb[i] & mask;
      asm volatile("" : "+r"(masked.limb[i]));  // or it lands in the chain, whose flag it would spoil
    }
    return add(x, x, masked);
  }
};

}  // namespace meshcrypt::x86
