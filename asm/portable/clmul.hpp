// Carry-less multiplication on the integer multiplier. It is constant-time wherever that is, as on Cortex-A and x86-64.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::portable {

// An integer product of every fourth bit of each factor sums its columns in four-bit holes, and the low bit of a hole
// is the carry-less result. A hole holds at most 15, so on 64 bits the top four bits of `a` are done apart.
[[gnu::noinline]] inline DoubleLimb carryless_product(Limb a, Limb b) {
  constexpr Limb every_fourth = ~Limb{0} / 15;
  constexpr Limb safe = limb_bits == 64 ? ~Limb{0} >> 4 : ~Limb{0};
  DoubleLimb result = 0;
#pragma GCC unroll 4
  for (unsigned k = 0; k < 4; ++k) {
    DoubleLimb column = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < 4; ++i) {
      column ^= DoubleLimb{a & safe & (every_fourth << i)} * (b & (every_fourth << ((k - i) & 3)));
    }
    result ^= column & ((~DoubleLimb{0} / 15) << k);
    result ^= DoubleLimb{a & ~safe} * (b & (every_fourth << k));  // copies of four bits, which never overlap
  }
  return result;
}

}  // namespace meshcrypt::portable
