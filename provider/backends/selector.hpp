#pragma once

#include "asm/base/cpu.hpp"
#include "provider/backends/ciphers.hpp"
#include "provider/backends/kernels.hpp"

namespace meshcrypt {

// The back end is one that this CPU supports.
const Kernels& kernels_of(Backend backend, Machine machine = this_machine());
const Ciphers& ciphers_of(Backend backend, Machine machine = this_machine());

}  // namespace meshcrypt
