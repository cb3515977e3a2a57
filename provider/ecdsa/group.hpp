// A curve's points, on one back end. This is where a back end is chosen: each call below is a whole operation.
#pragma once

#include <optional>

#include "provider/backend.hpp"
#include "provider/ecdsa/earned_table.hpp"
#include "provider/ecdsa/scalars.hpp"

namespace meshcrypt::ecdsa {

// A public point of order n, with the tables that it has earned. Those belong to the first Group that it is used with.
struct BasePoint {
  AffinePoint point;
  EarnedTable comb;    // for secret scalars
  EarnedTable window;  // for verifying
};

class Group : public HeapObject {
 public:
  // Null if memory runs out. `scalars` outlives the group.
  static std::unique_ptr<Group> make(Backend backend, const CurveParameters& curve, const Scalars& scalars);

  Group() = default;
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  virtual ~Group() = default;

  // These four take public coordinates below 2^m. is_in_subgroup() takes a point on the curve.
  [[nodiscard]] virtual bool is_on_curve(const AffinePoint& p) const = 0;
  [[nodiscard]] virtual bool is_in_subgroup(const AffinePoint& p) const = 0;
  [[nodiscard]] virtual bool compression_bit(const AffinePoint& p) const = 0;
  [[nodiscard]] virtual std::optional<AffinePoint> decompress(const Coordinate& x, bool bit) const = 0;

  // k P, for 0 < k < n.
  [[nodiscard]] virtual AffinePoint multiply(const Scalar& k, const BasePoint& p) const = 0;

  // Whether u P + v Q is a finite point whose x is r modulo n.
  [[nodiscard]] virtual bool sum_matches_vartime(const Scalar& u, const BasePoint& p, const Scalar& v,
                                                 const BasePoint& q, const Scalar& r) const = 0;
};

// Defined in backends/, for the back ends of this architecture.
template <Backend>
std::unique_ptr<Group> make_group(const CurveParameters& curve, const Scalars& scalars);

}  // namespace meshcrypt::ecdsa
