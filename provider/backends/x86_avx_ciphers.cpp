// The ciphers of the x86-clmul back end, for CPUs that have AVX.
#include "asm/base/ocb_grouped.hpp"
#include "asm/x86/gcm_avx.hpp"
#include "provider/backends/ciphers.hpp"

namespace meshcrypt::x86_avx {

using x86_clmul::CipherUnit;
using Aes = aes::Instructions<CipherUnit>;

constinit const Ciphers ciphers{
    .aes = Aes::kernel,
    .gcm = Gcm::kernel,
    .ccm = ccm::Paired<Aes>::kernel,
    .ocb = ocb::Grouped<CipherUnit>::kernel,
};

}  // namespace meshcrypt::x86_avx
