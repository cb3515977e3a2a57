#include "asm/x86/gf2m.hpp"
#include "provider/ecdsa/field_group.hpp"

namespace meshcrypt::ecdsa {

template <>
std::unique_ptr<Group> make_group<Backend::x86_vaes>(const CurveParameters& curve, const Scalars& scalars) {
  return make_field_group<gf2x::WideClmulKernel>(curve, scalars);
}

}  // namespace meshcrypt::ecdsa
