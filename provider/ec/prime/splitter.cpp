#include "provider/ec/prime/splitter.hpp"

namespace meshcrypt::ec::prime {

Splitter::Splitter(const Endomorphism& endomorphism, const Scalar& order)
    : a_(Half::from_hex(endomorphism.a)),
      b_(Half::from_hex(endomorphism.b)),
      c_(a_ - b_),
      c_over_n_(c_, order.resized<Value::bits / limb_bits>()),
      b_over_n_(b_, order.resized<Value::bits / limb_bits>()),
      bits_((a_ + b_ + (a_ >> 16)).bit_length_vartime()) {}

// The vectors (a, b) and (b, -c) span what kills the points, and (k, 0) is k c/n times the first and k b/n times the
// second. Taking off those quotients, rounded either way, leaves parts of at most about a + b. As the determinant n is
// odd, just one choice of roundings makes both parts odd.
std::array<Splitter::Part, 2> Splitter::split(const Scalar& k) const {
  constexpr std::size_t limbs = Half::bits / limb_bits;
  const auto value = k.resized<Value::bits / limb_bits>();
  const auto quotient = [&](const Fraction& ratio, Limb parity) {
    const Half floor = ratio.times(value);
    return floor + Half::from_limb((floor.limb[0] ^ parity) & 1);
  };
  const Limb k_is_even = ~value.limb[0];
  const Half q0 = quotient(c_over_n_, (k_is_even & c_.limb[0]) ^ b_.limb[0]);
  const Half q1 = quotient(b_over_n_, (k_is_even & b_.limb[0]) ^ a_.limb[0]);
  const auto part = [](const Half& x) {
    const auto negative = ct::Mask::from_bit(x.bit(Half::bits - 1));
    return Part{select(negative, Half{} - x, x).resized<Scalar::bits / limb_bits>(), negative};
  };
  return {part(value.resized<limbs>() - multiply<limbs>(q0, a_) - multiply<limbs>(q1, b_)),
          part(multiply<limbs>(q1, c_) - multiply<limbs>(q0, b_))};
}

}  // namespace meshcrypt::ec::prime
