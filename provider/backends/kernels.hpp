// What each back end gives the public-key schemes. Every function here is a whole operation.
#pragma once

#include "provider/ec/group.hpp"
#include "provider/ntrusign/convolutions.hpp"
#include "provider/pairing/arithmetic.hpp"
#include "provider/xtr/engine.hpp"

namespace meshcrypt {

struct Kernels {
  ec::CurveSet binary_curves;
  ec::CurveSet prime_curves;
  xtr::Engines xtr;
  const ntrusign::Convolutions& convolutions;
  pairing::Arithmetic pairing;
};

}  // namespace meshcrypt
