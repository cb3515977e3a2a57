// The signature format of DSA and its kin: DER of SEQUENCE { r INTEGER, s INTEGER }. libcrypto's codec would cost two
// BIGNUMs and several allocations a signature. Outside this file r and s are big-endian, of one fixed width.
#pragma once

#include "asm/base/ct.hpp"

namespace meshcrypt {

// The longest encoding of two numbers of `bits` bits; at most 1000 bits.
constexpr std::size_t max_der_signature_size(std::size_t bits) {
  const std::size_t content = 2 * (2 + bits / 8 + 1);
  return content + (content < 0x80 ? 2 : 3);
}

// Returns the length written. `out` has room for max_der_signature_size(). r and s are public.
std::size_t encode_der_signature(Bytes r, Bytes s, MutableBytes out);

// Accepts only what encode_der_signature() writes. Returns null, or else what is wrong, for an error message.
[[nodiscard]] const char* decode_der_signature(Bytes der, MutableBytes r, MutableBytes s);

}  // namespace meshcrypt
