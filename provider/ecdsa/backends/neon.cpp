#include "asm/arm/gf2m_knv.hpp"
#include "provider/ecdsa/field_group.hpp"

namespace meshcrypt::ecdsa {

template <>
std::unique_ptr<Group> make_group<Backend::neon>(const CurveParameters& curve, const Scalars& scalars) {
  return make_field_group<gf2x::KnvKernel>(curve, scalars);
}

}  // namespace meshcrypt::ecdsa
