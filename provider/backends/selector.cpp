#include "provider/backends/selector.hpp"

#include "provider/backends/parts.hpp"

namespace meshcrypt {

const Kernels& kernels_of([[maybe_unused]] Backend backend, [[maybe_unused]] Machine machine) {
#if defined(__x86_64__)
  if (backend == Backend::x86_vaes) return x86_vaes::kernels;
  if (backend == Backend::x86_clmul) return machine.adx ? x86_clmul::adx_kernels : x86_clmul::kernels;
#elif defined(__arm__) || defined(__aarch64__)
  if (backend == Backend::armv8_crypto) return armv8_crypto::kernels;
  if (backend == Backend::neon) return neon::kernels;
#endif
  return portable::kernels;
}

const Ciphers& ciphers_of([[maybe_unused]] Backend backend, [[maybe_unused]] Machine machine) {
#if defined(__x86_64__)
  if (backend == Backend::x86_vaes) return x86_vaes::ciphers;
  if (backend == Backend::x86_clmul) return machine.avx ? x86_avx::ciphers : x86_clmul::ciphers;
#elif defined(__arm__) || defined(__aarch64__)
  if (backend == Backend::armv8_crypto) return armv8_crypto::ciphers;
  if (backend == Backend::neon) return neon::ciphers;
#endif
  return portable::ciphers;
}

}  // namespace meshcrypt
