// Unsigned integers of a fixed number of limbs. Everything is constant-time unless its name ends in _vartime.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

#include "asm/base/ct.hpp"

namespace meshcrypt {

#if UINTPTR_MAX > UINT32_MAX
using DoubleLimb = __uint128_t;
using SignedDoubleLimb = __int128_t;
#else
using DoubleLimb = std::uint64_t;
using SignedDoubleLimb = std::int64_t;
#endif
using SignedLimb = std::make_signed_t<Limb>;

constexpr std::size_t ceil_div(std::size_t a, std::size_t b) { return (a + b - 1) / b; }
constexpr std::size_t limbs_for(std::size_t bits) { return ceil_div(bits, limb_bits); }

// Returns the low limb of a*b + c + carry, which cannot overflow two limbs, and leaves the high one in `carry`.
constexpr Limb multiply_add(Limb a, Limb b, Limb c, Limb& carry) {
  if (!std::is_constant_evaluated()) {  // GCC never emits UMAAL, and on x86 takes twice these instructions
#if defined(__arm__) && __ARM_ARCH >= 7
    asm("umaal %0, %1, %2, %3" : "+r"(c), "+r"(carry) : "r"(a), "r"(b));
    return c;
#elif defined(__x86_64__) && defined(__LP64__)
    Limb high = 0;
    asm("mulq %[b]\n add %[c], %[a]\n adc $0, %[high]\n add %[carry], %[a]\n adc $0, %[high]"
        : [a] "+&a"(a), [high] "=&d"(high)
        : [b] "rm"(b), [c] "rm"(c), [carry] "r"(carry)
        : "cc");
    carry = high;
    return a;
#endif
  }
  const DoubleLimb sum = DoubleLimb{a} * b + c + carry;
  carry = static_cast<Limb>(sum >> limb_bits);
  return static_cast<Limb>(sum);
}

// sum += a*b. In a loop GCC widens the factor that stays the same, and then makes three products.
[[gnu::always_inline]] inline void add_product(SignedDoubleLimb& sum, SignedLimb a, SignedLimb b) {
#if defined(__arm__) && __ARM_ARCH >= 7
  asm("smlal %Q0, %R0, %1, %2" : "+r"(sum) : "r"(a), "r"(b));
#else
  asm volatile("" : "+r"(a), "+r"(b));
  sum += SignedDoubleLimb{a} * b;
#endif
}

// For an x that is not zero, which std::countr_zero() would test for.
inline int trailing_zeros(Limb x) { return __builtin_ctzl(x); }

// `carry` and `borrow` are 0 or 1, on input and on output.
constexpr Limb add_with_carry(Limb a, Limb b, Limb& carry) {
  const DoubleLimb sum = DoubleLimb{a} + b + carry;
  carry = static_cast<Limb>(sum >> limb_bits);
  return static_cast<Limb>(sum);
}

constexpr Limb subtract_with_borrow(Limb a, Limb b, Limb& borrow) {
  const DoubleLimb difference = DoubleLimb{a} - b - borrow;
  borrow = static_cast<Limb>(difference >> limb_bits) & 1;
  return static_cast<Limb>(difference);
}

// Arithmetic operators wrap round, so a Uint also serves as a two's-complement integer.
template <std::size_t N>
struct Uint {
  static constexpr std::size_t bits = N * limb_bits;
  static constexpr std::size_t bytes = N * sizeof(Limb);

  std::array<Limb, N> limb;  // least significant first

  static constexpr Uint from_limb(Limb value) { return {{value}}; }

  // For constants: lower-case digits, no prefix.
  static constexpr Uint from_hex(std::string_view hex) {
    Uint x{};
    for (std::size_t i = 0; i < hex.size(); ++i) {
      const char c = hex[hex.size() - 1 - i];
      const auto digit = static_cast<Limb>(c <= '9' ? c - '0' : c - 'a' + 10);
      if (digit != 0) x.limb[4 * i / limb_bits] |= digit << (4 * i % limb_bits);
    }
    return x;
  }

  // Big-endian, at most `bytes` long.
  static constexpr Uint from_bytes(Bytes in) {
    Uint x{};
    for (Limb* next = x.limb.data(); !in.empty(); ++next) {
      const auto take = [&](std::size_t count) {
        Limb value = 0;
#pragma GCC unroll 8
        for (const std::uint8_t byte : in.last(count)) value = value << 8 | byte;
        in = in.first(in.size() - count);
        return value;
      };
      *next = in.size() >= sizeof(Limb) ? take(sizeof(Limb)) : take(in.size());
    }
    return x;
  }

  // Writes the low out.size() bytes, big-endian; at most `bytes`.
  constexpr void to_bytes(MutableBytes out) const {
    for (const Limb* next = limb.data(); !out.empty(); ++next) {
      const auto put = [&, value = *next](std::size_t count) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < count; ++i) out[out.size() - 1 - i] = static_cast<std::uint8_t>(value >> 8 * i);
        out = out.first(out.size() - count);
      };
      out.size() >= sizeof(Limb) ? put(sizeof(Limb)) : put(out.size());
    }
  }

  // Truncated or extended with zeros.
  template <std::size_t M>
  [[nodiscard]] constexpr Uint<M> resized() const {
    Uint<M> x{};
    for (std::size_t i = 0; i < std::min(N, M); ++i) x.limb[i] = limb[i];
    return x;
  }

  // The limb that starts at a public bit position, with zeros past the end.
  [[nodiscard]] constexpr Limb limb_at(std::size_t position) const {
    const std::size_t i = position / limb_bits;
    const std::size_t shift = position % limb_bits;
    const Limb low = i < N ? limb[i] : 0;
    const Limb high = i + 1 < N ? limb[i + 1] : 0;
    return (low >> shift) | (high << 1 << (limb_bits - 1 - shift));
  }

  [[nodiscard]] constexpr Limb bit(std::size_t position) const { return limb_at(position) & 1; }

  [[nodiscard]] constexpr ct::Mask is_zero() const {
    Limb any = 0;
    for (const Limb word : limb) any |= word;
    return ct::Mask::if_zero(any);
  }

  [[nodiscard]] constexpr std::size_t bit_length_vartime() const {
    for (std::size_t i = N; i-- > 0;) {
      if (limb[i] != 0) return i * limb_bits + static_cast<std::size_t>(std::bit_width(limb[i]));
    }
    return 0;
  }
};

// sum = a + b; returns the carry. Arguments may overlap, here and below.
template <std::size_t N>
constexpr Limb add(Uint<N>& sum, const Uint<N>& a, const Uint<N>& b) {
  Limb carry = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < N; ++i) sum.limb[i] = add_with_carry(a.limb[i], b.limb[i], carry);
  return carry;
}

// difference = a - b; returns the borrow.
template <std::size_t N>
constexpr Limb subtract(Uint<N>& difference, const Uint<N>& a, const Uint<N>& b) {
  Limb borrow = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < N; ++i) difference.limb[i] = subtract_with_borrow(a.limb[i], b.limb[i], borrow);
  return borrow;
}

template <std::size_t N>
constexpr Uint<N> operator+(Uint<N> a, const Uint<N>& b) {
  add(a, a, b);
  return a;
}

template <std::size_t N>
constexpr Uint<N> operator-(Uint<N> a, const Uint<N>& b) {
  subtract(a, a, b);
  return a;
}

// The count is public.
template <std::size_t N>
constexpr Uint<N> operator>>(const Uint<N>& a, std::size_t count) {
  Uint<N> x{};
  for (std::size_t i = 0; i < N; ++i) x.limb[i] = a.limb_at(i * limb_bits + count);
  return x;
}

// The low R limbs of a*b: all of it by default.
template <std::size_t R = 0, std::size_t N, std::size_t M>
constexpr auto multiply(const Uint<N>& a, const Uint<M>& b) {
  constexpr std::size_t size = R == 0 ? N + M : R;
  Uint<size> product{};
  for (std::size_t i = 0; i < std::min(M, size); ++i) {
    Limb carry = 0;
    const std::size_t count = std::min(N, size - i);
#pragma GCC unroll 4
    for (std::size_t j = 0; j < count; ++j) {
      product.limb[i + j] = multiply_add(a.limb[j], b.limb[i], product.limb[i + j], carry);
    }
    if (i + N < size) product.limb[i + N] = carry;
  }
  return product;
}

template <std::size_t N>
constexpr ct::Mask less(const Uint<N>& a, const Uint<N>& b) {
  Uint<N> difference{};
  return ct::Mask::from_bit(subtract(difference, a, b));
}

template <std::size_t N>
constexpr ct::Mask equal(const Uint<N>& a, const Uint<N>& b) {
  Limb difference = 0;
  for (std::size_t i = 0; i < N; ++i) difference |= a.limb[i] ^ b.limb[i];
  return ct::Mask::if_zero(difference);
}

template <std::size_t N>
constexpr Uint<N> select(ct::Mask mask, const Uint<N>& if_set, Uint<N> if_clear) {
#pragma GCC unroll 9
  for (std::size_t i = 0; i < N; ++i) if_clear.limb[i] = mask.select(if_set.limb[i], if_clear.limb[i]);
  return if_clear;
}

}  // namespace meshcrypt
