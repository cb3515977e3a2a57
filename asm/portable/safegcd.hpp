// The divsteps of modular inversion, with masks.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::portable {

struct Safegcd {
  template <unsigned Count>
  [[gnu::always_inline]] static void divsteps(SignedLimb& zeta, SignedLimb& f, SignedLimb& g) {
    SignedLimb odd = -(g & 1);
#pragma GCC unroll 5
    for (unsigned i = 0; i < Count; ++i) {
      const SignedLimb positive = ct::barrier(zeta >> (limb_bits - 1));
      const SignedLimb swap = positive & ct::barrier(odd);
      const SignedLimb sum = (g - swap) + ((f ^ positive) & odd);  // g, g + f or g - f
      f ^= (f ^ g) & swap;
      odd = (sum << (limb_bits - 2)) >> (limb_bits - 1);
      g = sum >> 1;
      zeta = (zeta ^ swap) - 1;
    }
  }
};

}  // namespace meshcrypt::portable
