// GF(2^m) on VPCLMULQDQ, two elements at a time.
#pragma once

#include "asm/x86/gf2m_clmul.hpp"

namespace meshcrypt::x86_vaes {

using namespace gf2x;

using FourWords [[gnu::vector_size(32)]] = std::uint64_t;

// Two independent 128-bit units.
struct YmmUnit : WordLanes<FourWords> {
  using Half = x86_clmul::XmmUnit;
  using Type = FourWords;

  static Type pack(Half::Type first, Half::Type second) {
    return Type(_mm256_set_m128i(__m128i(second), __m128i(first)));
  }
  template <int I>
  static Half::Type half(Type both) {
    return __builtin_shufflevector(both, both, 2 * I, 2 * I + 1);
  }

  template <int Bytes>
  static Type slide(Type a, Type b) {
    return Type(_mm256_alignr_epi8(__m256i(b), __m256i(a), Bytes));
  }
  template <int I, int J>
  static Type product(Type a, Type b) {
    return Type(_mm256_clmulepi64_epi128(__m256i(a), __m256i(b), I | J << 4));
  }
  template <int I>
  static Type interleave(Type a, Type b) {
    return __builtin_shufflevector(a, b, I, I + 4, I + 2, I + 6);
  }

  static Type load(const void* from) { return Type(_mm256_loadu_si256(static_cast<const __m256i*>(from))); }
  static Type splat_index(std::uint32_t index) { return Type(_mm256_set1_epi32(static_cast<int>(index))); }
  static Type equal_indices(Type a, Type b) { return Type(_mm256_cmpeq_epi32(__m256i(a), __m256i(b))); }
  static Type pick(Type sum, Type mask, Type entry) { return sum | (mask & entry); }
};

struct Gf2m : x86_clmul::Gf2m {
  using PairUnit = YmmUnit;

  // Squares by looking nibbles up in a register. That takes longer than square() but leaves the multiplier to the
  // reduction, so it wins when several chains of squarings run together.
  template <class U, int Bits>
  static auto spread(const Poly<U, Bits>& a) {
    return generate<U, 2 * Bits - 1>([&]<int I>() { return spread_half<I % 2>(a.unit[I / 2]); });
  }

 private:
  static __m128i spread_nibbles() { return _mm_set_epi64x(0x5554515045444140, 0x1514111005040100); }

  template <int Half>
  static Unit::Type spread_half(Unit::Type x) {
    const auto mask = Unit::splat(0x0f0f0f0f0f0f0f0f);
    const auto low = __m128i(x & mask);
    const auto high = __m128i(x >> 4 & mask);
    return Unit::Type(
        _mm_shuffle_epi8(spread_nibbles(), Half == 0 ? _mm_unpacklo_epi8(low, high) : _mm_unpackhi_epi8(low, high)));
  }

  template <int Half>
  static PairUnit::Type spread_half(PairUnit::Type x) {
    const auto mask = PairUnit::splat(0x0f0f0f0f0f0f0f0f);
    const auto low = __m256i(x & mask);
    const auto high = __m256i(x >> 4 & mask);
    return PairUnit::Type(
        _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(spread_nibbles()),
                            Half == 0 ? _mm256_unpacklo_epi8(low, high) : _mm256_unpackhi_epi8(low, high)));
  }
};

}  // namespace meshcrypt::x86_vaes
