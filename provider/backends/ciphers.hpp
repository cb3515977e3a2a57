// What each back end gives the ciphers. It is apart from Kernels so that a module can have these without the curves.
// The files that define them keep the rules at the top of parts.hpp.
#pragma once

#include "asm/base/ccm_kernel.hpp"
#include "asm/base/gcm_kernel.hpp"
#include "asm/base/ocb_kernel.hpp"

namespace meshcrypt {

struct Ciphers {
  aes::Kernel aes;
  gcm::Kernel gcm;
  ccm::Kernel ccm;
  ocb::Kernel ocb;
};

namespace portable {
extern const Ciphers ciphers;
}
namespace neon {
extern const Ciphers ciphers;
}
namespace armv8_crypto {
extern const Ciphers ciphers;
}
namespace x86_clmul {
extern const Ciphers ciphers;
}
namespace x86_avx {
extern const Ciphers ciphers;
}
namespace x86_vaes {
extern const Ciphers ciphers;
}

}  // namespace meshcrypt
