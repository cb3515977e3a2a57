// The modular half of an extended gcd. While that takes (f, g) from (m, x) to (1, 0), this takes (d, e) from (0, y)
// through the same matrices, so that d x = f y and e x = g y modulo m throughout. Constant-time.
#pragma once

#include "provider/math/montgomery.hpp"
#include "provider/math/signed_digits.hpp"

namespace meshcrypt::signed_digits {

// x, or -x if `negate` is all ones, with its carries passed up.
template <std::size_t D>
void negate_if(SignedLimb negate, Digits<D>& x) {
  SignedLimb carry = 0;
  for (std::size_t k = 0; k < D; ++k) {
    carry += (x[k] ^ negate) - negate;
    x[k] = k + 1 < D ? carry & digit_mask : carry;
    carry >>= digit_bits;
  }
}

// For a modulus below 2^Bits.
template <std::size_t Bits>
class Cofactors {
 public:
  static constexpr std::size_t size = std::max<std::size_t>(2, ceil_div(Bits, digit_bits));

  template <std::size_t N>
  Cofactors(const Montgomery<N>& field, const Uint<N>& y)
      : m_(to_digits<size>(field.modulus())), minus_inverse_(field.minus_inverse()), e_(to_digits<size>(y)) {}

  [[nodiscard]] const Digits<size>& modulus() const { return m_; }

  // The sizes in each row of `t` add up to at most 2^digit_bits.
  [[gnu::noinline]] void follow(const Matrix t) {
    const SignedLimb i = correction(t.u, t.v);
    const SignedLimb j = correction(t.q, t.r);
    transform(t, d_, e_, size, [&](std::size_t k, SignedDoubleLimb& d, SignedDoubleLimb& e) {
      add_product(d, i, m_[k]);
      add_product(e, j, m_[k]);
    });
  }

  // d in [0, m), negated if `negate` is all ones.
  template <std::size_t N>
  [[nodiscard]] Uint<N> first(SignedLimb negate) {
    lift_and_negate(negate);
    lift_and_negate(0);
    return from_digits<N>(d_);
  }

 private:
  // The multiple of m that makes a d + b e divisible by 2^digit_bits and keeps the quotient in (-2m, m), as d and e
  // are. It first lifts a negative d or e into (-m, m), then subtracts less than 2^digit_bits times m.
  [[nodiscard]] SignedLimb correction(SignedLimb a, SignedLimb b) const {
    const SignedLimb lift = (a & sign_of(d_)) + (b & sign_of(e_));
    const Limb low = static_cast<Limb>(a) * static_cast<Limb>(d_[0]) + static_cast<Limb>(b) * static_cast<Limb>(e_[0]);
    return lift - (static_cast<SignedLimb>(static_cast<Limb>(lift) - low * minus_inverse_) & digit_mask);
  }

  void lift_and_negate(SignedLimb negate) {
    const SignedLimb negative = sign_of(d_);
    for (std::size_t k = 0; k < size; ++k) d_[k] += m_[k] & negative;
    negate_if(negate, d_);
  }

  Digits<size> m_;
  Limb minus_inverse_;
  Digits<size> d_{};
  Digits<size> e_;
};

}  // namespace meshcrypt::signed_digits
