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
  for (std::size_t k = 0; k < D; ++k) digits[k] = static_cast<SignedLimb>(x.limb_at(k * digit_bits)) & digit_mask;
  return digits;
}

// All ones if x is negative.
template <std::size_t D>
SignedLimb sign_of(const Digits<D>& x) {
  return ct::barrier(x[D - 1] >> (limb_bits - 1));
}

// |u| + |v| and |q| + |r| are at most 2^(digit_bits + 1).
struct Matrix {
  SignedLimb u, v, q, r;
};

// (x, y) = ((u x + v y, q x + r y) + extra) / 2^digit_bits, where the division is exact and extra(k) gives a pair of
// double-length digits.
template <std::size_t D, class Extra>
[[gnu::always_inline]] inline void transform(const Matrix& t, Digits<D>& x, Digits<D>& y, Extra extra) {
  SignedDoubleLimb next_x = 0;
  SignedDoubleLimb next_y = 0;
#pragma GCC unroll 6
  for (std::size_t k = 0; k < D; ++k) {
    const auto [extra_x, extra_y] = extra(k);
    next_x += SignedDoubleLimb{t.u} * x[k] + SignedDoubleLimb{t.v} * y[k] + extra_x;
    next_y += SignedDoubleLimb{t.q} * x[k] + SignedDoubleLimb{t.r} * y[k] + extra_y;
    if (k > 0) {
      x[k - 1] = static_cast<SignedLimb>(next_x) & digit_mask;
      y[k - 1] = static_cast<SignedLimb>(next_y) & digit_mask;
    }
    next_x >>= digit_bits;
    next_y >>= digit_bits;
  }
  x[D - 1] = static_cast<SignedLimb>(next_x);
  y[D - 1] = static_cast<SignedLimb>(next_y);
}

template <std::size_t D>
[[gnu::always_inline]] inline void transform(const Matrix& t, Digits<D>& x, Digits<D>& y) {
  transform(t, x, y, [](std::size_t) { return std::array{0, 0}; });
}

}  // namespace meshcrypt::signed_digits
