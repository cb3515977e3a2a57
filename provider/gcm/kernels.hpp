// Which kernel serves a back end, and where it is worth offering.
#pragma once

#include "asm/portable/gcm_kernel.hpp"
#include "provider/backend.hpp"

namespace meshcrypt::gcm {

// The back end is one that this CPU supports.
const Kernel& kernel_for(Backend backend);

// The kinds of CPU on which the default provider can do something that our kernels cannot.
struct Machine {
  bool foreign = false;     // neither x86-64 nor ARM: it may have AES instructions for which we have no kernel
  bool wide = false;        // it has AVX-512 or EOR3, which OpenSSL uses from 3.1 on
  bool intel_avx2 = false;  // Haswell or later, for which OpenSSL's 128-bit AVX code is tuned
};

Machine this_machine();

// False where the default provider's cipher may be both constant-time and faster. The version is OpenSSL_version_num().
bool worth_offering(Backend backend, Machine machine, unsigned long openssl_version);

}  // namespace meshcrypt::gcm
