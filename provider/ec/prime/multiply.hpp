// Multiples of public points, which are finite and so have order n.
#pragma once

#include "provider/ec/group.hpp"
#include "provider/ec/prime/model.hpp"

namespace meshcrypt::ec::prime {

// k P for a secret k in (0, n). It runs the same sequence of field operations for every k, and is right for every k.
Point secret_multiple(const Model& curve, const Scalar& k, const BasePoint& p);
Point secret_multiple(const Model& curve, const Scalar& k, const Point& p);

// k P, and u P + v Q, from the width-w non-adjacent forms of the scalars.
Point public_multiple_vartime(const Model& curve, const Scalar& k, const BasePoint& p);
Point public_sum_vartime(const Model& curve, const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q);

}  // namespace meshcrypt::ec::prime
