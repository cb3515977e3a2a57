// The ciphers of the portable back end.
#include "asm/portable/aes_shifts.hpp"
#include "asm/portable/ghash_holes.hpp"
#include "provider/backends/ciphers.hpp"

namespace meshcrypt::portable {

constinit const Ciphers ciphers{
    .aes = Aes::kernel,
    .gcm = gcm::InTurns<Aes, Ghash>::kernel,
    .ccm = ccm::Paired<Aes>::kernel,
    .ocb = ocb::InBatches<Aes>::kernel,
};

}  // namespace meshcrypt::portable
