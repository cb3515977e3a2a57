// Where our AES-GCM is worth offering.
#pragma once

#include "asm/base/cpu.hpp"

namespace meshcrypt::gcm {

// False where the default provider's cipher may be both constant-time and faster. The version is OpenSSL_version_num().
constexpr bool worth_offering(Backend backend, Machine machine, unsigned long openssl_version) {
  constexpr unsigned long first_to_use_wide = 0x30100000;
  if (backend == Backend::x86_vaes || backend == Backend::armv8_crypto) {
    return !machine.wide || openssl_version < first_to_use_wide;
  }
  return !machine.foreign;  // which may have AES instructions that we have no kernel for
}

}  // namespace meshcrypt::gcm
