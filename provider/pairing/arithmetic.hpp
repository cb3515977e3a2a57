// What a back end gives the pairing.
#pragma once

#include "asm/base/fp2_kernel.hpp"
#include "provider/ec/scalars.hpp"

namespace meshcrypt::pairing {

struct Arithmetic {
  ec::MakeScalars* make_scalars;
  gfp::Fit* fit;
  const fp2::Routines& quadratic;
};

}  // namespace meshcrypt::pairing
