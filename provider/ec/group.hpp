// A curve's points, on one back end. Each call below is a whole operation.
#pragma once

#include <optional>

#include "provider/ec/earned_table.hpp"
#include "provider/ec/scalars.hpp"

namespace meshcrypt::ec {

// A public point of order n, with the tables that it has earned. Those belong to the first Group that it is used with.
struct BasePoint {
  AffinePoint point;
  EarnedTable comb{};         // for secret scalars
  EarnedTable window{};       // for verifying
  bool is_generator = false;  // whose table may be larger, since it is in every verification
};

class Group : public HeapObject {
 public:
  // Whether a public number stands for an element of the field. Those that the functions below take do.
  [[nodiscard]] virtual bool is_in_field(const Coordinate& x) const = 0;
  [[nodiscard]] virtual bool is_on_curve(const AffinePoint& p) const = 0;

  // For a public point on the curve: whether its order is n, and whether its order divides the cofactor.
  [[nodiscard]] virtual bool is_in_subgroup(const AffinePoint& p) const = 0;
  [[nodiscard]] virtual bool has_small_order(const AffinePoint& p) const = 0;

  // The bit that tells a public point from its negative (SEC 1, 2.3.3), and the way back.
  [[nodiscard]] virtual bool compression_bit(const AffinePoint& p) const = 0;
  [[nodiscard]] virtual std::optional<AffinePoint> decompress(const Coordinate& x, bool bit) const = 0;

  // k P, for 0 < k < n.
  [[nodiscard]] virtual AffinePoint multiply(const Scalar& k, const BasePoint& p) const = 0;

  // u P + v Q, unless that is infinity.
  [[nodiscard]] virtual std::optional<AffinePoint> sum_vartime(const Scalar& u, const BasePoint& p, const Scalar& v,
                                                               const BasePoint& q) const = 0;

  // Whether u P + v Q is a finite point whose x is r modulo n.
  [[nodiscard]] virtual bool sum_matches_vartime(const Scalar& u, const BasePoint& p, const Scalar& v,
                                                 const BasePoint& q, const Scalar& r) const = 0;
};

// Some curves, and one back end's arithmetic for them. The functions return null if memory runs out, and `scalars`
// outlives the group.
struct CurveSet {
  std::span<const CurveParameters> curves;
  MakeScalars* make_scalars;
  std::unique_ptr<Group> (*make_group)(const CurveParameters& curve, const Scalars& scalars);
};

}  // namespace meshcrypt::ec
