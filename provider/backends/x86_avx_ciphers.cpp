// The ciphers of the x86-clmul back end, for CPUs that have AVX.
#include "asm/x86/gcm_avx.hpp"
#include "provider/backends/instruction_ciphers.hpp"

namespace meshcrypt::x86_avx {

constinit const Ciphers ciphers = ciphers_on<x86_clmul::CipherUnit, Gcm>;

}  // namespace meshcrypt::x86_avx
