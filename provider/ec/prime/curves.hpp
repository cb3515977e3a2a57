// The curves y^2 = x^3 + a x + b over prime fields of up to 384 bits. All have prime order, and either a is 0 and there
// is an endomorphism, or -3/a is a fourth power.
#pragma once

#include "asm/base/gfp_kernel.hpp"
#include "provider/ec/group.hpp"

namespace meshcrypt::ec::prime {

extern const std::array<CurveParameters, 11> all_curves;

// CurveSet::make_group, for such a curve.
std::unique_ptr<Group> make_group(const CurveParameters& curve, const Scalars& scalars, gfp::Fit* fit,
                                  MakeScalars* make_scalars);

}  // namespace meshcrypt::ec::prime
