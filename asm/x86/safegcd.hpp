// The divsteps of modular inversion on conditional moves, which no compiler can be relied on to choose
// over branches. A step waits on three or four instructions, where with masks it waits on five.
#pragma once

#include <cstdint>

namespace meshcrypt::x86 {

struct Safegcd {
  template <unsigned Count>
  [[gnu::always_inline]] static void divsteps(std::int64_t& zeta, std::int64_t& f, std::int64_t& g) {
    std::int64_t sum = 0;
    std::int64_t other = 0;
    std::int64_t positive = 0;
    asm(R"(
      .rept %c[count]
      mov    %[f], %[sum]
      neg    %[sum]
      mov    %[zeta], %[positive]
      shr    $63, %[positive]
      cmovz  %[f], %[sum]
      add    %[g], %[sum]
      mov    $-2, %[other]
      sub    %[zeta], %[other]
      dec    %[zeta]
      test   %[positive], %[g]         # swap?
      cmovnz %[g], %[f]
      cmovnz %[other], %[zeta]
      test   $1, %[g]
      cmovnz %[sum], %[g]
      sar    $1, %[g]
      .endr)"
        : [zeta] "+&r"(zeta), [f] "+&r"(f), [g] "+&r"(g), [sum] "=&r"(sum), [other] "=&r"(other),
          [positive] "=&r"(positive)
        : [count] "i"(Count)
        : "cc");
  }
};

}  // namespace meshcrypt::x86
