// G2. The Frobenius map, carried over to the twist, is an endomorphism psi that multiplies the group by z.
#pragma once

#include "provider/ec/digits.hpp"
#include "provider/math/fixed_point.hpp"
#include "provider/pairing/group.hpp"

namespace meshcrypt::pairing {

class G2 final : public Group<QuadraticField> {
 public:
  G2(const Law& twist, const Roots& roots, const ec::Scalars& scalars);

  [[nodiscard]] Point multiply(const Scalar& k, const Point& p) const override;
  [[nodiscard]] Point multiply_generator(const Scalar& k) const override { return multiply(k, law.lift(generator)); }

 private:
  static constexpr std::size_t limbs = limbs_for(256);

  [[nodiscard]] Point excess(const Point& p) const override;
  [[nodiscard]] Point clear_cofactor(const Point& p) const override;

  [[nodiscard]] Point psi(Point p) const;
  [[nodiscard]] std::array<ec::OddDigits, 4> split(const Scalar& k) const;

  const ec::Scalars& scalars_;
  Fp2 frobenius_factor_;
  std::array<NormalPoint, 4> factors_;  // by which each power of -psi multiplies x and y, or their conjugates
  Ratio<limbs, limbs> over_minus_z_;
};

}  // namespace meshcrypt::pairing
