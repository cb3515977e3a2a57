#include "provider/backends/parts.hpp"

#include "provider/ec/sized_scalars.hpp"

namespace meshcrypt {

std::unique_ptr<ec::Scalars> make_scalars(const ec::Scalar& n, int coordinate_bits) {
  return ec::make_sized_scalars<Safegcd, 113, 131, 163, 192, 239, 256, 283, 384, 409, 571>(n, coordinate_bits);
}

}  // namespace meshcrypt
