// The ciphers of the x86-clmul back end, for CPUs that lack AVX.
#include "asm/x86/cipher_unit_xmm.hpp"
#include "provider/backends/instruction_ciphers.hpp"

namespace meshcrypt::x86_clmul {

constinit const Ciphers ciphers = ciphers_on<CipherUnit>;

}  // namespace meshcrypt::x86_clmul
