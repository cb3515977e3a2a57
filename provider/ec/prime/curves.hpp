// The curves y^2 = x^3 + a x + b over prime fields of up to 384 bits. All have prime order, and either a is 0 and there
// is an endomorphism, or -3/a is a fourth power.
#pragma once

#include "asm/base/gfp_kernel.hpp"
#include "provider/ec/group.hpp"

namespace meshcrypt::ec::prime {

// The FieldID of SEC 1, C.2, is the field's type and its prime.
constexpr FieldParameters field_of(std::string_view hex) {
  const auto p = Coordinate::from_hex(hex);
  const auto bits = static_cast<int>(p.bit_length_vartime());
  FieldParameters field{.degree = bits, .type = "prime-field", .modulus = p, .modulus_label = "Prime:"};
  const int size = bits / 8 + 1;
  field.id.append({0x06, 7, 0x2a, 0x86, 0x48, 0xce, 0x3d, 1, 1, 0x02, size});  // 1.2.840.10045.1.1
  for (int i = size; i-- > 0;) field.id.append({static_cast<std::uint8_t>(p.limb_at(8 * i))});
  return field;
}

extern const std::array<CurveParameters, 11> all_curves;

// CurveSet::make_group, for such a curve.
std::unique_ptr<Group> make_group(const CurveParameters& curve, const Scalars& scalars, gfp::Fit* fit,
                                  MakeScalars* make_scalars);

}  // namespace meshcrypt::ec::prime
