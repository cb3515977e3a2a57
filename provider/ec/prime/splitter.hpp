// Halves a scalar's length with an Endomorphism (Gallant, Lambert and Vanstone, 2001). As a + b w kills every point, k
// may be replaced by its remainder k0 + k1 w. Constant-time.
#pragma once

#include "provider/ec/scalars.hpp"
#include "provider/math/fixed_point.hpp"

namespace meshcrypt::ec::prime {

// For orders of up to 256 bits.
class Splitter {
 public:
  struct Part {
    Scalar size;  // odd
    ct::Mask negative;
  };

  Splitter(const Endomorphism& endomorphism, const Scalar& order);

  // Neither part is longer.
  [[nodiscard]] std::size_t bits() const { return bits_; }

  [[nodiscard]] std::array<Part, 2> split(const Scalar& k) const;

 private:
  using Value = Uint<limbs_for(256)>;
  using Half = Uint<limbs_for(160)>;  // in two's complement

  using Fraction = Ratio<limbs_for(256), limbs_for(160)>;

  Half a_, b_, c_;  // c = a - b
  Fraction c_over_n_, b_over_n_;
  std::size_t bits_;
};

}  // namespace meshcrypt::ec::prime
