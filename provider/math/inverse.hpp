// Constant-time modular inversion by Bernstein and Yang's divsteps ("Fast constant-time gcd computation and modular
// inversion", 2019), in the variant that starts delta at 1/2.
#pragma once

#include "provider/math/montgomery.hpp"

namespace meshcrypt {
namespace safegcd {

// In a run of divsteps, one word holds the low bits of f or g and its two matrix entries. Three runs make a batch,
// whose matrix is then applied to the long numbers.
inline constexpr unsigned run_steps = (limb_bits - 4) / 3;
inline constexpr unsigned batch_steps = 3 * run_steps;
inline constexpr SignedLimb digit_mask = (SignedLimb{1} << batch_steps) - 1;

// Enough divsteps for 0 <= g <= f < 2^bits: the bound that Wuille derived for this variant by convex hulls.
constexpr std::size_t steps_for(std::size_t bits) { return (45907 * bits + 30179) / 19929; }

// After k steps, 2^k (f', g') = (u f + v g, q f + r g), with |u| + |v| and |q| + |r| at most 2^k.
struct Matrix {
  SignedLimb u, v, q, r;
};

// zeta is -(delta + 1/2), so that its sign bit is the test delta > 0. f and g need only be right in their low bits.
inline Matrix run(SignedLimb& zeta, Limb f_low, Limb g_low) {
  // Entries lie in (-2^run_steps, 2^run_steps], so it is their negatives that fit signed fields.
  constexpr unsigned field = run_steps + 1;
  constexpr Limb low_mask = (Limb{1} << run_steps) - 1;
  SignedLimb f = static_cast<SignedLimb>(f_low & low_mask) - (SignedLimb{1} << (field + run_steps));
  SignedLimb g = static_cast<SignedLimb>(g_low & low_mask) - (SignedLimb{1} << (2 * field + run_steps));
#pragma GCC unroll 5
  for (unsigned i = 0; i < run_steps; ++i) {
    const SignedLimb positive = ct::barrier(zeta >> (limb_bits - 1));
    const SignedLimb odd = ct::barrier(-(g & 1));
    const SignedLimb swap = positive & odd;
    const SignedLimb addend = ((f ^ positive) - positive) & odd;
    f ^= (f ^ g) & swap;
    g = (g + addend) >> 1;
    zeta = (zeta ^ swap) - 1;
  }
  const auto entries = [](SignedLimb packed) {
    const SignedLimb both = (packed + (SignedLimb{1} << run_steps)) >> field;
    const SignedLimb second = (both + (SignedLimb{1} << run_steps)) >> field;
    return std::array{second * (SignedLimb{1} << field) - both, -second};
  };
  const auto [u, v] = entries(f);
  const auto [q, r] = entries(g);
  return {u, v, q, r};
}

inline Matrix batch(SignedLimb& zeta, Limb f, Limb g) {
  Matrix total{1, 0, 0, 1};
  for (unsigned i = 0; i < batch_steps; i += run_steps) {
    const Matrix m = run(zeta, f, g);
    const Limb next_f = static_cast<Limb>(m.u) * f + static_cast<Limb>(m.v) * g;
    g = (static_cast<Limb>(m.q) * f + static_cast<Limb>(m.r) * g) >> run_steps;
    f = next_f >> run_steps;
    total = {m.u * total.u + m.v * total.q, m.u * total.v + m.v * total.r, m.q * total.u + m.r * total.q,
             m.q * total.v + m.r * total.r};
  }
  return total;
}

// A signed number in base 2^batch_steps. Only the last digit may be negative or large.
template <std::size_t D>
using Digits = std::array<SignedLimb, D>;

template <std::size_t D>
SignedLimb sign_of(const Digits<D>& x) {
  return ct::barrier(x[D - 1] >> (limb_bits - 1));
}

// (x, y) = (u x + v y + i m, q x + r y + j m) / 2^batch_steps, where the division is exact. The terms in m are left
// out if `Modular` is false.
template <bool Modular, std::size_t D>
void transform(const Matrix& t, Digits<D>& x, Digits<D>& y, const Digits<D>& m, SignedLimb i, SignedLimb j) {
  SignedDoubleLimb next_x = 0;
  SignedDoubleLimb next_y = 0;
  for (std::size_t k = 0; k < D; ++k) {
    next_x += SignedDoubleLimb{t.u} * x[k] + SignedDoubleLimb{t.v} * y[k];
    next_y += SignedDoubleLimb{t.q} * x[k] + SignedDoubleLimb{t.r} * y[k];
    if constexpr (Modular) {
      next_x += SignedDoubleLimb{i} * m[k];
      next_y += SignedDoubleLimb{j} * m[k];
    }
    if (k > 0) {
      x[k - 1] = static_cast<SignedLimb>(next_x) & digit_mask;
      y[k - 1] = static_cast<SignedLimb>(next_y) & digit_mask;
    }
    next_x >>= batch_steps;
    next_y >>= batch_steps;
  }
  x[D - 1] = static_cast<SignedLimb>(next_x);
  y[D - 1] = static_cast<SignedLimb>(next_y);
}

// The multiple of m that makes a d + b e divisible by 2^batch_steps and keeps the quotient in (-2m, m), as d and e are.
// It first lifts a negative d or e into (-m, m), then subtracts less than 2^batch_steps times m.
template <std::size_t D>
SignedLimb correction(SignedLimb a, SignedLimb b, const Digits<D>& d, const Digits<D>& e, Limb minus_inverse) {
  const SignedLimb lift = (a & sign_of(d)) + (b & sign_of(e));
  const Limb low = static_cast<Limb>(a) * static_cast<Limb>(d[0]) + static_cast<Limb>(b) * static_cast<Limb>(e[0]);
  return lift - (static_cast<SignedLimb>(static_cast<Limb>(lift) - low * minus_inverse) & digit_mask);
}

template <std::size_t D, std::size_t N>
Digits<D> to_digits(const Uint<N>& x) {
  Digits<D> digits{};
  for (std::size_t k = 0; k < D; ++k) digits[k] = static_cast<SignedLimb>(x.limb_at(k * batch_steps)) & digit_mask;
  return digits;
}

// x = (x, or -x if `negate` is all ones), plus m if that is negative.
template <std::size_t D>
void negate_and_lift(Digits<D>& x, SignedLimb negate, const Digits<D>& m) {
  const auto map = [&x](auto digit) {
    SignedLimb carry = 0;
    for (std::size_t k = 0; k < D; ++k) {
      carry += digit(k);
      x[k] = k + 1 < D ? carry & digit_mask : carry;
      carry >>= batch_steps;
    }
  };
  map([&](std::size_t k) { return (x[k] ^ negate) - negate; });
  map([&, negative = sign_of(x)](std::size_t k) { return x[k] + (m[k] & negative); });
}

}  // namespace safegcd

// 1/x modulo m, for 0 <= x < m < 2^Bits and x prime to m; 0 for 0. Neither is in Montgomery form.
template <std::size_t Bits, std::size_t N>
Uint<N> invert(const Montgomery<N>& field, const Uint<N>& x) {
  using namespace safegcd;
  constexpr std::size_t size = std::max<std::size_t>(2, ceil_div(Bits, batch_steps));
  const auto m = to_digits<size>(field.modulus());

  // Throughout, d x = f and e x = g modulo m. At the end g is 0 and f is 1 or -1.
  Digits<size> f = m;
  Digits<size> g = to_digits<size>(x);
  Digits<size> d{};
  Digits<size> e{1};
  SignedLimb zeta = -1;
  for (std::size_t done = 0; done < steps_for(Bits); done += batch_steps) {
    const Matrix t = batch(zeta, static_cast<Limb>(f[0]), static_cast<Limb>(g[0]));
    transform<false>(t, f, g, m, 0, 0);
    transform<true>(t, d, e, m, correction(t.u, t.v, d, e, field.minus_inverse()),
                    correction(t.q, t.r, d, e, field.minus_inverse()));
  }
  negate_and_lift(d, 0, m);
  negate_and_lift(d, sign_of(f), m);

  Uint<N> result{};
  for (std::size_t k = 0; k < size; ++k) {
    const std::size_t i = k * batch_steps / limb_bits;
    const DoubleLimb shifted = DoubleLimb{static_cast<Limb>(d[k])} << (k * batch_steps % limb_bits);
    if (i < N) result.limb[i] |= static_cast<Limb>(shifted);
    if (i + 1 < N) result.limb[i + 1] |= static_cast<Limb>(shifted >> limb_bits);
  }
  return result;
}

}  // namespace meshcrypt
