// A public ratio in fixed point, by which a secret can be divided with a product.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt {

// x/n, for an n of ValueLimbs limbs and an x that is smaller, and leaves two bits of HalfLimbs free.
template <std::size_t ValueLimbs, std::size_t HalfLimbs>
class Ratio {
 public:
  Ratio() = default;

  // By long division.
  Ratio(const Uint<HalfLimbs>& x, const Uint<ValueLimbs>& n) : point_(n.bit_length_vartime() + guard_bits) {
    const auto divisor = n.template resized<ValueLimbs + 1>();
    auto remainder = x.template resized<ValueLimbs + 1>();
    for (std::size_t i = point_; i-- > 0;) {
      remainder = remainder + remainder;
      Uint<ValueLimbs + 1> difference{};
      if (subtract(difference, remainder, divisor) != 0) continue;
      remainder = difference;
      digits_.limb[i / limb_bits] |= Limb{1} << (i % limb_bits);
    }
  }

  // 2^extra_bits k x/n for a k below n, rounded down from a value that is too small by less than 2^-30. Constant-time.
  [[nodiscard]] Uint<HalfLimbs> times(const Uint<ValueLimbs>& k, std::size_t extra_bits = 0) const {
    const auto product = multiply(k, digits_);
    Uint<HalfLimbs> result;
    for (std::size_t i = 0; i < HalfLimbs; ++i) result.limb[i] = product.limb_at(point_ - extra_bits + i * limb_bits);
    return result;
  }

 private:
  static constexpr std::size_t guard_bits = 32;

  std::size_t point_ = 0;
  Uint<HalfLimbs + 1> digits_{};
};

}  // namespace meshcrypt
