#include "provider/gcm/kernels.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#elif defined(__aarch64__)
#include <asm/hwcap.h>
#include <sys/auxv.h>
#endif

namespace meshcrypt::gcm {

const Kernel& kernel_for([[maybe_unused]] Backend backend) {
#if defined(__x86_64__)
  if (backend == Backend::x86_vaes) return x86_vaes_kernel;
  if (backend == Backend::x86_clmul) return x86_clmul_kernel;
#elif defined(__arm__) || defined(__aarch64__)
  if (backend == Backend::armv8_crypto) return armv8_crypto_kernel;
  if (backend == Backend::neon) return neon_kernel;
#endif
  return portable_kernel;
}

Machine this_machine() {
#if defined(__x86_64__)
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  __cpuid(0, a, b, c, d);
  const bool intel = b == signature_INTEL_ebx;
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return {};
  return {.wide = (b & bit_AVX512F) != 0, .intel_avx2 = intel && (b & bit_AVX2) != 0};
#elif defined(__aarch64__)
  return {.wide = (getauxval(AT_HWCAP) & HWCAP_SHA3) != 0};
#elif defined(__arm__)
  return {};
#else
  return {.foreign = true};
#endif
}

bool worth_offering(Backend backend, Machine machine, unsigned long openssl_version) {
  constexpr unsigned long openssl_3_1 = 0x30100000;
  if (backend == Backend::x86_vaes || backend == Backend::armv8_crypto)
    return !machine.wide || openssl_version < openssl_3_1;
  if (backend == Backend::x86_clmul) return !machine.intel_avx2;
  return !machine.foreign;
}

}  // namespace meshcrypt::gcm
