// GF(p^2) on 32-bit ARM, with the products of fp2_lanes_armv7.S. A sum of whole products would cost more than their
// reductions do.
#pragma once

#include "asm/base/fp2_eager.hpp"

namespace meshcrypt::neon {

extern "C" decltype(fp2::eager::multiply) meshcrypt_fp2_multiply;
extern "C" decltype(fp2::eager::square) meshcrypt_fp2_square;

inline constexpr fp2::Routines fp2_lanes = fp2::eager::routines<meshcrypt_fp2_multiply, meshcrypt_fp2_square>;

}  // namespace meshcrypt::neon
