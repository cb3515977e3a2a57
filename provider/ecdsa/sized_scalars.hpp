// Scalars, in as many limbs as a curve over GF(2^Degree) needs.
#pragma once

#include <optional>

#include "provider/ecdsa/scalars.hpp"
#include "provider/ecdsa/tau_recoder.hpp"
#include "provider/math/inverse.hpp"

namespace meshcrypt::ecdsa {

template <std::size_t Degree>
class SizedScalars final : public Scalars {
 public:
  explicit SizedScalars(const CurveParameters& curve)
      : Scalars(curve), field_(narrow(order())), subtractions_(curve.cofactor) {
    if (curve.is_koblitz()) tau_.emplace(curve.mu(), field_.modulus());
  }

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
    return widen(meshcrypt::invert<Degree>(field_, narrow(a)));
  }

  void regular_tau_form(const Scalar& k, int width, std::span<Digit> out) const override {
    tau_->regular(narrow(k), width, out);
  }

  void non_adjacent_form_vartime(const Scalar& k, int width, std::span<Digit> out) const override {
    if (tau_) return tau_->non_adjacent_vartime(narrow(k), width, out);
    // The carry is what negative digits have borrowed from the bits above them.
    Limb carry = 0;
    for (std::size_t position = 0; position <= bits();) {
      const auto window = static_cast<std::uint32_t>(k.limb_at(position) + carry);
      if (window % 2 == 0) {
        position += static_cast<std::size_t>(std::countr_zero(window | 1U << 16));
        continue;
      }
      out[position] = static_cast<Digit>(signed_residue(window, width));
      carry = out[position] < 0 ? 1 : 0;
      position += static_cast<std::size_t>(width);
    }
  }

 private:
  static constexpr std::size_t limbs = limbs_for(Degree + 1);

  static Uint<limbs> narrow(const Scalar& x) { return x.resized<limbs>(); }
  static Scalar widen(const Uint<limbs>& x) { return x.template resized<Scalar::bits / limb_bits>(); }

  Montgomery<limbs> field_;
  std::size_t subtractions_;  // 2^m is below (cofactor + 1) n
  std::optional<TauRecoder<Degree>> tau_;
};

}  // namespace meshcrypt::ecdsa
