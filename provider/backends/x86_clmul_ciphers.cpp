// The ciphers of the x86-clmul back end, for CPUs that lack AVX.
#include "asm/base/gcm_interleaved.hpp"
#include "asm/base/ocb_grouped.hpp"
#include "asm/x86/cipher_unit_xmm.hpp"
#include "provider/backends/ciphers.hpp"

namespace meshcrypt::x86_clmul {

using Aes = aes::Instructions<CipherUnit>;

constinit const Ciphers ciphers{
    .aes = Aes::kernel,
    .gcm = gcm::Interleaved<CipherUnit>::kernel,
    .ccm = ccm::Paired<Aes>::kernel,
    .ocb = ocb::Grouped<CipherUnit>::kernel,
};

}  // namespace meshcrypt::x86_clmul
