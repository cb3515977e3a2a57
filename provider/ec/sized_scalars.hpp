// Scalars, in as many limbs as a curve needs. Safegcd is the kernel of provider/math/inverse.hpp.
#pragma once

#include "provider/ec/scalars.hpp"
#include "provider/math/inverse.hpp"

namespace meshcrypt::ec {

// For orders and coordinates of up to so many bits.
template <class Safegcd, std::size_t Bits>
class SizedScalars final : public Scalars {
 public:
  explicit SizedScalars(const CurveParameters& curve)
      : Scalars(curve), field_(narrow(order())), subtractions_(curve.cofactor) {}

  [[nodiscard]] Scalar reduce(Bytes number) const override { return widen(field_.reduce(number)); }
  [[nodiscard]] Scalar reduce(const Coordinate& x) const override {
    auto value = narrow(x);
    for (std::size_t i = 0; i < subtractions_; ++i) value = field_.reduce_once(value);
    return widen(value);
  }
  [[nodiscard]] Scalar leftmost_bits(Bytes string) const override { return widen(field_.leftmost_bits(string)); }

  [[nodiscard]] Scalar add(const Scalar& a, const Scalar& b) const override {
    return widen(field_.add(narrow(a), narrow(b)));
  }
  [[nodiscard]] Scalar multiply(const Scalar& a, const Scalar& b) const override {
    return widen(field_.multiply(field_.to_montgomery(narrow(a)), narrow(b)));
  }
  [[nodiscard]] Scalar invert(const Scalar& a) const override {
    return widen(meshcrypt::invert<Safegcd, Bits>(field_, narrow(a)));
  }

 private:
  static constexpr std::size_t limbs = limbs_for(Bits);

  static Uint<limbs> narrow(const Scalar& x) { return x.resized<limbs>(); }
  static Scalar widen(const Uint<limbs>& x) { return x.template resized<Scalar::bits / limb_bits>(); }

  Montgomery<limbs> field_;
  std::size_t subtractions_;  // a coordinate is below (cofactor + 1) n
};

// The most bits that take no more limbs, and no more of the inverter's digits, so that curves share an instance.
constexpr std::size_t capacity_for(std::size_t bits) {
  constexpr std::size_t digit_bits = signed_digits::digit_bits;
  return std::min(limbs_for(bits) * limb_bits, ceil_div(bits, digit_bits) * digit_bits);
}

// In the first of these rising sizes that holds the curve's numbers. Null if memory runs out.
template <class Safegcd, std::size_t... Sizes>
std::unique_ptr<Scalars> make_sized_scalars(const CurveParameters& curve) {
  const auto bits = std::max<std::size_t>(curve.field.degree, Scalar::from_hex(curve.order).bit_length_vartime());
  Scalars* made = nullptr;
  static_cast<void>(((bits <= Sizes && (made = new SizedScalars<Safegcd, capacity_for(Sizes)>{curve}, true)) || ...));
  return std::unique_ptr<Scalars>{made};
}

}  // namespace meshcrypt::ec
