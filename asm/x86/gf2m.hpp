// GF(2^m) on PCLMULQDQ, and two elements at a time on VPCLMULQDQ.
#pragma once

#include <immintrin.h>

#include "asm/reduction.hpp"
#include "provider/backend.hpp"
#include "provider/math/ct.hpp"

namespace meshcrypt::gf2x {

using TwoWords [[gnu::vector_size(16)]] = std::uint64_t;

// The back end is a parameter only to give each one's instantiations their own names.
template <Backend B>
struct XmmUnit : WordLanes<std::integral_constant<Backend, B>, TwoWords> {
  using Type = TwoWords;

  template <int Bytes>
  static Type slide(Type a, Type b) {
    return Type(_mm_alignr_epi8(__m128i(b), __m128i(a), Bytes));
  }
  template <int I, int J>
  static Type product(Type a, Type b) {
    return Type(_mm_clmulepi64_si128(__m128i(a), __m128i(b), I | J << 4));
  }
  template <int I>
  static Type interleave(Type a, Type b) {
    return __builtin_shufflevector(a, b, I, I + 2);
  }

  static Type load(const Type* from) { return *from; }
  static Type splat_index(std::uint32_t index) { return Type(_mm_set1_epi32(static_cast<int>(index))); }
  static Type equal_indices(Type a, Type b) { return Type(_mm_cmpeq_epi32(__m128i(a), __m128i(b))); }
  static Type splat_mask(ct::Mask mask) { return XmmUnit::splat(mask.bits()); }
  static Type pick(Type sum, Type mask, Type entry) { return sum | (mask & entry); }
};

template <Backend B>
struct ClmulKernel {
  using Unit = XmmUnit<B>;

  static constexpr bool multiplies_words = true;
  static constexpr int max_comb_width = 6;
  static constexpr int bound(Modulus m) { return bound_for_multiplier(m); }

  // Karatsuba's method on all pairs of words, since the multiplier is the scarce unit: column k is the sum of
  // (a_i + a_j)(b_i + b_j) for i < j, i + j = k, and of a_i b_i for every i in such a pair or equal to k/2.
  template <class U, int Bits>
  static Poly<U, 2 * Bits - 1> multiply(const Poly<U, Bits>& a, const Poly<U, Bits>& b) {
    constexpr int n = words(Bits);
    typename U::Type both[n];     // a_i and b_i in one register
    typename U::Type running[n];  // the sum of a_j b_j for j <= i
    unrolled<n>([&]<int I>() {
      both[I] = U::template interleave<I % 2>(a.unit[I / 2], b.unit[I / 2]);
      running[I] = U::template product<I % 2, I % 2>(a.unit[I / 2], b.unit[I / 2]);
    });
    const auto last = running[n - 1];
    unrolled<n - 1>([&]<int I>() { running[I + 1] ^= running[I]; });
    return sum_of_columns<U, 2 * n - 1, 2 * Bits - 1>([&]<int K>() {
      auto sum = K == 2 * n - 2 ? last : running[std::min(K, n - 1)];
      if constexpr (K >= n && K != 2 * n - 2) sum ^= running[K - n];
      unrolled<(K + 1) / 2>([&]<int I>() {
        if constexpr (K - I < n) sum ^= U::template product<0, 1>(both[I] ^ both[K - I], both[I] ^ both[K - I]);
      });
      return sum;
    });
  }

  template <class U, int Bits>
  static auto square(const Poly<U, Bits>& a) {
    return square_by_words(a);
  }

  template <Modulus M, class U, int Bits>
  static auto reduce(const Poly<U, Bits>& p) {
    return reduce_by_multiplier<M, bound(M)>(p);
  }

  // For asm/divsteps.hpp. Conditional moves make a shorter chain than masks.
  template <int Count>
  static void divsteps(std::int64_t& minus_delta, std::uint64_t& f, std::uint64_t& g) {
    std::uint64_t sum = 0;
    std::uint64_t positive = 0;
    std::int64_t negated = 0;
    asm(R"(
        .rept %c[count]
        mov    %[f], %[sum]
        xor    %[g], %[sum]
        mov    %[minus_delta], %[positive]
        shr    $63, %[positive]
        mov    %[minus_delta], %[negated]
        not    %[negated]
        dec    %[minus_delta]
        test   %[positive], %[g]
        cmovnz %[g], %[f]
        cmovnz %[negated], %[minus_delta]
        test   $1, %[g]
        cmovnz %[sum], %[g]
        shr    $1, %[g]
        .endr)"
        : [minus_delta] "+&r"(minus_delta), [f] "+&r"(f), [g] "+&r"(g), [sum] "=&r"(sum), [positive] "=&r"(positive),
          [negated] "=&r"(negated)
        : [count] "i"(Count)
        : "cc");
  }
};

#ifdef __VPCLMULQDQ__

using FourWords [[gnu::vector_size(32)]] = std::uint64_t;

// Two independent 128-bit units.
struct YmmUnit : WordLanes<void, FourWords> {
  using Half = XmmUnit<Backend::x86_vaes>;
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

struct WideClmulKernel : ClmulKernel<Backend::x86_vaes> {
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

#endif

}  // namespace meshcrypt::gf2x
