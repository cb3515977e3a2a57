// Where our AES-CCM and AES-OCB are worth offering.
#pragma once

#include "asm/base/cpu.hpp"

namespace meshcrypt::aes {

// False where the default provider's AES may be both constant-time and faster than our portable code: it has vector
// permutes for SSSE3, and may have instructions on a foreign CPU.
constexpr bool worth_offering(Backend backend, Machine machine) {
  return backend != Backend::portable || !(machine.foreign || machine.ssse3);
}

}  // namespace meshcrypt::aes
