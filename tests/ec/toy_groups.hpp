// The production templates, instantiated for two tiny fields.
#pragma once

#include "asm/base/reduction.hpp"
#include "provider/ec/group.hpp"

namespace meshcrypt::ec::binary {

inline constexpr gf2x::Modulus gf11{11, {2}};
inline constexpr gf2x::Modulus gf13{13, {4, 3, 1}};

std::unique_ptr<Group> make_toy_group(const CurveParameters& curve, const Scalars& scalars);

}  // namespace meshcrypt::ec::binary
