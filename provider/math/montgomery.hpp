// Constant-time arithmetic modulo a public odd number, with Montgomery's multiplication. R is 2^Uint<N>::bits.
#pragma once

#include <algorithm>

#include "asm/base/uint.hpp"

namespace meshcrypt {

// The modulus may fill its top limb. Unless stated, arguments lie in [0, m) and so do results.
template <std::size_t N>
class Montgomery {
 public:
  using Value = Uint<N>;

  explicit constexpr Montgomery(const Value& modulus) : modulus_(modulus), bits_(modulus.bit_length_vartime()) {
    // Newton's iteration doubles the correct low bits, and an odd number is its own inverse modulo 8.
    Limb inverse = modulus.limb[0];
    for (unsigned correct = 3; correct < limb_bits; correct *= 2) inverse *= 2 - modulus.limb[0] * inverse;
    minus_inverse_ = 0 - inverse;

    // Double up to 2^N * R; each squaring then doubles the exponent N, up to R * R.
    r_squared_.limb[(bits_ - 1) / limb_bits] = Limb{1} << ((bits_ - 1) % limb_bits);
    for (std::size_t i = bits_ - 1; i < Value::bits + N; ++i) r_squared_ = add(r_squared_, r_squared_);
    for (unsigned i = 1; i < limb_bits; i *= 2) r_squared_ = multiply(r_squared_, r_squared_);
  }

  [[nodiscard]] constexpr const Value& modulus() const { return modulus_; }
  [[nodiscard]] constexpr std::size_t bits() const { return bits_; }
  [[nodiscard]] constexpr std::size_t bytes() const { return ceil_div(bits_, 8); }
  [[nodiscard]] constexpr Limb minus_inverse() const { return minus_inverse_; }  // -1/m modulo one limb

  // Whether 0 < a < m, for any a.
  [[nodiscard]] constexpr ct::Mask is_unit(const Value& a) const { return less(a, modulus_) & ~a.is_zero(); }

  // carry*R + a, less m unless that would be negative.
  [[nodiscard]] constexpr Value reduce_once(const Value& a, Limb carry = 0) const {
    Value difference{};
    const Limb borrow = meshcrypt::subtract(difference, a, modulus_);
    return select(ct::Mask::from_bit(borrow & ~carry), a, difference);
  }

  [[nodiscard]] constexpr Value add(Value a, const Value& b) const {
    const Limb carry = meshcrypt::add(a, a, b);
    return reduce_once(a, carry);
  }

  [[nodiscard]] constexpr Value subtract(Value a, const Value& b) const {
    const Limb borrow = meshcrypt::subtract(a, a, b);
    return a + select(ct::Mask::from_bit(borrow), modulus_, Value{});
  }

  // a*b/R. Only `a` need be below m.
  [[nodiscard]] constexpr Value multiply(const Value& a, const Value& b) const {
    Value sum{};  // with `top`, below 2m after every round
    Limb top = 0;
    for (const Limb digit : b.limb) {
      Limb product_carry = 0;
      Limb reduction_carry = 0;
      const Limb low = multiply_add(a.limb[0], digit, sum.limb[0], product_carry);
      const Limb quotient = low * minus_inverse_;
      multiply_add(modulus_.limb[0], quotient, low, reduction_carry);
#pragma GCC unroll 9
      for (std::size_t j = 1; j < N; ++j) {
        const Limb column = multiply_add(a.limb[j], digit, sum.limb[j], product_carry);
        sum.limb[j - 1] = multiply_add(modulus_.limb[j], quotient, column, reduction_carry);
      }
      sum.limb[N - 1] = add_with_carry(product_carry, reduction_carry, top);
    }
    return reduce_once(sum, top);
  }

  // a*R and a/R, for any a.
  [[nodiscard]] constexpr Value to_montgomery(const Value& a) const { return multiply(r_squared_, a); }
  [[nodiscard]] constexpr Value from_montgomery(const Value& a) const { return multiply(Value::from_limb(1), a); }

  // Any a, modulo m.
  [[nodiscard]] constexpr Value reduce(const Value& a) const { return from_montgomery(to_montgomery(a)); }

  // A big-endian number of any public length, modulo m.
  [[nodiscard]] constexpr Value reduce(Bytes in) const {
    Value sum{};  // times R
    for (bool first = true; !in.empty(); first = false) {
      const std::size_t size = (in.size() - 1) % Value::bytes + 1;
      sum = add(first ? sum : to_montgomery(sum), to_montgomery(Value::from_bytes(in.first(size))));
      in = in.subspan(size);
    }
    return from_montgomery(sum);
  }

  // The leftmost bits() bits of a string, or all of a shorter one, unreduced: how DSA and ECDSA read a digest.
  [[nodiscard]] constexpr Value leftmost_bits(Bytes in) const {
    const std::size_t size = std::min(in.size(), bytes());
    return Value::from_bytes(in.first(size)) >> (8 * size > bits_ ? 8 * size - bits_ : 0);
  }

 private:
  Value modulus_;
  std::size_t bits_;
  Limb minus_inverse_ = 0;
  Value r_squared_{};
};

}  // namespace meshcrypt
