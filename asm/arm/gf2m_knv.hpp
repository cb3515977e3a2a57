// GF(2^m) by KNV: Karatsuba's method over NEON's VMULL.P8, which multiplies eight pairs of bytes.
//
// Write Y for x^8, and A o B for the schoolbook product of 64-bit words with VMULL.P8 in place of a word multiplier.
// Lane l lands 2l bytes up, just where its product belongs, so A o B is the sum of a_i b_j Y^(i+j) over the bytes with
// i = j mod 8. Shifting an operand selects another residue of j - i:
//
//   A B = A o B + Y^-4 (A o Y^4 B) + the sum for t = 1, 2, 3 of Y^-t (Y^t A o B + A o Y^t B).
//
// Câmara, Gouvêa, López and Dahab do these eight products for each pair of words, rotating within the word and masking
// off what wraps round. We shift whole operands, so nothing wraps; and as Y^t A o Y^t B = Y^2t (A o B), Karatsuba's
// identity turns each bracket into one product, leaving five. With [f] for f A o f B, D = A o B and
// E = (Y^2 + Y^4 + Y^6) D,
//
//   Y^4 A B = A o Y^4 B + [Y + Y^3] + E + Y ([1 + Y^3] + [Y + Y^2] + D + E).
#pragma once

#include "asm/arm/neon_unit.hpp"
#include "asm/base/reduction.hpp"

namespace meshcrypt::neon {

using namespace gf2x;

struct ByteMultiplier {
  static uint64x2_t words(uint64x1_t a, uint64x1_t b) {
    return vreinterpretq_u64_p16(vmull_p8(vreinterpret_p8_u64(a), vreinterpret_p8_u64(b)));
  }
#ifdef __aarch64__
  static uint64x2_t low(uint64x2_t a, uint64x2_t b) { return words(vget_low_u64(a), vget_low_u64(b)); }
  static uint64x2_t high(uint64x2_t a, uint64x2_t b) {
    return vreinterpretq_u64_p16(vmull_high_p8(vreinterpretq_p8_u64(a), vreinterpretq_p8_u64(b)));
  }
#endif
};

using ByteUnit = arm::NeonUnit<ByteMultiplier>;

// A sum of products A o B below x^Bits. It keeps the compiler to one row of words at a time, since left alone that
// makes every product first, and spills them.
template <int Bits>
class ByteProducts {
 public:
  template <int A, int B>
  void add(const Poly<ByteUnit, A>& a, const Poly<ByteUnit, B>& b) {
    unrolled<words(A)>([&]<int I>() {
      unrolled<words(B)>(
          [&]<int J>() { columns_[I + J] ^= ByteUnit::product<I % 2, J % 2>(a.unit[I / 2], b.unit[J / 2]); });
      unrolled<words(B)>([&]<int J>() { pin(columns_[I + J]); });
    });
  }

  [[nodiscard]] auto total() const {
    return sum_of_columns<ByteUnit, count, Bits>([&]<int K>() { return columns_[K]; });
  }

 private:
  static void pin(uint64x2_t& x) { asm volatile("" : "+w"(x)); }

  static constexpr int count = words(Bits);
  uint64x2_t columns_[count + 1]{};
};

struct Gf2m {
  using Unit = ByteUnit;

  // Five words, with room for a shift by four bytes.
  static constexpr int max_direct_bits = 288;

  static constexpr int max_comb_width = 6;
  static constexpr int bound(Modulus m) { return round_up(m.degree, 8); }

  template <int Bits>
  static Poly<Unit, 2 * Bits - 1> multiply(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b) {
    if constexpr (Bits > max_direct_bits) {
      return karatsuba<round_up(Bits / 2, 8)>(a, b, multiply_half<round_up(Bits / 2, 8)>);
    } else {
      return bounded<2 * Bits - 1>(shifted<-32>(shifted_sum<1>(a, b, a, b)));
    }
  }

  // a b + c d. All but the five products is linear, and so is done once.
  template <int Bits>
    requires(Bits <= max_direct_bits)
  static Poly<Unit, 2 * Bits - 1> sum_of_products(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b,
                                                  const Poly<Unit, Bits>& c, const Poly<Unit, Bits>& d) {
    return bounded<2 * Bits - 1>(shifted<-32>(shifted_sum<2>(a, b, c, d)));
  }

  template <int Bits>
  static auto square(const Poly<Unit, Bits>& a) {
    return square_by_words(a);
  }

  template <Modulus M, int Bits>
  static auto reduce(const Poly<Unit, Bits>& p) {
    return reduce_by_shifts<M, bound(M)>(p);
  }

 private:
  // The formula above, summed over some pairs of operands: for_each(add) calls add(a, b) on each.
  template <int Bits, class ForEach>
  static auto combine(ForEach for_each) {
    ByteProducts<2 * Bits> plain;
    ByteProducts<2 * Bits + 48> odd;
    ByteProducts<2 * Bits + 48> even;
    for_each([&](const auto& a, const auto& b) { plain.add(a, b); });
    const auto d = plain.total();
    const auto e = shifted<16>(d) ^ shifted<32>(d ^ shifted<16>(d));
    for_each([&](const auto& a, const auto& b) {
      odd.add(times<0, 3>(a), times<0, 3>(b));
      odd.add(times<1, 2>(a), times<1, 2>(b));
    });
    const auto so_far = shifted<8>(d ^ e ^ odd.total()) ^ e;
    for_each([&](const auto& a, const auto& b) {
      even.add(times<1, 3>(a), times<1, 3>(b));
      even.add(a, shifted<32>(b));
    });
    return so_far ^ even.total();
  }

  // (Y^S + Y^T) A
  template <int S, int T, int Bits>
  static auto times(const Poly<Unit, Bits>& a) {
    return shifted<8 * S>(a) ^ shifted<8 * T>(a);
  }

  // Y^4 a b, and with two pairs, Y^4 c d more.
  template <int Pairs, int Bits>
  static auto shifted_sum(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b, const Poly<Unit, Bits>& c,
                          const Poly<Unit, Bits>& d) {
#if defined(__arm__) && !defined(__clang__)
    register const void* r0 asm("r0") = &a;
    register const void* r1 asm("r1") = &b;
    register const void* r2 asm("r2") = &c;
    register const void* r3 asm("r3") = &d;
    register Unit::Type q0 asm("q0"), q1 asm("q1"), q2 asm("q2"), q3 asm("q3"), q4 asm("q4");
    asm("bl meshcrypt_knv_%c[bytes]_times_%c[pairs]"
        : "=w"(q0), "=w"(q1), "=w"(q2), "=w"(q3), "=w"(q4), "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3)
        : [bytes] "i"(Bits / 8), [pairs] "i"(Pairs), "m"(a), "m"(b), "m"(c), "m"(d)
        : "ip", "lr", "q5", "q6", "q7", "q8", "q9", "q10", "q11", "q12", "q13", "q14", "q15");
    return bounded<2 * Bits + 32>(Poly<Unit, 640>{{q0, q1, q2, q3, q4}});
#else
    return combine<Bits>([&](auto add) {
      add(a, b);
      if constexpr (Pairs == 2) add(c, d);
    });
#endif
  }

  template <int Bits>
  [[gnu::noinline, gnu::flatten]] static Poly<Unit, 2 * Bits - 1> multiply_half(const Poly<Unit, Bits>& a,
                                                                                const Poly<Unit, Bits>& b) {
    return multiply(a, b);
  }
};

}  // namespace meshcrypt::neon
