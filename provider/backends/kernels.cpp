#include "provider/backends/parts.hpp"
#include "provider/ec/sized_scalars.hpp"

namespace meshcrypt {

std::unique_ptr<ec::Scalars> make_scalars(const ec::CurveParameters& curve) {
  return ec::make_sized_scalars<Safegcd, 113, 131, 163, 193, 233, 239, 283, 409, 571>(curve);
}

const Kernels& kernels_of([[maybe_unused]] Backend backend) {
#if defined(__x86_64__)
  if (backend == Backend::x86_vaes) return x86_vaes::kernels;
  if (backend == Backend::x86_clmul) return x86_clmul::kernels;
#elif defined(__arm__) || defined(__aarch64__)
  if (backend == Backend::armv8_crypto) return armv8_crypto::kernels;
  if (backend == Backend::neon) return neon::kernels;
#endif
  return portable::kernels;
}

}  // namespace meshcrypt
