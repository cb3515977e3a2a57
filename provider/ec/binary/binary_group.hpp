// The part of a binary curve's group that needs no product in the field, and so is compiled once for all back ends.
#pragma once

#include "provider/ec/binary/curves.hpp"
#include "provider/ec/binary/tau.hpp"
#include "provider/ec/group.hpp"
#include "provider/math/conjugate_sums.hpp"

namespace meshcrypt::ec::binary {

class BinaryGroup : public Group {
 public:
  ~BinaryGroup() override;

  // False if memory ran out.
  [[nodiscard]] bool is_whole() const { return tau_ || !is_koblitz(curve_); }

  [[nodiscard]] bool is_in_field(const Coordinate& x) const final;
  [[nodiscard]] bool is_in_subgroup(const AffinePoint& p) const final;

 protected:
  using Sums = ConjugateSums<limbs_for(max_bits)>;

  BinaryGroup(const CurveParameters& curve, const Scalars& scalars, const Sums& sums);

  [[nodiscard]] Limb trace_vartime(const Coordinate& x) const;

  const CurveParameters& curve_;
  const Scalars& scalars_;
  const Coordinate a_;
  const Coordinate b_;
  const std::unique_ptr<TauRecoder> tau_;  // on a Koblitz curve

 private:
  const Sums& sums_;
};

}  // namespace meshcrypt::ec::binary
