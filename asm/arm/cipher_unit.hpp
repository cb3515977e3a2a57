// The ARMv8 AES and PMULL instructions, in either execution state: the Cpu of aes::Instructions and gcm::Interleaved.
#pragma once

#include <arm_neon.h>

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::armv8_crypto {

struct CipherUnit {
  using Vector = Words;
  using Narrow = CipherUnit;
  static constexpr std::size_t lanes = 1;
  static constexpr std::size_t width = sizeof(void*) == 8 ? 8 : 4;  // AArch32 has half the registers
  static constexpr bool spills = sizeof(void*) == 4;
  static constexpr bool adds_key_first = true;
  static constexpr int high_half = 0;

  static uint8x16_t bytes(Vector x) { return vreinterpretq_u8_u32(x); }
  static Vector words(uint8x16_t x) { return vreinterpretq_u32_u8(x); }

  static Vector load(const void* from) { return words(vld1q_u8(static_cast<const std::uint8_t*>(from))); }
  static void store(void* to, Vector x) { vst1q_u8(static_cast<std::uint8_t*>(to), bytes(x)); }
  static Vector load_one(const void* from) { return load(from); }
  static void store_one(void* to, Vector x) { store(to, x); }
  static Vector broadcast(const void* from) { return load(from); }
  static Vector broadcast(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return Vector{a, b, c, d};
  }
  static Vector lane_numbers() { return Vector{}; }
  static Vector sum_lanes(Vector x) { return x; }
  static void pin(Vector& x) { asm volatile("" : "+w"(x)); }

  static Vector reverse_words(Vector x) { return words(vrev32q_u8(bytes(x))); }
  static Vector operand(Vector x) { return words(vrev64q_u8(bytes(x))); }
  static Vector swap_halves(Vector x) { return vextq_u32(x, x, 2); }

  template <int Half>
  static Vector multiply(Vector a, Vector b) {
    // GCC's intrinsics take the halves through integer registers.
    Vector product;
#ifdef __aarch64__
    if constexpr (Half == 0) asm("pmull %0.1q, %1.1d, %2.1d" : "=w"(product) : "w"(a), "w"(b));
    if constexpr (Half == 1) asm("pmull2 %0.1q, %1.2d, %2.2d" : "=w"(product) : "w"(a), "w"(b));
#else
    if constexpr (Half == 0) asm("vmull.p64 %q0, %e1, %e2" : "=w"(product) : "w"(a), "w"(b));
    if constexpr (Half == 1) asm("vmull.p64 %q0, %f1, %f2" : "=w"(product) : "w"(a), "w"(b));
#endif
    return product;
  }

  static Vector begin(Vector x, const Block* /*key*/) { return x; }
  static Vector round_key(const Block* key) { return broadcast(key); }

  // Most cores fuse the two instructions, if they are adjacent and work on one register.
  template <Direction Way = Direction::encrypt>
  static Vector round(Vector x, Vector key) {
#ifdef __aarch64__
    if constexpr (Way == Direction::encrypt) asm("aese %0.16b, %1.16b\n\taesmc %0.16b, %0.16b" : "+w"(x) : "w"(key));
    if constexpr (Way == Direction::decrypt) asm("aesd %0.16b, %1.16b\n\taesimc %0.16b, %0.16b" : "+w"(x) : "w"(key));
#else
    if constexpr (Way == Direction::encrypt) asm("aese.8 %q0, %q1\n\taesmc.8 %q0, %q0" : "+w"(x) : "w"(key));
    if constexpr (Way == Direction::decrypt) asm("aesd.8 %q0, %q1\n\taesimc.8 %q0, %q0" : "+w"(x) : "w"(key));
#endif
    return x;
  }

  template <Direction Way = Direction::encrypt>
  static Vector end(Vector x, Vector key, Vector last) {
    return words(Way == Direction::encrypt ? vaeseq_u8(bytes(x), bytes(key)) : vaesdq_u8(bytes(x), bytes(key))) ^ last;
  }

  static Vector unmix(Vector x) { return words(vaesimcq_u8(bytes(x))); }
};

}  // namespace meshcrypt::armv8_crypto
