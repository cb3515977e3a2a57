// Arithmetic modulo a prime n, which is a curve's order unless stated.
#pragma once

#include "provider/ec/parameters.hpp"
#include "provider/math/heap.hpp"

namespace meshcrypt::ec {

// Unless stated, arguments and results lie in [0, n).
class Scalars : public HeapObject {
 public:
  [[nodiscard]] const Scalar& order() const { return order_; }
  [[nodiscard]] std::size_t bits() const { return bits_; }
  [[nodiscard]] std::size_t bytes() const { return ceil_div(bits_, 8); }

  // Whether 0 < k < n, for any k.
  [[nodiscard]] ct::Mask in_range(const Scalar& k) const { return less(k, order_) & ~k.is_zero(); }

  // From a big-endian number; from a coordinate or a result of leftmost_bits(); and, not reduced, from the first
  // bits() of a string.
  [[nodiscard]] virtual Scalar reduce(Bytes number) const = 0;
  [[nodiscard]] virtual Scalar reduce(const Coordinate& x) const = 0;
  [[nodiscard]] virtual Scalar leftmost_bits(Bytes string) const = 0;

  // a b + c, and a/b. Dividing by zero gives zero.
  [[nodiscard]] virtual Scalar multiply_add(const Scalar& a, const Scalar& b, const Scalar& c) const = 0;
  [[nodiscard]] virtual Scalar divide(const Scalar& a, const Scalar& b) const = 0;
  [[nodiscard]] virtual Scalar divide_vartime(const Scalar& a, const Scalar& b) const = 0;

  // a/c and b/c.
  [[nodiscard]] virtual std::array<Scalar, 2> divide_both_vartime(const Scalar& a, const Scalar& b,
                                                                  const Scalar& c) const = 0;

  // For 0 < k < n.
  [[nodiscard]] Scalar negated_if(ct::Mask negate, const Scalar& k) const { return select(negate, order_ - k, k); }

 protected:
  explicit Scalars(const Scalar& order) : order_(order), bits_(order.bit_length_vartime()) {}

 private:
  Scalar order_;
  std::size_t bits_;
};

// Arithmetic modulo n, for coordinates of up to so many bits. Null if memory runs out.
using MakeScalars = std::unique_ptr<Scalars>(const Scalar& n, int coordinate_bits);

}  // namespace meshcrypt::ec
