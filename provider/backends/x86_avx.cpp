// The cipher of the x86-clmul back end, for CPUs that have AVX.
#include "asm/x86/gcm_avx.hpp"
#include "provider/backends/parts.hpp"

namespace meshcrypt::x86_avx {

constinit const gcm::Kernel aes_gcm = Gcm::kernel;

}  // namespace meshcrypt::x86_avx
