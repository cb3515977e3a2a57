// Signed integers in digits that leave room in a limb, and the exact division of a pair of them by a 2x2 matrix. That
// is the inner step both of modular inversion and of dividing by a power of tau. Constant-time.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::signed_digits {

inline constexpr unsigned digit_bits = limb_bits == 64 ? 60 : 27;
inline constexpr SignedLimb digit_mask = (SignedLimb{1} << digit_bits) - 1;

// Least significant first. transform() leaves only the last digit negative or large, and allows small excesses in all.
template <std::size_t D>
using Digits = std::array<SignedLimb, D>;

// The low D * digit_bits bits of x.
template <std::size_t D, std::size_t N>
Digits<D> to_digits(const Uint<N>& x) {
  Digits<D> digits{};
#pragma GCC unroll 22
  for (std::size_t k = 0; k < D; ++k) digits[k] = static_cast<SignedLimb>(x.limb_at(k * digit_bits)) & digit_mask;
  return digits;
}

// The way back, for a number that fits and is not negative.
template <std::size_t N, std::size_t D>
Uint<N> from_digits(const Digits<D>& digits) {
  Uint<N> x{};
#pragma GCC unroll 22
  for (std::size_t k = 0; k < D; ++k) {
    const std::size_t i = k * digit_bits / limb_bits;
    const DoubleLimb shifted = DoubleLimb{static_cast<Limb>(digits[k])} << (k * digit_bits % limb_bits);
    if (i < N) x.limb[i] |= static_cast<Limb>(shifted);
    if (i + 1 < N) x.limb[i + 1] |= static_cast<Limb>(shifted >> limb_bits);
  }
  return x;
}

// All ones if x is negative.
template <std::size_t D>
SignedLimb sign_of(const Digits<D>& x) {
  return ct::barrier(x[D - 1] >> (limb_bits - 1));
}

// |u| + |v| and |q| + |r| are at most 2^(digit_bits + 1).
struct Matrix {
  SignedLimb u, v, q, r;

  // This one applied after `first`.
  [[nodiscard]] Matrix after(const Matrix& first) const {
    return {u * first.u + v * first.q, u * first.v + v * first.r, q * first.u + r * first.q, q * first.v + r * first.r};
  }
};

// (x, y) = ((u x + v y, q x + r y) + extra) / 2^digit_bits, where the division is exact and extra(k, x, y) adds its
// digit k to two sums. It takes only the first `length` digits for the numbers.
template <std::size_t D, class Extra>
[[gnu::always_inline]] inline void transform(const Matrix& t, Digits<D>& x, Digits<D>& y, std::size_t length,
                                             Extra extra) {
  SignedDoubleLimb next_x = 0;
  SignedDoubleLimb next_y = 0;
  const auto accumulate = [&](std::size_t k) __attribute__((always_inline)) {
    next_x >>= digit_bits;
    next_y >>= digit_bits;
    add_product(next_x, t.u, x[k]);
    add_product(next_y, t.q, x[k]);
    add_product(next_x, t.v, y[k]);
    add_product(next_y, t.r, y[k]);
    extra(k, next_x, next_y);
  };
  accumulate(0);
#pragma GCC unroll 5
  for (std::size_t k = 1; k < length; ++k) {
    accumulate(k);
    x[k - 1] = static_cast<SignedLimb>(next_x) & digit_mask;
    y[k - 1] = static_cast<SignedLimb>(next_y) & digit_mask;
  }
  x[length - 1] = static_cast<SignedLimb>(next_x >> digit_bits);
  y[length - 1] = static_cast<SignedLimb>(next_y >> digit_bits);
}

template <std::size_t D>
[[gnu::always_inline]] inline void transform(const Matrix& t, Digits<D>& x, Digits<D>& y, std::size_t length = D) {
  transform(t, x, y, length, [](auto&&...) {});
}

}  // namespace meshcrypt::signed_digits
