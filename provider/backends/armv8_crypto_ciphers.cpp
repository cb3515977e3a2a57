// The ciphers of the armv8-crypto back end, which have a compiler option of their own: see CMakeLists.txt.
#include "asm/arm/cipher_unit.hpp"
#include "provider/backends/instruction_ciphers.hpp"

namespace meshcrypt::armv8_crypto {

constinit const Ciphers ciphers = ciphers_on<CipherUnit>;

}  // namespace meshcrypt::armv8_crypto
