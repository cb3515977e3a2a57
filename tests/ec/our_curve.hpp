// Our arithmetic for a curve, as the module would set it up.
#pragma once

#include "provider/backends/selector.hpp"
#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::test {

inline std::unique_ptr<ecdsa::Curve> our_curve(Backend backend, const char* name) {
  const Kernels& kernels = kernels_of(backend);
  for (const ec::CurveSet* set : {&kernels.binary_curves, &kernels.prime_curves}) {
    for (const ec::CurveParameters& curve : set->curves) {
      if (curve.is_named(name)) return ecdsa::Curve::make(*set, curve);
    }
  }
  return nullptr;
}

}  // namespace meshcrypt::test
