// The ciphers of the x86-vaes back end.
#include "asm/x86/cipher_unit_ymm.hpp"
#include "provider/backends/instruction_ciphers.hpp"

namespace meshcrypt::x86_vaes {

constinit const Ciphers ciphers = ciphers_on<CipherUnit>;

}  // namespace meshcrypt::x86_vaes
