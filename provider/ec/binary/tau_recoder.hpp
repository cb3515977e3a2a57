// Expansions of scalars in base tau, the Frobenius map of a Koblitz curve, with the digits of tau.hpp.
#pragma once

#include "provider/ec/binary/tau.hpp"

namespace meshcrypt::ec::binary {

// A non-adjacent form, in base 2 or tau, is at most this much longer than the order.
inline constexpr std::size_t naf_excess = 7;

// Scalars lie in [0, n), and an expansion acts as its scalar does on the points of order n.
class TauRecoder : public HeapObject {
 public:
  // Null if memory runs out.
  static std::unique_ptr<TauRecoder> make(const CurveParameters& curve);

  TauRecoder(const TauRecoder&) = delete;
  TauRecoder& operator=(const TauRecoder&) = delete;
  virtual ~TauRecoder() = default;

  // tau^2 = mu tau - 2
  [[nodiscard]] int mu() const { return mu_; }

  // k as a sum of alpha_(digit i) tau^((width - 1) i), with no zero digit, for a width up to 6. `out` has
  // regular_length(width) digits.
  virtual void regular_form(const Scalar& k, int width, std::span<Digit> out) const = 0;
  [[nodiscard]] std::size_t regular_length(int width) const { return ceil_div(order_bits_, width - 1) + 1; }

  // k as a sum of alpha_(digit i) tau^i, with at most one digit that is not zero among any `width` in a row. `out` is
  // zero, and has naf_excess more digits than the order has bits.
  virtual void non_adjacent_form_vartime(const Scalar& k, int width, std::span<Digit> out) const = 0;

 protected:
  explicit TauRecoder(const CurveParameters& curve)
      : mu_(curve.a == "1" ? 1 : -1), order_bits_(Scalar::from_hex(curve.order).bit_length_vartime()) {}

 private:
  int mu_;
  std::size_t order_bits_;
};

}  // namespace meshcrypt::ec::binary
