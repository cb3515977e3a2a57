// Arithmetic modulo a curve's order n, and the expansions of scalars into digits. The same code serves every back end.
#pragma once

#include <span>

#include "provider/ecdsa/parameters.hpp"
#include "provider/math/heap.hpp"

namespace meshcrypt::ecdsa {

// Odd or zero. Expansions are least significant first.
using Digit = std::int16_t;

// A non-adjacent form, in base 2 or tau, is at most this much longer than the order.
inline constexpr std::size_t naf_excess = 7;

// Unless stated, arguments and results lie in [0, n).
class Scalars : public HeapObject {
 public:
  // Null if memory runs out.
  static std::unique_ptr<Scalars> make(const CurveParameters& curve);

  Scalars(const Scalars&) = delete;
  Scalars& operator=(const Scalars&) = delete;
  virtual ~Scalars() = default;

  [[nodiscard]] const Scalar& order() const { return order_; }
  [[nodiscard]] std::size_t bits() const { return bits_; }
  [[nodiscard]] std::size_t bytes() const { return ceil_div(bits_, 8); }

  // Whether 0 < k < n, for any k.
  [[nodiscard]] ct::Mask in_range(const Scalar& k) const { return less(k, order_) & ~k.is_zero(); }

  // From a big-endian number; from a field element or a result of leftmost_bits(); and, not reduced, from the first
  // bits() of a string.
  [[nodiscard]] virtual Scalar reduce(Bytes number) const = 0;
  [[nodiscard]] virtual Scalar reduce(const Coordinate& x) const = 0;
  [[nodiscard]] virtual Scalar leftmost_bits(Bytes string) const = 0;

  [[nodiscard]] virtual Scalar add(const Scalar& a, const Scalar& b) const = 0;
  [[nodiscard]] virtual Scalar multiply(const Scalar& a, const Scalar& b) const = 0;
  [[nodiscard]] virtual Scalar invert(const Scalar& a) const = 0;

  // Koblitz curves only: k as a sum of alpha_(digit i) tau^((width - 1) i), with no zero digit, for a width up to 6.
  // `out` has regular_length(width) digits.
  virtual void regular_tau_form(const Scalar& k, int width, std::span<Digit> out) const = 0;
  [[nodiscard]] std::size_t regular_length(int width) const { return ceil_div(bits_, width - 1) + 1; }

  // The width-w non-adjacent form of k: in base tau on a Koblitz curve, else in base 2. `out` is zero, and has at least
  // bits() + naf_excess digits.
  virtual void non_adjacent_form_vartime(const Scalar& k, int width, std::span<Digit> out) const = 0;

 protected:
  explicit Scalars(const CurveParameters& curve)
      : order_(Scalar::from_hex(curve.order)), bits_(order_.bit_length_vartime()) {}

 private:
  Scalar order_;
  std::size_t bits_;
};

}  // namespace meshcrypt::ecdsa
