// AES-NI and PCLMULQDQ, a block to a register: the Cpu of aes::Instructions and gcm::Interleaved.
#pragma once

#include <immintrin.h>

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::x86_clmul {

struct CipherUnit {
  using Vector = Words;
  using Narrow = CipherUnit;
  static constexpr std::size_t lanes = 1;
  static constexpr std::size_t width = 8;
  static constexpr bool spills = true;
  static constexpr bool adds_key_first = false;
  static constexpr int high_half = 1;

  static Vector load(const void* from) { return Vector(_mm_loadu_si128(static_cast<const __m128i*>(from))); }
  static void store(void* to, Vector x) { _mm_storeu_si128(static_cast<__m128i*>(to), __m128i(x)); }
  static Vector load_one(const void* from) { return load(from); }
  static void store_one(void* to, Vector x) { store(to, x); }
  static Vector broadcast(const void* from) { return load(from); }
  static Vector broadcast(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    return Vector{a, b, c, d};
  }
  static Vector lane_numbers() { return Vector{}; }
  static Vector sum_lanes(Vector x) { return x; }
  static void pin(Vector& x) { asm volatile("" : "+x"(x)); }

  static Vector shuffle(Vector x, Vector order) { return Vector(_mm_shuffle_epi8(__m128i(x), __m128i(order))); }
  static Vector reverse_words(Vector x) {
    return shuffle(x, broadcast(0x00010203, 0x04050607, 0x08090a0b, 0x0c0d0e0f));
  }
  static Vector operand(Vector x) { return shuffle(x, broadcast(0x0c0d0e0f, 0x08090a0b, 0x04050607, 0x00010203)); }
  static Vector swap_halves(Vector x) { return __builtin_shufflevector(x, x, 2, 3, 0, 1); }

  template <int Half>
  static Vector multiply(Vector a, Vector b) {
    return Vector(_mm_clmulepi64_si128(__m128i(a), __m128i(b), 0x11 * Half));
  }

  static Vector begin(Vector x, const Block* key) { return x ^ broadcast(key); }
  static Vector round_key(const Block* key) { return broadcast(key + 1); }

  template <Direction Way = Direction::encrypt>
  static Vector round(Vector x, Vector key) {
    if constexpr (Way == Direction::decrypt) return Vector(_mm_aesdec_si128(__m128i(x), __m128i(key)));
    return Vector(_mm_aesenc_si128(__m128i(x), __m128i(key)));
  }

  template <Direction Way = Direction::encrypt>
  static Vector end(Vector x, Vector /*already_added*/, Vector last) {
    if constexpr (Way == Direction::decrypt) return Vector(_mm_aesdeclast_si128(__m128i(x), __m128i(last)));
    return Vector(_mm_aesenclast_si128(__m128i(x), __m128i(last)));
  }

  static Vector unmix(Vector x) { return Vector(_mm_aesimc_si128(__m128i(x))); }
};

}  // namespace meshcrypt::x86_clmul
