// Sophie Germain Counter Mode (Saarinen, 2011): GCM with GHASH replaced by Y = (Y + X) H modulo 2^128 + 12451.
//
// Provisional. That much is in the paper's abstract, but three details are recalled, and no outside vector checks them:
// blocks are little-endian integers, H is the encrypted zero block plus 2, and the last Y is cut to 128 bits.
#pragma once

#include "asm/base/gcm_kernel.hpp"

namespace meshcrypt::legacy {

// A back end's counter mode with that hash, for a gcm::Message whose IV has 12 bytes.
gcm::Kernel sgcm_kernel(const gcm::Kernel& counter_mode);

}  // namespace meshcrypt::legacy
