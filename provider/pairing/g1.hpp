// G1, on the arithmetic of the other prime curves.
#pragma once

#include "provider/ec/prime/multiply.hpp"
#include "provider/pairing/group.hpp"

namespace meshcrypt::pairing {

class G1 final : public Group<Field> {
 public:
  G1(const ec::prime::Model& model, const Roots& roots, ec::TableBudget& budget)
      : Group(model.law, roots, g1_parameters),
        model_(model),
        generator_{model.to_affine(generator), {comb_price, budget}} {}

  [[nodiscard]] Point multiply(const Scalar& k, const Point& p) const override { return secret_multiple(model_, k, p); }
  [[nodiscard]] Point multiply_generator(const Scalar& k) const override {
    return secret_multiple(model_, k, generator_);
  }

  // For any k below r.
  [[nodiscard]] Point multiply_vartime(const Scalar& k, const NormalPoint& p) const {
    return public_multiple_vartime(model_, k, {model_.to_affine(p)});
  }

 private:
  static constexpr unsigned comb_price = 8;

  // The endomorphism multiplies by -z^2 on the group and nowhere else (Scott, "A note on group membership tests for G1,
  // G2 and GT on BLS pairing-friendly curves", 2021).
  [[nodiscard]] Point excess(const Point& p) const override {
    Point sum = times_minus_z(times_minus_z(p));
    add(sum, {law.field.product(p.x, model_.beta), p.y, p.z});
    return sum;
  }

  // Times 1 - z.
  [[nodiscard]] Point clear_cofactor(const Point& p) const override {
    Point sum = times_minus_z(p);
    add(sum, p);
    return sum;
  }

  const ec::prime::Model& model_;
  ec::BasePoint generator_;
};

}  // namespace meshcrypt::pairing
