// GHASH on vmull.p8, which multiplies eight pairs of bytes.
//
// The KNV multiplier (Camara, Gouvea, Lopez and Dahab, 2013) builds a 64-bit product from the lanewise products of A
// and B with one of them rotated by t bytes. Writing R for that rotation and P for the lanewise A B,
//
//   (R A) B + A (R B) = (A + R A) (B + R B) + P + R P,
//
// so five multiplications do where it takes eight: P, that one for t = 1 to 3, and A (R B) for t = 4. All that follows
// them is linear, so it is done once, on their sums over a stride.
//
// A block L + H z^64 times a key K is (L (K / z^64) + H K) z^64. With K / z^64 stored, that is four 64-bit products in
// two sums, no Karatsuba step, and half a reduction.
#pragma once

#include <arm_neon.h>

#include <algorithm>

#include "asm/base/gcm_kernel.hpp"

namespace meshcrypt::neon {
namespace knv {

using namespace gcm;

inline constexpr int terms = 5;

// For each term, the factors of the low sum and of the high one. Each has a half for H and then one for L.
using Power = uint8x16_t[terms][2];
using Sums = uint8x16_t[terms][2];
// The highest power first. Aligned to 16 bytes.
using HashKey = Power[stride_blocks];

// Rotates each half down by T bytes.
template <int T>
uint8x16_t rotate(uint8x16_t bytes) {
  if constexpr (T == 4) return vreinterpretq_u8_u32(vrev64q_u32(vreinterpretq_u32_u8(bytes)));
  const uint64x2_t x = vreinterpretq_u64_u8(bytes);
  return vreinterpretq_u8_u64(vsriq_n_u64(vshlq_n_u64(x, 64 - 8 * T), x, 8 * T));
}

inline void prepare(Power& power, Element key) {
  const Element divided = divide_by_z64(key);
  const uint64x2_t factors[]{{key.low, divided.low}, {key.high, divided.high}};
  for (int sum = 0; sum < 2; ++sum) {
    const uint8x16_t b = vreinterpretq_u8_u64(factors[sum]);
    power[0][sum] = b;
    power[1][sum] = b ^ rotate<1>(b);
    power[2][sum] = b ^ rotate<2>(b);
    power[3][sum] = b ^ rotate<3>(b);
    power[4][sum] = rotate<4>(b);
  }
}

#ifdef __aarch64__

// Adds the products of both halves of `a` to the low sum and to the high one.
[[gnu::always_inline]] inline void accumulate(uint8x16_t (&sums)[2], uint8x16_t a, const uint8x16_t (&b)[2]) {
  const poly8x16_t x = vreinterpretq_p8_u8(a);
#pragma GCC unroll 2
  for (int sum = 0; sum < 2; ++sum) {
    const poly8x16_t y = vreinterpretq_p8_u8(b[sum]);
    sums[sum] ^= vreinterpretq_u8_p16(vmull_p8(vget_low_p8(x), vget_low_p8(y))) ^
                 vreinterpretq_u8_p16(vmull_p8(vget_high_p8(x), vget_high_p8(y)));
  }
}

// Sums the terms of one or more blocks, the first with `carried` added, each times the next power.
[[gnu::always_inline]] inline void sum_terms(Sums& sums, uint8x16_t carried, const std::uint8_t* data,
                                             const Power* power, std::size_t blocks) {
#pragma GCC unroll 5
  for (auto& term : sums) term[0] = term[1] = uint8x16_t{};
  for (; blocks != 0; --blocks, ++power, data += block_size) {
    const uint8x16_t a = vrev64q_u8(vld1q_u8(data) ^ carried);
    carried = uint8x16_t{};
    accumulate(sums[0], a, (*power)[0]);
    accumulate(sums[1], a ^ rotate<1>(a), (*power)[1]);
    accumulate(sums[2], a ^ rotate<2>(a), (*power)[2]);
    accumulate(sums[3], a ^ rotate<3>(a), (*power)[3]);
    accumulate(sums[4], a, (*power)[4]);
  }
}

#else

// The same for ARMv7, where the ten sums leave six registers: q0 for the block, q1 for it plus a rotation, and two
// pairs that take turns to hold a term's factors and its products.
[[gnu::always_inline]] inline void sum_terms(Sums& sums, uint8x16_t carried, const std::uint8_t* data,
                                             const Power* power, std::size_t blocks) {
  sums[0][0] = carried;
  asm(R"(
    .macro knv_multiply a0, a1, b0, b1, b2, b3, p0, p1, p2, p3
      vmull.p8 \p0, \a0, \b0
      vmull.p8 \p1, \a0, \b2
      vmull.p8 \p2, \a1, \b1
      vmull.p8 \p3, \a1, \b3
    .endm
    @ Adds four products to two sums, loads the next factors, and if asked makes q1 for a rotation by so many bits.
    .macro knv_add low, high, p0, p1, p2, p3, bits=0
      .if \bits
        vshr.u64 q1, q0, #\bits
        vsli.64 q1, q0, #64 - \bits
      .endif
      veor \low, \low, \p0
      veor \high, \high, \p1
      .if \bits
        veor q1, q1, q0
      .endif
      vld1.8 {\p0, \p1}, [%[power]:128]!
      veor \low, \low, \p2
      veor \high, \high, \p3
    .endm

      vld1.8 {q0}, [%[data]]!
      veor q0, q0, %q0
      .irp sum, %q0, %q1, %q2, %q3, %q4, %q5, %q6, %q7, %q8, %q9
        vmov.i8 \sum, #0
      .endr
    1:
      vld1.8 {q2, q3}, [%[power]:128]!
      vrev64.8 q0, q0
      subs %[blocks], %[blocks], #1
      knv_multiply d0, d1, d4, d5, d6, d7, q4, q5, q2, q3
      knv_add %q0, %q1, q4, q5, q2, q3, 8
      knv_multiply d2, d3, d8, d9, d10, d11, q2, q3, q4, q5
      knv_add %q2, %q3, q2, q3, q4, q5, 16
      knv_multiply d2, d3, d4, d5, d6, d7, q4, q5, q2, q3
      knv_add %q4, %q5, q4, q5, q2, q3, 24
      knv_multiply d2, d3, d8, d9, d10, d11, q2, q3, q4, q5
      knv_add %q6, %q7, q2, q3, q4, q5
      knv_multiply d0, d1, d4, d5, d6, d7, q4, q5, q2, q3
      beq 2f
      vld1.8 {q0}, [%[data]]!
    2:
      veor %q8, %q8, q4
      veor %q9, %q9, q5
      veor %q8, %q8, q2
      veor %q9, %q9, q3
      bne 1b
    .purgem knv_multiply
    .purgem knv_add)"
      : "+w"(sums[0][0]), "=w"(sums[0][1]), "=w"(sums[1][0]), "=w"(sums[1][1]), "=w"(sums[2][0]), "=w"(sums[2][1]),
        "=w"(sums[3][0]), "=w"(sums[3][1]), "=w"(sums[4][0]),
        "=w"(sums[4][1]), [data] "+r"(data), [power] "+r"(power), [blocks] "+r"(blocks)
      :
      : "q0", "q1", "q2", "q3", "q4", "q5", "cc", "memory");
}

#endif

// Lane i of a term belongs at byte 2 i + T, but eight bytes lower in the last T lanes, where the rotation wrapped.
template <int T>
uint8x16_t place(uint8x16_t term, uint8x16_t plain) {
  if constexpr (T < 4) term ^= plain ^ vextq_u8(plain, plain, 2 * T);
  const uint8x16_t wrapped = term & vreinterpretq_u8_u64(uint64x2_t{0, ~0ULL << (64 - 16 * T)});
  term ^= wrapped ^ vextq_u8(wrapped, wrapped, 8);
  return vextq_u8(term, term, 16 - T);
}

inline void hash(const HashKey& key, Block& digest, const std::uint8_t* data, std::size_t size) {
  uint8x16_t carried = vld1q_u8(digest.data());
  for (std::size_t left = size / block_size; left != 0;) {
    const std::size_t blocks = std::min(left, stride_blocks);
    left -= blocks;
    Sums sums;
    sum_terms(sums, carried, data, std::end(key) - blocks, blocks);
    data += blocks * block_size;
    uint64x2_t products[2];
#pragma GCC unroll 2
    for (int sum = 0; sum < 2; ++sum) {
      const uint8x16_t plain = sums[0][sum];
      products[sum] = vreinterpretq_u64_u8(plain ^ place<1>(sums[1][sum], plain) ^ place<2>(sums[2][sum], plain) ^
                                           place<3>(sums[3][sum], plain) ^ place<4>(sums[4][sum], plain));
    }
    // The high product plus divide_by_z64() of the low one, high word first.
    const uint64x1_t w = vget_low_u64(products[0]);
    const uint64x2_t folded = vcombine_u64(w ^ (w >> 1) ^ (w >> 2) ^ (w >> 7),
                                           vget_high_u64(products[0]) ^ (w << 63) ^ (w << 62) ^ (w << 57));
    carried = vrev64q_u8(vreinterpretq_u8_u64(folded ^ vextq_u64(products[1], products[1], 1)));
  }
  vst1q_u8(digest.data(), carried);
}

inline void set_key(HashKey& key, const Block& h) {
  ct::Secret<Block> power = h;
  for (std::size_t k = 1; k <= stride_blocks; ++k) {
    if (k > 1) hash(key, power, gcm::zero_batch.data(), block_size);  // multiplies by H
    prepare(key[stride_blocks - k], times_z(element_at(power.data())));
  }
}

}  // namespace knv

struct Ghash {
  using Key = knv::HashKey;
  static constexpr auto set_key = knv::set_key;
  static constexpr auto hash = knv::hash;
};

}  // namespace meshcrypt::neon
