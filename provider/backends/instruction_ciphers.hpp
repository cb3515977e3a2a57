// The ciphers of a back end that has instructions for AES and for carry-less products.
#pragma once

#include "asm/base/gcm_interleaved.hpp"
#include "asm/base/ocb_grouped.hpp"
#include "provider/backends/ciphers.hpp"

namespace meshcrypt {

template <class Cpu, class Gcm = gcm::Interleaved<Cpu>>
constexpr Ciphers ciphers_on{
    .aes = aes::Instructions<Cpu>::kernel,
    .gcm = Gcm::kernel,
    .ccm = ccm::Paired<aes::Instructions<Cpu>>::kernel,
    .ocb = ocb::Grouped<Cpu>::kernel,
};

}  // namespace meshcrypt
