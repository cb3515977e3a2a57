// A 128-bit NEON register as a unit of asm/base/polynomial.hpp.
#pragma once

#include <arm_neon.h>

#include "asm/base/ct.hpp"
#include "asm/base/polynomial.hpp"

namespace meshcrypt::arm {

// Multiplier::low and ::high multiply the low and the high words of two registers.
template <class Multiplier>
struct NeonUnit : gf2x::WordLanes<uint64x2_t> {
  using Type = uint64x2_t;

  template <int Shift>
  static Type left(Type a) {
    return vshlq_n_u64(a, Shift);  // for ARMv7, GCC does << in the integer registers
  }
  template <int Shift>
  static Type join(Type a, Type b) {
    return vsliq_n_u64(vshrq_n_u64(a, Shift), b, 64 - Shift);
  }
  template <int Bytes>
  static Type slide(Type a, Type b) {
    return vreinterpretq_u64_u8(vextq_u8(vreinterpretq_u8_u64(a), vreinterpretq_u8_u64(b), Bytes));
  }
  template <int I, int J>
  static Type product(Type a, Type b) {
#ifdef __aarch64__
    if constexpr (I != J) b = slide<8>(b, b);  // PMULL takes the same half of both registers
    return I == 0 ? Multiplier::low(a, b) : Multiplier::high(a, b);
#else
    return Multiplier::words(I == 0 ? vget_low_u64(a) : vget_high_u64(a), J == 0 ? vget_low_u64(b) : vget_high_u64(b));
#endif
  }

  static Type load(const Type* from) {
#ifdef __aarch64__
    return *static_cast<const volatile Type*>(from);  // so not LDP, which takes more micro-operations than two LDR
#else
    return vld1q_u64(reinterpret_cast<const std::uint64_t*>(from));
#endif
  }
  static Type splat_index(std::uint32_t index) { return vreinterpretq_u64_u32(vdupq_n_u32(index)); }
  static Type equal_indices(Type a, Type b) {
    return vreinterpretq_u64_u32(vceqq_u32(vreinterpretq_u32_u64(a), vreinterpretq_u32_u64(b)));
  }
  static Type splat_mask(ct::Mask mask) { return splat_index(mask.bits<std::uint32_t>()); }
  static Type pick(Type sum, Type mask, Type entry) { return vbslq_u64(mask, entry, sum); }
};

}  // namespace meshcrypt::arm
