#include "provider/ecdsa/group.hpp"

namespace meshcrypt::ecdsa {

std::unique_ptr<Group> Group::make(Backend backend, const CurveParameters& curve, const Scalars& scalars) {
  switch (backend) {
#if defined(__x86_64__)
    case Backend::x86_vaes:
      return make_group<Backend::x86_vaes>(curve, scalars);
    case Backend::x86_clmul:
      return make_group<Backend::x86_clmul>(curve, scalars);
#elif defined(__arm__) || defined(__aarch64__)
    case Backend::armv8_crypto:
      return make_group<Backend::armv8_crypto>(curve, scalars);
    case Backend::neon:
      return make_group<Backend::neon>(curve, scalars);
#endif
    default:
      return make_group<Backend::portable>(curve, scalars);
  }
}

}  // namespace meshcrypt::ecdsa
