// The choice among the routines for 64-bit limbs, which asm/x86/gfp_adx.S and asm/arm/gfp_aarch64.S both define.
#pragma once

#include "asm/base/gfp_kernel.hpp"

namespace meshcrypt::gfp {

// The number is that of the limbs.
extern "C" const Routines meshcrypt_gfp_any3, meshcrypt_gfp_any4, meshcrypt_gfp_any6;
extern "C" const Routines meshcrypt_gfp_optimal3, meshcrypt_gfp_optimal4;  // all but the top limb are those of 1
extern "C" const Routines meshcrypt_gfp_near_power4;                       // 2^256 - c, for a c below 2^63
extern "C" const Routines meshcrypt_gfp_p256, meshcrypt_gfp_p384;

static_assert(offsetof(Kernel, minus_inverse) == 48);

inline const Routines& routines_for(const Kernel& field) {
  constexpr auto p256 = Element::from_hex("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff");
  constexpr auto p384 = Element{} - Element::from_hex("100000000ffffffffffffffff00000001");
  constexpr auto two_to_256 = Element{{0, 0, 0, 0, 1}};
  if (field.limbs == 6) return field.p.limb == p384.limb ? meshcrypt_gfp_p384 : meshcrypt_gfp_any6;

  Element below_top = field.p;
  below_top.limb[field.limbs - 1] = 0;
  const bool is_optimal = below_top.bit_length_vartime() == 1;
  if (field.limbs == 3) return is_optimal ? meshcrypt_gfp_optimal3 : meshcrypt_gfp_any3;
  if (is_optimal) return meshcrypt_gfp_optimal4;
  if (field.p.limb == p256.limb) return meshcrypt_gfp_p256;
  return (two_to_256 - field.p).bit_length_vartime() < 64 ? meshcrypt_gfp_near_power4 : meshcrypt_gfp_any4;
}

}  // namespace meshcrypt::gfp
