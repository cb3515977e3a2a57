// GF(2^m) on PCLMULQDQ.
#pragma once

#include <immintrin.h>

#include "asm/base/ct.hpp"
#include "asm/base/reduction.hpp"

namespace meshcrypt::x86_clmul {

using namespace gf2x;

using TwoWords [[gnu::vector_size(16)]] = std::uint64_t;

struct XmmUnit : WordLanes<TwoWords> {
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
  static Type splat_mask(ct::Mask mask) { return splat(mask.bits()); }
  static Type pick(Type sum, Type mask, Type entry) { return sum | (mask & entry); }
};

struct Gf2m {
  using Unit = XmmUnit;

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
      constexpr int first = std::max(0, K + 1 - n);
      return add_pairs<U>(sum, both + first, both + (K - first), IndicesBelow<(K + 1) / 2 - first>{});
    });
  }

  // Adds (a_i + a_j)(b_i + b_j) for i going up from `up`, and j down from `down`.
  template <class U, int... I>
  static auto add_pairs(typename U::Type sum, [[maybe_unused]] const typename U::Type* up,
                        [[maybe_unused]] const typename U::Type* down, Indices<I...> /*pairs*/) {
    return (sum ^ ... ^ U::template product<0, 1>(up[I] ^ down[-I], up[I] ^ down[-I]));
  }

  template <class U, int Bits>
  static auto square(const Poly<U, Bits>& a) {
    return square_by_words(a);
  }

  template <Modulus M, class U, int Bits>
  static auto reduce(const Poly<U, Bits>& p) {
    return reduce_by_multiplier<M, bound(M)>(p);
  }

  // For asm/base/polynomial_inverse.hpp. Conditional moves make a shorter chain than masks.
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

}  // namespace meshcrypt::x86_clmul
