// Scalars, in as many limbs as a curve needs. Safegcd is the kernel of provider/math/inverse.hpp.
#pragma once

#include "provider/ec/scalars.hpp"
#include "provider/math/inverse.hpp"
#include "provider/math/public_inverse.hpp"

namespace meshcrypt::ec {

// For orders and coordinates of up to so many bits.
template <class Safegcd, std::size_t Bits>
class SizedScalars final : public Scalars {
 public:
  SizedScalars(const Scalar& n, int coordinate_bits) : Scalars(n), field_(narrow(n)) {
    const auto longest = std::max<std::size_t>(bits(), coordinate_bits);
    for (Scalar multiple = n; multiple.bit_length_vartime() <= longest; multiple = multiple + n) ++subtractions_;
  }

  [[nodiscard]] Scalar reduce(Bytes number) const override { return widen(field_.reduce(number)); }
  [[nodiscard]] Scalar reduce(const Coordinate& x) const override {
    auto value = narrow(x);
    for (std::size_t i = 0; i < subtractions_; ++i) value = field_.reduce_once(value);
    return widen(value);
  }
  [[nodiscard]] Scalar leftmost_bits(Bytes string) const override { return widen(field_.leftmost_bits(string)); }

  [[nodiscard]] Scalar multiply_add(const Scalar& a, const Scalar& b, const Scalar& c) const override {
    return widen(field_.add(field_.multiply(field_.to_montgomery(narrow(a)), narrow(b)), narrow(c)));
  }
  [[nodiscard]] Scalar divide(const Scalar& a, const Scalar& b) const override {
    return widen(meshcrypt::divide<Safegcd, Bits>(field_, narrow(a), narrow(b)));
  }
  [[nodiscard]] Scalar divide_vartime(const Scalar& a, const Scalar& b) const override {
    return widen(quotient_vartime(narrow(a), narrow(b)));
  }
  [[nodiscard]] std::array<Scalar, 2> divide_both_vartime(const Scalar& a, const Scalar& b,
                                                          const Scalar& c) const override {
    const auto inverse = quotient_vartime(field_.one(), narrow(c));
    return {widen(field_.multiply(inverse, narrow(a))), widen(field_.multiply(inverse, narrow(b)))};
  }

 private:
  static constexpr std::size_t limbs = limbs_for(Bits);

  static Uint<limbs> narrow(const Scalar& x) { return x.resized<limbs>(); }
  static Scalar widen(const Uint<limbs>& x) { return x.template resized<Scalar::bits / limb_bits>(); }

  [[nodiscard, gnu::noinline]] Uint<limbs> quotient_vartime(const Uint<limbs>& a, const Uint<limbs>& b) const {
    return meshcrypt::divide_vartime<Bits>(field_, a, b);
  }

  Montgomery<limbs> field_;
  std::size_t subtractions_ = 0;  // that reduce any coordinate
};

// The most bits that take no more limbs, and no more of the inverter's digits, so that curves share an instance.
constexpr std::size_t capacity_for(std::size_t bits) {
  constexpr std::size_t digit_bits = signed_digits::digit_bits;
  return std::min(limbs_for(bits) * limb_bits, ceil_div(bits, digit_bits) * digit_bits);
}

// MakeScalars, in the first of these rising sizes that holds the numbers.
template <class Safegcd, std::size_t... Sizes>
std::unique_ptr<Scalars> make_sized_scalars(const Scalar& n, int coordinate_bits) {
  const auto bits = std::max<std::size_t>(coordinate_bits, n.bit_length_vartime());
  Scalars* made = nullptr;
  static_cast<void>(
      ((bits <= Sizes && (made = new SizedScalars<Safegcd, capacity_for(Sizes)>{n, coordinate_bits}, true)) || ...));
  return std::unique_ptr<Scalars>{made};
}

}  // namespace meshcrypt::ec
