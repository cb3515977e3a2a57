// Constant-time modular inversion by Bernstein and Yang's divsteps ("Fast constant-time gcd computation and modular
// inversion", 2019), in the variant that starts delta at 1/2.
//
// Kernel::divsteps<n>(zeta, f, g) takes n steps on signed limbs.
#pragma once

#include "provider/math/cofactors.hpp"

namespace meshcrypt {
namespace safegcd {

using namespace signed_digits;

// In a run of divsteps, one word holds the low bits of f or g and its two matrix entries. Three runs make a batch,
// whose matrix is then applied to the long numbers. After k steps 2^k (f', g') = (u f + v g, q f + r g), with
// |u| + |v| and |q| + |r| at most 2^k.
inline constexpr unsigned batch_steps = digit_bits;
inline constexpr unsigned run_steps = batch_steps / 3;
static_assert(3 * run_steps == batch_steps && 3 * run_steps + 4 <= limb_bits);

// Enough divsteps for 0 <= g <= f < 2^bits: the bound that Wuille derived for this variant by convex hulls.
constexpr std::size_t steps_for(std::size_t bits) { return (45907 * bits + 30179) / 19929; }

// A step makes an odd g even by adding f, and halves g; but if g is odd and delta > 0, it takes (f, g) to
// (g, (g - f)/2) and negates delta. Then delta grows by one.
//
// zeta is -(delta + 1/2), so that its sign bit is the test delta > 0. f and g need only be right in their low bits.
template <class Kernel>
[[gnu::always_inline]] inline Matrix run(SignedLimb& zeta, Limb f_low, Limb g_low) {
  // Entries lie in (-2^run_steps, 2^run_steps], so it is their negatives that fit signed fields.
  constexpr unsigned field = run_steps + 1;
  constexpr Limb low_mask = (Limb{1} << run_steps) - 1;
  SignedLimb f = static_cast<SignedLimb>(f_low & low_mask) - (SignedLimb{1} << (field + run_steps));
  SignedLimb g = static_cast<SignedLimb>(g_low & low_mask) - (SignedLimb{1} << (2 * field + run_steps));
  Kernel::template divsteps<run_steps>(zeta, f, g);
  const auto entries = [](SignedLimb packed) {
    const SignedLimb both = (packed + (SignedLimb{1} << run_steps)) >> field;
    const SignedLimb second = (both + (SignedLimb{1} << run_steps)) >> field;
    return std::array{second * (SignedLimb{1} << field) - both, -second};
  };
  const auto [u, v] = entries(f);
  const auto [q, r] = entries(g);
  return {u, v, q, r};
}

template <class Kernel>
[[gnu::noinline]] Matrix batch(SignedLimb& zeta, Limb f, Limb g) {
  Matrix total{1, 0, 0, 1};
  for (unsigned i = 0; i < batch_steps; i += run_steps) {
    const Matrix m = run<Kernel>(zeta, f, g);
    const Limb next_f = static_cast<Limb>(m.u) * f + static_cast<Limb>(m.v) * g;
    g = (static_cast<Limb>(m.q) * f + static_cast<Limb>(m.r) * g) >> run_steps;
    f = next_f >> run_steps;
    total = m.after(total);
  }
  return total;
}

}  // namespace safegcd

// y/x modulo m < 2^Bits, for x and y in [0, m) and x prime to m; 0 if x is 0. None is in Montgomery form.
template <class Kernel, std::size_t Bits, std::size_t N>
Uint<N> divide(const Montgomery<N>& field, const Uint<N>& y, const Uint<N>& x) {
  using namespace safegcd;
  // At the end g is 0 and f is 1 or -1.
  Cofactors<Bits> cofactors{field, y};
  auto f = cofactors.modulus();
  auto g = to_digits<f.size()>(x);
  SignedLimb zeta = -1;
  for (std::size_t done = 0, steps = steps_for(field.bits()); done < steps; done += batch_steps) {
    const Matrix t = batch<Kernel>(zeta, static_cast<Limb>(f[0]), static_cast<Limb>(g[0]));
    transform(t, f, g);
    cofactors.follow(t);
  }
  return cofactors.template first<N>(sign_of(f));
}

template <class Kernel, std::size_t Bits, std::size_t N>
Uint<N> invert(const Montgomery<N>& field, const Uint<N>& x) {
  return divide<Kernel, Bits>(field, Uint<N>::from_limb(1), x);
}

}  // namespace meshcrypt
