// What each back end gives the schemes. Every function here is a whole operation.
#pragma once

#include "asm/base/gcm_kernel.hpp"
#include "provider/ec/group.hpp"
#include "provider/ntrusign/convolutions.hpp"
#include "provider/xtr/engine.hpp"

namespace meshcrypt {

struct Kernels {
  ec::CurveSet binary_curves;
  ec::CurveSet prime_curves;
  const aes::Kernel& aes;
  const gcm::Kernel& gcm;
  xtr::Engines xtr;
  const ntrusign::Convolutions& convolutions;
};

}  // namespace meshcrypt
