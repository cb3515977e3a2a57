#include "provider/ecdsa/sized_scalars.hpp"

namespace meshcrypt::ecdsa {

std::unique_ptr<Scalars> Scalars::make(const CurveParameters& curve) {
  return for_field<std::unique_ptr<Scalars>>(
      curve.degree, [&]<gf2x::Modulus M>() { return std::make_unique<SizedScalars<M.degree>>(curve); });
}

}  // namespace meshcrypt::ecdsa
