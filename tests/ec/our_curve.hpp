// Our arithmetic for a curve, as the module would set it up.
#pragma once

#include "provider/backends/selector.hpp"
#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::test {

inline std::unique_ptr<ecdsa::Curve> our_curve(Backend backend, const char* name) {
  const ec::CurveSet& set = kernels_of(backend).binary_curves;
  return ecdsa::Curve::make(set, *std::ranges::find_if(set.curves, [&](auto& curve) { return curve.is_named(name); }));
}

}  // namespace meshcrypt::test
