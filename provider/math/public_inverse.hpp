// Modular division of public numbers by the binary gcd, run on approximations of one limb (Pornin, "Optimized binary
// GCD for modular inversion", 2020). Each step drops all the zeros that a subtraction leaves, so there are a third as
// many as in constant time.
#pragma once

#include "provider/math/cofactors.hpp"

namespace meshcrypt {
namespace binary_gcd {

using namespace signed_digits;

// Two runs halve the numbers digit_bits times. An approximation has the low bits that a run will use, under the top.
inline constexpr unsigned exact_bits = (digit_bits + 1) / 2;
inline constexpr unsigned top_bits = limb_bits - exact_bits;

// A step subtracts the smaller of two odd numbers from the larger, which becomes g, and halves that until it is odd.
// One limb holds a row of the matrix.
inline Matrix run_vartime(Limb f, Limb g, unsigned halvings) {
  constexpr unsigned half = limb_bits / 2;
  Limb f_row = 1;
  Limb g_row = Limb{1} << half;
  Limb stop = Limb{1} << halvings;
  for (int zeros = trailing_zeros(g | stop);;) {
    g >>= zeros;
    f_row <<= zeros;
    stop >>= zeros;
    if (stop == 1) break;
    const Limb swap = ct::barrier(Limb{0} - Limb{g < f});  // a branch would be mispredicted half the time
    const Limb difference = g - f;
    const Limb row = g_row - f_row;
    zeros = trailing_zeros(difference | stop);
    f += difference & swap;
    f_row += row & swap;
    g = (difference ^ swap) - swap;
    g_row = (row ^ swap) - swap;
  }
  const auto low = [](Limb row) { return static_cast<SignedLimb>(row << half) >> half; };
  const auto high = [&](Limb row) { return (static_cast<SignedLimb>(row) - low(row)) >> half; };
  return {low(f_row), high(f_row), low(g_row), high(g_row)};
}

// Halves f and g so often, and returns the matrix of that. Both are zero above `length` digits, which is at least two.
template <std::size_t D>
[[gnu::noinline]] Matrix advance_vartime(Digits<D>& f, Digits<D>& g, std::size_t& length, unsigned halvings) {
  while (length > 2 && (f[length - 1] | g[length - 1]) == 0) --length;
  const auto in_top_digit = static_cast<unsigned>(std::bit_width(static_cast<Limb>(f[length - 1] | g[length - 1])));
  const unsigned below_top = std::max(in_top_digit + digit_bits - top_bits, length == 2 ? exact_bits : 0);
  const auto approximate = [&](const Digits<D>& x) {
    const auto top = static_cast<Limb>(((SignedDoubleLimb{x[length - 1]} << digit_bits) + x[length - 2]) >> below_top);
    return top << exact_bits | (static_cast<Limb>(x[0]) & ((Limb{1} << exact_bits) - 1));
  };
  Matrix t = run_vartime(approximate(f), approximate(g), halvings);
  const SignedLimb scale = SignedLimb{1} << (digit_bits - halvings);
  transform(Matrix{t.u * scale, t.v * scale, t.q * scale, t.r * scale}, f, g, length);

  // Where the approximations were in the wrong order.
  if (f[length - 1] < 0) negate_if(-1, f), t.u = -t.u, t.v = -t.v;
  if (g[length - 1] < 0) negate_if(-1, g), t.q = -t.q, t.r = -t.r;
  return t;
}

}  // namespace binary_gcd

// As divide().
template <std::size_t Bits, std::size_t N>
Uint<N> divide_vartime(const Montgomery<N>& field, const Uint<N>& y, const Uint<N>& x) {
  using namespace binary_gcd;
  Cofactors<Bits> cofactors{field, y};
  auto f = cofactors.modulus();
  auto g = to_digits<f.size()>(x);
  for (std::size_t length = f.size(); g[0] != 0 || g != decltype(g){};) {
    const Matrix first = advance_vartime(f, g, length, exact_bits);
    cofactors.follow(advance_vartime(f, g, length, digit_bits - exact_bits).after(first));
  }
  return cofactors.template first<N>(0);
}

}  // namespace meshcrypt
