#include "provider/backends/parts.hpp"

#include "provider/ec/sized_scalars.hpp"

namespace meshcrypt {

std::unique_ptr<ec::Scalars> make_scalars(const ec::CurveParameters& curve) {
  return ec::make_sized_scalars<Safegcd, 113, 131, 163, 193, 233, 239, 283, 409, 571>(curve);
}

}  // namespace meshcrypt
