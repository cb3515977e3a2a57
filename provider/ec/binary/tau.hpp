// Small elements of Z[tau], and the digit sets of width-w tau-adic expansions (Solinas, "Efficient arithmetic on
// Koblitz curves", 2000). An element is odd if tau does not divide it.
#pragma once

#include "provider/ec/scalars.hpp"

namespace meshcrypt::ec::binary {

// r0 + r1 tau, where tau^2 = mu tau - 2.
struct TauNumber {
  int r0, r1;

  [[nodiscard]] constexpr int norm(int mu) const { return r0 * r0 + mu * r0 * r1 + 2 * r1 * r1; }
  [[nodiscard]] constexpr TauNumber divided_by_tau(int mu) const { return {r1 + mu * r0 / 2, -r0 / 2}; }
};

// The even root of t^2 = mu t - 2 modulo 2^64. Putting it for tau maps Z[tau]/tau^w onto Z/2^w.
constexpr std::uint64_t two_adic_tau(int mu) {
  std::uint64_t t = 0;
  for (int i = 0; i < 64; ++i) t = static_cast<std::uint64_t>(mu) * (t * t + 2);
  return t;
}

inline constexpr int min_tau_width = 3;
inline constexpr int max_tau_width = 9;

// The digit u, odd and below 2^(width - 1) in size, stands for alpha_u: an element of least norm that is congruent to u
// modulo tau^width. Arrays are indexed by u / 2.
struct TauDigits {
  static constexpr int max_count = 1 << (max_tau_width - 2);

  // alpha_target = (negate_one ? -1 : 1) + tau^shift (negate_source ? -alpha_source : alpha_source)
  struct Step {
    std::uint8_t target, source, shift;
    bool negate_one, negate_source;
  };

  int count;
  std::array<std::array<std::int8_t, 2>, max_count> alpha;
  std::array<Step, max_count - 1> steps;  // count - 1 of them, each after the one that makes its source
};

const TauDigits& tau_digits(int mu, int width);

}  // namespace meshcrypt::ec::binary
