#include "provider/ec/binary/binary_group.hpp"

namespace meshcrypt::ec::binary {

BinaryGroup::BinaryGroup(const CurveParameters& curve, const Scalars& scalars, const Sums& sums)
    : curve_(curve),
      scalars_(scalars),
      a_(Coordinate::from_hex(curve.a)),
      b_(Coordinate::from_hex(curve.b)),
      tau_(is_koblitz(curve) ? TauRecoder::make(curve) : nullptr),
      sums_(sums) {}

BinaryGroup::~BinaryGroup() = default;

Limb BinaryGroup::trace_vartime(const Coordinate& x) const { return sums_.trace_vartime(x); }

bool BinaryGroup::is_in_field(const Coordinate& x) const {
  return x.bit_length_vartime() <= static_cast<std::size_t>(curve_.field.degree);
}

// The 2-part of the group is cyclic, so the points of odd order are those that can be halved once (cofactor 2) or
// twice (cofactor 4). A point can be halved if Tr(x) = Tr(a). With a = 0 its half then can be if Tr(y + x H(x)) = 0,
// where H is the half-trace; and Tr(x H(x)) sums the products of all pairs of conjugates of x.
bool BinaryGroup::is_in_subgroup(const AffinePoint& p) const {
  return trace_vartime(p.x) == trace_vartime(a_) &&
         (curve_.cofactor == 2 || trace_vartime(p.y) == sums_.sum_of_pairs_vartime(p.x));
}

}  // namespace meshcrypt::ec::binary
