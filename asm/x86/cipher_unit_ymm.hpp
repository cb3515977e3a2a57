// VAES and VPCLMULQDQ, two blocks to a register: the Cpu of aes::Instructions and gcm::Interleaved.
#pragma once

#include <immintrin.h>

#include "asm/x86/cipher_unit_xmm.hpp"

namespace meshcrypt::x86_vaes {

struct CipherUnit {
  using Vector = std::uint32_t __attribute__((vector_size(32)));
  using Narrow = x86_clmul::CipherUnit;
  static constexpr std::size_t lanes = 2;
  static constexpr std::size_t width = 8;
  static constexpr bool spills = true;
  static constexpr int high_half = 1;

  static __m128i block_at(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }
  static __m128i first_block(Vector x) { return _mm256_castsi256_si128(__m256i(x)); }

  static Vector load(const void* from) { return Vector(_mm256_loadu_si256(static_cast<const __m256i*>(from))); }
  static void store(void* to, Vector x) { _mm256_storeu_si256(static_cast<__m256i*>(to), __m256i(x)); }
  static Vector load_one(const void* from) { return Vector(_mm256_zextsi128_si256(block_at(from))); }
  static void store_one(void* to, Vector x) { _mm_storeu_si128(static_cast<__m128i*>(to), first_block(x)); }
  static Vector broadcast(const void* from) { return Vector(_mm256_broadcastsi128_si256(block_at(from))); }
  static Vector broadcast(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return Vector{a, b, c, d, a, b, c, d};
  }
  static Vector lane_numbers() { return Vector{0, 0, 0, 0, 0, 0, 0, 1}; }
  static Vector sum_lanes(Vector x) {
    return Vector(_mm256_zextsi128_si256(first_block(x) ^ _mm256_extracti128_si256(__m256i(x), 1)));
  }
  static void pin(Vector& x) { asm volatile("" : "+x"(x)); }

  static Vector shuffle(Vector x, Vector order) { return Vector(_mm256_shuffle_epi8(__m256i(x), __m256i(order))); }
  static Vector reverse_words(Vector x) {
    return shuffle(x, broadcast(0x00010203, 0x04050607, 0x08090a0b, 0x0c0d0e0f));
  }
  static Vector operand(Vector x) { return shuffle(x, broadcast(0x0c0d0e0f, 0x08090a0b, 0x04050607, 0x00010203)); }
  static Vector swap_halves(Vector x) { return __builtin_shufflevector(x, x, 2, 3, 0, 1, 6, 7, 4, 5); }

  template <int Half>
  static Vector multiply(Vector a, Vector b) {
    return Vector(_mm256_clmulepi64_epi128(__m256i(a), __m256i(b), 0x11 * Half));
  }

  static Vector begin(Vector x, const Block* key) { return x ^ broadcast(key); }
  static Vector round_key(const Block* key) { return broadcast(key + 1); }

  template <Direction Way = Direction::encrypt>
  static Vector round(Vector x, Vector key) {
    if constexpr (Way == Direction::decrypt) return Vector(_mm256_aesdec_epi128(__m256i(x), __m256i(key)));
    return Vector(_mm256_aesenc_epi128(__m256i(x), __m256i(key)));
  }

  template <Direction Way = Direction::encrypt>
  static Vector end(Vector x, Vector /*already_added*/, Vector last) {
    if constexpr (Way == Direction::decrypt) return Vector(_mm256_aesdeclast_epi128(__m256i(x), __m256i(last)));
    return Vector(_mm256_aesenclast_epi128(__m256i(x), __m256i(last)));
  }
};

}  // namespace meshcrypt::x86_vaes
