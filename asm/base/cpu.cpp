#include "asm/base/cpu.hpp"

#include <algorithm>

#if defined(__x86_64__)
#include <cpuid.h>
#elif defined(__arm__) || defined(__aarch64__)
#include <asm/hwcap.h>
#include <sys/auxv.h>
#endif

namespace meshcrypt {
namespace {

[[maybe_unused]] constexpr bool has_all(unsigned long features, unsigned long wanted) {
  return (features & wanted) == wanted;
}

#if defined(__x86_64__)

// From ECX of leaf 1. The system must also save the wide registers.
bool has_avx(unsigned features) {
  if (!has_all(features, bit_OSXSAVE | bit_AVX)) return false;
  unsigned low = 0;
  unsigned high = 0;
  asm volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return has_all(low, 0b110);
}

bool has_instructions(Backend backend) {
  if (backend != Backend::x86_clmul && backend != Backend::x86_vaes) return false;
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  __cpuid(1, a, b, c, d);
  if (!has_all(c, bit_SSSE3 | bit_SSE4_1 | bit_AES | bit_PCLMUL)) return false;
  if (backend == Backend::x86_clmul) return true;
  return has_avx(c) && __get_cpuid_count(7, 0, &a, &b, &c, &d) && has_all(b, bit_AVX2 | bit_BMI | bit_BMI2 | bit_ADX) &&
         has_all(c, bit_VAES | bit_VPCLMULQDQ);
}

#elif defined(__aarch64__)

bool has_instructions(Backend backend) {
  if (backend == Backend::neon) return has_all(getauxval(AT_HWCAP), HWCAP_ASIMD);
  return backend == Backend::armv8_crypto && has_all(getauxval(AT_HWCAP), HWCAP_ASIMD | HWCAP_AES | HWCAP_PMULL);
}

#elif defined(__arm__)

bool has_instructions(Backend backend) {
  if (!has_all(getauxval(AT_HWCAP), HWCAP_NEON)) return false;
  return backend == Backend::neon ||
         (backend == Backend::armv8_crypto && has_all(getauxval(AT_HWCAP2), HWCAP2_AES | HWCAP2_PMULL));
}

#else

bool has_instructions(Backend /*backend*/) { return false; }

#endif

}  // namespace

const char* name_of(Backend backend) {
  constexpr std::array names{"portable", "neon", "armv8-crypto", "x86-clmul", "x86-vaes"};  // in the enum's order
  return names[static_cast<std::size_t>(backend)];
}

std::optional<Backend> backend_named(std::string_view name) {
  for (const Backend backend : all_backends) {
    if (name == name_of(backend)) return backend;
  }
  return std::nullopt;
}

bool cpu_supports(Backend backend) { return backend == Backend::portable || has_instructions(backend); }

Backend fastest_backend() { return *std::ranges::find_if(all_backends, cpu_supports); }

Machine this_machine() {
#if defined(__x86_64__)
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  __cpuid(1, a, b, c, d);
  const bool ssse3 = has_all(c, bit_SSSE3);
  const bool avx = has_avx(c);
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) b = 0;
  return {.wide = (b & bit_AVX512F) != 0, .ssse3 = ssse3, .avx = avx, .adx = avx && has_all(b, bit_BMI2 | bit_ADX)};
#elif defined(__aarch64__)
  return {.wide = (getauxval(AT_HWCAP) & HWCAP_SHA3) != 0};
#elif defined(__arm__)
  return {};
#else
  return {.foreign = true};
#endif
}

}  // namespace meshcrypt
