// GF(p) on 32-bit ARM: the choice among the routines of gfp_lanes_armv7.S and gfp_sums_armv7.S.
#pragma once

#include "asm/base/gfp_kernel.hpp"

namespace meshcrypt::neon {

// Products modulo the primes of one size whose signed digits are zero wherever `pattern` is.
struct LaneRoutines {
  std::uint32_t words, digits, pattern, lowest_is_minus_one;
  decltype(gfp::Kernel::products) products;
  decltype(gfp::Kernel::squares) squares;
};

// The sparser come first, and the last of each size suits any prime.
extern "C" const LaneRoutines meshcrypt_lane_routines[];

extern "C" gfp::Binary meshcrypt_add6, meshcrypt_add8, meshcrypt_add12;
extern "C" gfp::Binary meshcrypt_subtract6, meshcrypt_subtract8, meshcrypt_subtract12;
extern "C" gfp::Unary meshcrypt_three_halves6, meshcrypt_three_halves8, meshcrypt_three_halves12;

static_assert(offsetof(gfp::Kernel, constants) == 52);

// Writes the constants for these routines, and returns whether they suit the prime.
inline bool write_constants(gfp::Kernel& kernel, const LaneRoutines& lanes) {
  constexpr unsigned digit_bits = 29;
  constexpr unsigned spare = 32 - digit_bits;
  std::int32_t* next = kernel.constants.data();
  *next++ = static_cast<std::int32_t>(kernel.minus_inverse);
  Limb borrowed = 0;
  for (std::uint32_t j = 0; j < lanes.digits; ++j) {
    const Limb bits = (kernel.p.limb_at(j * digit_bits) << spare >> spare) + borrowed;
    const auto digit = static_cast<std::int32_t>(bits << spare) >> spare;
    borrowed = (bits - static_cast<Limb>(digit)) >> digit_bits;
    if ((lanes.pattern >> j & 1) != 0) {
      *next++ = digit;
    } else if (digit != 0) {
      return false;
    }
  }
  return lanes.words == kernel.limbs && kernel.p.bit_length_vartime() + 2 <= lanes.digits * digit_bits &&
         (lanes.lowest_is_minus_one == 0 || kernel.constants[1] == -1);
}

// A lone product takes as long as two.
inline void lone_product(const gfp::Kernel& field, gfp::Element& out, const gfp::Element& a, const gfp::Element& b) {
  field.products(field, out, a, b, out, a, b);
}
inline void lone_square(const gfp::Kernel& field, gfp::Element& out, const gfp::Element& a) {
  field.squares(field, out, a, out, a);
}

inline void fit_lanes(gfp::Kernel& kernel) {
  const LaneRoutines* lanes = meshcrypt_lane_routines;
  while (!write_constants(kernel, *lanes)) ++lanes;
  kernel.products = lanes->products;
  kernel.squares = lanes->squares;
  if (kernel.limbs == 6) {
    kernel.routines = {lone_product, lone_square, meshcrypt_add6, meshcrypt_subtract6, meshcrypt_three_halves6};
  } else if (kernel.limbs == 8) {
    kernel.routines = {lone_product, lone_square, meshcrypt_add8, meshcrypt_subtract8, meshcrypt_three_halves8};
  } else {
    kernel.routines = {lone_product, lone_square, meshcrypt_add12, meshcrypt_subtract12, meshcrypt_three_halves12};
  }
}

}  // namespace meshcrypt::neon
