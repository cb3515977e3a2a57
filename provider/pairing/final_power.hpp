// The pairing's final exponentiation. Constant-time.
#pragma once

#include "provider/pairing/tower.hpp"

namespace meshcrypt::pairing {

// Raises a unit to 3 (p^12 - 1)/r. Without the 3 it would take longer.
void raise_to_final_power(const Tower& tower, Fp12& x);

}  // namespace meshcrypt::pairing
