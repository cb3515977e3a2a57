// The Lanes of cyclic::Blocks on NEON, in either execution state.
#pragma once

#include <arm_neon.h>

#include "asm/base/convolution_karatsuba.hpp"

namespace meshcrypt::neon {

struct CoefficientLanes {
  using Vector = uint16x8_t;

  static Vector load(const cyclic::Coefficient* from) { return vld1q_u16(from); }
  static void store(cyclic::Coefficient* to, Vector x) { vst1q_u16(to, x); }
  static Vector splat(const cyclic::Coefficient* from) { return vld1q_dup_u16(from); }
  static void multiply_add(Vector& sum, Vector a, Vector b) {
    sum = vmlaq_u16(sum, a, b);
    asm volatile("" : "+w"(sum));
  }
};

}  // namespace meshcrypt::neon
