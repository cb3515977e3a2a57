// The ciphers of the neon back end.
#include "asm/arm/aes_neon.hpp"
#include "asm/arm/ghash_knv.hpp"
#include "provider/backends/ciphers.hpp"

namespace meshcrypt::neon {

using Ccm = std::conditional_t<Permutes::width == 2, ccm::Paired<Aes>, ccm::Batched<Aes>>;

constinit const Ciphers ciphers{
    .aes = Aes::kernel,
    .gcm = gcm::InTurns<Aes, Ghash>::kernel,
    .ccm = Ccm::kernel,
    .ocb = ocb::InBatches<Aes>::kernel,
};

}  // namespace meshcrypt::neon
