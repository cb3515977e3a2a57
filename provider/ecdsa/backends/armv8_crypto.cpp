#include "asm/arm/gf2m_pmull.hpp"
#include "provider/ecdsa/field_group.hpp"

namespace meshcrypt::ecdsa {

template <>
std::unique_ptr<Group> make_group<Backend::armv8_crypto>(const CurveParameters& curve, const Scalars& scalars) {
  return make_field_group<gf2x::PmullKernel>(curve, scalars);
}

}  // namespace meshcrypt::ecdsa
