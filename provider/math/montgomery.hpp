// Constant-time arithmetic modulo a public odd number, with Montgomery's multiplication. R is 2^Uint<N>::bits.
#pragma once

#include <algorithm>
#include <utility>

#include "asm/base/modular.hpp"

namespace meshcrypt {

// The modulus may fill its top limb. Unless stated, arguments lie in [0, m) and so do results.
template <std::size_t N>
class Montgomery {
 public:
  using Value = Uint<N>;

  explicit constexpr Montgomery(const Value& modulus)
      : modulus_(modulus),
        bits_(modulus.bit_length_vartime()),
        minus_inverse_(modular::minus_inverse_of(modulus.limb[0])) {
    // Double up to 2^N * R; each squaring then doubles the exponent N, up to R * R.
    r_squared_.limb[(bits_ - 1) / limb_bits] = Limb{1} << ((bits_ - 1) % limb_bits);
    for (std::size_t i = bits_ - 1; i < Value::bits + N; ++i) r_squared_ = add(r_squared_, r_squared_);
    for (unsigned i = 1; i < limb_bits; i *= 2) r_squared_ = multiply(r_squared_, r_squared_);
    one_ = from_montgomery(r_squared_);
  }

  [[nodiscard]] constexpr const Value& modulus() const { return modulus_; }
  [[nodiscard]] constexpr std::size_t bits() const { return bits_; }
  [[nodiscard]] constexpr std::size_t bytes() const { return ceil_div(bits_, 8); }
  [[nodiscard]] constexpr Limb minus_inverse() const { return minus_inverse_; }  // -1/m modulo one limb
  [[nodiscard]] constexpr const Value& one() const { return one_; }              // R modulo m

  // Whether 0 < a < m, for any a.
  [[nodiscard]] constexpr ct::Mask is_unit(const Value& a) const { return less(a, modulus_) & ~a.is_zero(); }

  // carry*R + a, less m unless that would be negative.
  [[nodiscard]] constexpr Value reduce_once(const Value& a, Limb carry = 0) const {
    return modular::reduce_once(a, carry, modulus_);
  }

  [[nodiscard]] constexpr Value add(const Value& a, const Value& b) const { return modular::sum(a, b, modulus_); }
  [[nodiscard]] constexpr Value subtract(const Value& a, const Value& b) const {
    return modular::difference(a, b, modulus_);
  }

  // a*b/R. Only `a` need be below m.
  [[nodiscard]] constexpr Value multiply(const Value& a, const Value& b) const {
    return modular::product(a, b, modulus_, minus_inverse_);
  }

  // a*R and a/R, for any a.
  [[nodiscard]] constexpr Value to_montgomery(const Value& a) const { return multiply(r_squared_, a); }
  [[nodiscard]] constexpr Value from_montgomery(const Value& a) const { return multiply(Value::from_limb(1), a); }

  // Any a, modulo m.
  [[nodiscard]] constexpr Value reduce(const Value& a) const { return multiply(one_, a); }

  // A big-endian number of any public length, modulo m.
  [[nodiscard]] constexpr Value reduce(Bytes in) const {
    const auto take = [&in] {
      const std::size_t size = (in.size() - 1) % Value::bytes + 1;
      return Value::from_bytes(std::exchange(in, in.subspan(size)).first(size));
    };
    if (in.size() <= Value::bytes) return reduce(Value::from_bytes(in));
    Value sum = take();
    while (!in.empty()) sum = add(to_montgomery(sum), reduce(take()));
    return sum;
  }

  // The leftmost bits() bits of a string, or all of a shorter one, unreduced: how DSA and ECDSA read a digest.
  [[nodiscard]] constexpr Value leftmost_bits(Bytes in) const {
    const std::size_t size = std::min(in.size(), bytes());
    return Value::from_bytes(in.first(size)) >> (8 * size > bits_ ? 8 * size - bits_ : 0);
  }

 private:
  Value modulus_;
  std::size_t bits_;
  Limb minus_inverse_;
  Value r_squared_{};
  Value one_{};
};

}  // namespace meshcrypt
