// The ciphers of the armv8-crypto back end, which have a compiler option of their own: see CMakeLists.txt.
#include "asm/arm/cipher_unit.hpp"
#include "asm/base/gcm_interleaved.hpp"
#include "provider/backends/parts.hpp"

namespace meshcrypt::armv8_crypto {

constinit const gcm::Kernel aes_gcm = gcm::Interleaved<CipherUnit>::kernel;

}  // namespace meshcrypt::armv8_crypto
