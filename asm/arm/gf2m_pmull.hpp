// GF(2^m) on ARMv8's 64-bit polynomial multiplier.
#pragma once

#include "asm/arm/neon_unit.hpp"
#include "asm/base/reduction.hpp"

namespace meshcrypt::armv8_crypto {

using namespace gf2x;

struct WordMultiplier {
  static uint64x2_t words(uint64x1_t a, uint64x1_t b) {
#if defined(__arm__) && defined(__clang__)  // which has no intrinsic for it
    uint64x2_t product;
    asm("vmull.p64 %q0, %P1, %P2" : "=w"(product) : "w"(a), "w"(b));
    return product;
#else
    return vreinterpretq_u64_p128(vmull_p64(vget_lane_u64(a, 0), vget_lane_u64(b, 0)));
#endif
  }
#ifdef __aarch64__
  static uint64x2_t low(uint64x2_t a, uint64x2_t b) { return words(vget_low_u64(a), vget_low_u64(b)); }
  static uint64x2_t high(uint64x2_t a, uint64x2_t b) {
    return vreinterpretq_u64_p128(vmull_high_p64(vreinterpretq_p64_u64(a), vreinterpretq_p64_u64(b)));
  }
#endif
};

struct Gf2m {
  using Unit = arm::NeonUnit<WordMultiplier>;

  static constexpr bool multiplies_words = true;
  static constexpr int max_comb_width = 5;
  static constexpr int bound(Modulus m) { return bound_for_multiplier(m); }

  // PMULL issues as often as EOR, so at these sizes Karatsuba's additions cost more than the products that they save.
  template <int Bits>
  static auto multiply(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b) {
    return schoolbook(a, b);
  }

  template <int Bits>
  static auto sum_of_products(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b, const Poly<Unit, Bits>& c,
                              const Poly<Unit, Bits>& d) {
    return schoolbook(a, b, c, d);
  }

  template <int Bits>
  static auto square(const Poly<Unit, Bits>& a) {
    return square_by_words(a);
  }

  template <Modulus M, int Bits>
  static auto reduce(const Poly<Unit, Bits>& p) {
    return reduce_by_multiplier<M, bound(M)>(p);
  }

#ifdef __aarch64__
  // For asm/base/polynomial_inverse.hpp. Conditional instructions make a shorter chain than masks.
  template <int Count>
  static void divsteps(std::int64_t& minus_delta, std::uint64_t& f, std::uint64_t& g) {
    std::uint64_t addend = 0;
    std::int64_t less = 0;
    asm(R"(
        tst   %[g], #1                       // "ne": g is odd
        .rept %c[count]
        csel  %[addend], %[f], xzr, ne
        ccmp  %[minus_delta], #0, #0, ne     // "lt": swap
        sub   %[less], %[minus_delta], #1
        csel  %[f], %[g], %[f], lt
        eor   %[g], %[g], %[addend]
        csinv %[minus_delta], %[less], %[minus_delta], ge
        tst   %[g], #2
        lsr   %[g], %[g], #1
        .endr)"
        : [minus_delta] "+&r"(minus_delta), [f] "+&r"(f), [g] "+&r"(g), [addend] "=&r"(addend), [less] "=&r"(less)
        : [count] "i"(Count)
        : "cc");
  }
#endif
};

}  // namespace meshcrypt::armv8_crypto
