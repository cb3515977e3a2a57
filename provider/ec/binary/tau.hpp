// Expansions of scalars in base tau, the Frobenius map of a Koblitz curve, and their width-w digit sets (Solinas,
// "Efficient arithmetic on Koblitz curves", 2000). An element of Z[tau] is odd if tau does not divide it.
#pragma once

#include "provider/ec/naf.hpp"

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
// modulo tau^width. Arrays are indexed by u / 2, where a negative u is taken modulo 2^width.
struct TauDigits {
  static constexpr int max_count = 1 << (max_tau_width - 2);

  // alpha_target = (negate_one ? -1 : 1) + tau^shift (negate_source ? -alpha_source : alpha_source)
  struct Step {
    std::uint8_t target, source, shift;
    bool negate_one, negate_source;
  };

  int count;
  std::array<std::array<std::int8_t, 2>, 2 * max_count> alpha;
  std::array<Step, max_count - 1> steps;  // count - 1 of them, each after the one that makes its source
};

const TauDigits& tau_digits(int mu, int width);

// Scalars lie in [0, n), and an expansion acts as its scalar does on the points of order n.
class TauRecoder : public HeapObject {
 public:
  // Null if memory runs out.
  static std::unique_ptr<TauRecoder> make(const CurveParameters& curve);

  // tau^2 = mu tau - 2
  [[nodiscard]] int mu() const { return mu_; }

  // k as a sum of alpha_(digit i) tau^((width - 1) i), with no zero digit, for a width up to 6. `out` has
  // regular_length(width) digits.
  virtual void regular_form(const Scalar& k, int width, std::span<Digit> out) const = 0;
  [[nodiscard]] std::size_t regular_length(int width) const { return ceil_div(order_bits_, width - 1) + 1; }

  // k as a sum of alpha_digit tau^position.
  [[nodiscard]] virtual Naf non_adjacent_form_vartime(const Scalar& k, int width) const = 0;

 protected:
  explicit TauRecoder(const CurveParameters& curve)
      : mu_(curve.a == "1" ? 1 : -1), order_bits_(Scalar::from_hex(curve.order).bit_length_vartime()) {}

 private:
  int mu_;
  std::size_t order_bits_;
};

}  // namespace meshcrypt::ec::binary
