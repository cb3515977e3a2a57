// GF(2^m) on ARMv8's 64-bit polynomial multiplier.
#pragma once

#include "asm/arm/neon_unit.hpp"
#include "asm/reduction.hpp"

namespace meshcrypt::gf2x {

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

struct PmullKernel {
  using Unit = NeonUnit<WordMultiplier>;

  static constexpr bool multiplies_words = true;
  static constexpr int bound(Modulus m) { return bound_for_multiplier(m); }

  // PMULL issues as often as EOR, so at these sizes Karatsuba's additions cost more than the products that they save.
  template <int Bits>
  static auto multiply(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b) {
    return schoolbook(a, b);
  }

  template <int Bits>
  static auto square(const Poly<Unit, Bits>& a) {
    return square_by_words(a);
  }

  template <Modulus M, int Bits>
  static auto reduce(const Poly<Unit, Bits>& p) {
    return reduce_by_multiplier<M, bound(M)>(p);
  }
};

}  // namespace meshcrypt::gf2x
