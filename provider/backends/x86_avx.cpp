// The cipher of the x86-clmul back end again, for CPUs whose instructions can take three operands.
#include "asm/base/gcm_interleaved.hpp"
#include "asm/x86/cipher_unit_xmm.hpp"
#include "provider/backends/parts.hpp"

namespace meshcrypt::x86_avx {

constinit const gcm::Kernel aes_gcm = gcm::Interleaved<x86_clmul::CipherUnit>::kernel;

}  // namespace meshcrypt::x86_avx
