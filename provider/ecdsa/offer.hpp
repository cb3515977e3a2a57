// Where our arithmetic for a curve is worth serving.
#pragma once

#include "asm/base/cpu.hpp"
#include "provider/ec/parameters.hpp"

namespace meshcrypt::ecdsa {

// False where we have only portable code, and the default provider may have assembly: that is for P-256 on most CPUs,
// and for P-384 too on POWER and s390x.
inline bool worth_serving(const ec::CurveParameters& curve, Backend backend, Machine machine) {
  const bool has_kernels = backend != Backend::portable && (backend != Backend::x86_clmul || machine.adx);
  return has_kernels || !(curve.is_named("P-256") || (machine.foreign && curve.is_named("P-384")));
}

}  // namespace meshcrypt::ecdsa
