#include "asm/portable/gf2m.hpp"
#include "provider/ecdsa/field_group.hpp"

namespace meshcrypt::ecdsa {

template <>
std::unique_ptr<Group> make_group<Backend::portable>(const CurveParameters& curve, const Scalars& scalars) {
  return make_field_group<gf2x::PortableKernel>(curve, scalars);
}

}  // namespace meshcrypt::ecdsa
