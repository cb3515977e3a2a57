// The ciphers of the armv8-crypto back end, which have a compiler option of their own: see CMakeLists.txt.
#include "asm/arm/cipher_unit.hpp"
#include "asm/base/gcm_interleaved.hpp"
#include "asm/base/ocb_grouped.hpp"
#include "provider/backends/ciphers.hpp"

namespace meshcrypt::armv8_crypto {

using Aes = aes::Instructions<CipherUnit>;

constinit const Ciphers ciphers{
    .aes = Aes::kernel,
    .gcm = gcm::Interleaved<CipherUnit>::kernel,
    .ccm = ccm::Paired<Aes>::kernel,
    .ocb = ocb::Grouped<CipherUnit>::kernel,
};

}  // namespace meshcrypt::armv8_crypto
