// The divsteps of modular inversion on AArch64's conditional instructions, which no compiler can be
// relied on to choose over branches. A step is nine instructions, where masks take thirteen.
#pragma once

#include <cstdint>

namespace meshcrypt::arm {

struct Safegcd {
  template <unsigned Count>
  [[gnu::always_inline]] static void divsteps(std::int64_t& zeta, std::int64_t& f, std::int64_t& g) {
    std::int64_t addend = 0;
    asm(R"(
      tst   %[g], #1                   // "ne": g is odd
      .rept %c[count]
      csel  %[addend], %[f], xzr, ne
      ccmp  %[zeta], #0, #0, ne        // "lt": swap
      cneg  %[addend], %[addend], lt
      csel  %[f], %[g], %[f], lt
      add   %[g], %[g], %[addend]
      cinv  %[zeta], %[zeta], lt
      tst   %[g], #2
      asr   %[g], %[g], #1
      sub   %[zeta], %[zeta], #1
      .endr)"
        : [zeta] "+&r"(zeta), [f] "+&r"(f), [g] "+&r"(g), [addend] "=&r"(addend)
        : [count] "i"(Count)
        : "cc");
  }
};

}  // namespace meshcrypt::arm
