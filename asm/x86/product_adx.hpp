// A sum of products of eight limbs, by operand scanning with MULX, ADCX and ADOX: three instructions a product, on two
// carry chains, where product scanning takes five. With three limbs, ending the chains would cost what that saves.
#pragma once

#include "asm/base/product_sums.hpp"

namespace meshcrypt::x86_vaes {

struct AdxRows {
  using Value = Uint<8>;
  using Window = std::array<Limb, 10>;

  // Adds a * digit to the window, whose lowest limb is t[first mod 10].
  [[gnu::always_inline]] static void add_row(Window& t, std::size_t first, const Value& a, Limb digit) {
    Limb low;
    Limb high;
#define MESHCRYPT_STEP(j, next) \
  "mulx 8*" #j "(%[a]), %[low], %[high]\n adcx %[low], %" #j "\n adox %[high], %" #next "\n"
#define MESHCRYPT_LIMB(j) "+r"(t[(first + (j)) % 10])
    asm("xor %k[low], %k[low]\n"                                                             //
        MESHCRYPT_STEP(0, 1) MESHCRYPT_STEP(1, 2) MESHCRYPT_STEP(2, 3) MESHCRYPT_STEP(3, 4)  //
        MESHCRYPT_STEP(4, 5) MESHCRYPT_STEP(5, 6) MESHCRYPT_STEP(6, 7) MESHCRYPT_STEP(7, 8)  //
        "mov $0, %k[low]\n"
        "adcx %[low], %8\n"
        "adox %[low], %9\n"
        "adcx %[low], %9"
        : MESHCRYPT_LIMB(0), MESHCRYPT_LIMB(1), MESHCRYPT_LIMB(2), MESHCRYPT_LIMB(3), MESHCRYPT_LIMB(4),
          MESHCRYPT_LIMB(5), MESHCRYPT_LIMB(6), MESHCRYPT_LIMB(7), MESHCRYPT_LIMB(8),
          MESHCRYPT_LIMB(9), [low] "=&r"(low), [high] "=&r"(high)
        : [a] "r"(&a), "d"(digit)
        : "cc", "memory");
#undef MESHCRYPT_LIMB
#undef MESHCRYPT_STEP
  }

  template <class P, std::size_t Terms>
  [[gnu::always_inline]] static fp::Unreduced<P> sum(const fp::Sum<P, Terms>& terms) {
    Window t{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < 8; ++i) {
#pragma GCC unroll 3
      for (const auto& [a, b] : terms) add_row(t, i, a, b.limb[i]);
      // This clears the lowest limb, which then serves as the highest.
      add_row(t, i, P::value, t[i] * P::minus_inverse);
    }
    return {{t[8], t[9], t[0], t[1], t[2], t[3], t[4], t[5]}, t[6]};
  }
};

}  // namespace meshcrypt::x86_vaes
