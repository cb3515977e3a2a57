// Carry chains on ARM, in either execution state. They are in assembly, since compilers take the carry out of
// the flags at every limb.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::arm {

#if defined(__aarch64__)
#define MESHCRYPT_ZERO "xzr"
#else
#define MESHCRYPT_ZERO "#0"
#endif

// `start` sets the carry flag, and `step` combines each limb of b (y) into that of a (x). Leaves the flag in `carry`.
#define MESHCRYPT_CHAIN(start, step)                                                                      \
  Limb carry = 0;                                                                                         \
  Limb x;                                                                                                 \
  Limb y;                                                                                                 \
  asm(start                                                                                               \
      " %[x], %[carry], #0\n"                                                                             \
      ".set .Loffset, 0\n"                                                                                \
      ".rept %c[n]\n"                                                                                     \
      "  ldr %[x], [%[a], #.Loffset]\n"                                                                   \
      "  ldr %[y], [%[b], #.Loffset]\n"                                                                   \
      "  " step                                                                                           \
      " %[x], %[x], %[y]\n"                                                                               \
      "  str %[x], [%[out], #.Loffset]\n"                                                                 \
      "  .set .Loffset, .Loffset + %c[size]\n"                                                            \
      ".endr\n"                                                                                           \
      "adc %[carry], %[carry], " MESHCRYPT_ZERO                                                           \
      : [carry] "+&r"(carry), [x] "=&r"(x), [y] "=&r"(y), "=m"(out)                                       \
      : [out] "r"(&out), [a] "r"(&a), [b] "r"(&b), [mask] "r"(mask), [n] "i"(N), [size] "i"(sizeof(Limb)) \
      : "cc", "memory")

struct Carries {
  template <std::size_t N>
  static Limb add(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    constexpr Limb mask = 0;
    MESHCRYPT_CHAIN("adds", "adcs");
    return carry;
  }

  // ARM's carry flag is the opposite of a borrow.
  template <std::size_t N>
  static Limb subtract(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    constexpr Limb mask = 0;
    MESHCRYPT_CHAIN("subs", "sbcs");
    return carry ^ 1;
  }

  template <std::size_t N>
  static Limb add_masked(Uint<N>& out, const Uint<N>& b, Limb mask) {
    const Uint<N>& a = out;
    MESHCRYPT_CHAIN("adds", "and %[y], %[y], %[mask]\n adcs");
    return carry;
  }
};

#undef MESHCRYPT_CHAIN
#undef MESHCRYPT_ZERO

}  // namespace meshcrypt::arm
