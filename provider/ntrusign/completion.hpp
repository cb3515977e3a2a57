// Drawing (f, g), and completing it to a reduced basis of an NTRU lattice. This is NOT constant-time.
#pragma once

#include <utility>

#include "asm/base/ct.hpp"
#include "provider/math/big_integers.hpp"

namespace meshcrypt::ntrusign {

template <class Set>
inline constexpr std::size_t ternary_seed_size = sizeof(std::uint64_t) * Set::n;

// Fisher and Yates's shuffle of d + 1 ones, d minus ones and zeros, as n bytes.
template <class Set>
void draw_ternary_vartime(Bytes seed, MutableBytes out) {
  for (std::size_t i = 0; i < Set::n; ++i) {
    std::uint64_t random = 0;
    std::memcpy(&random, &seed[sizeof random * i], sizeof random);
    out[i] = i <= Set::d ? 0x01 : i <= 2 * Set::d ? 0xff : 0x00;
    std::swap(out[i], out[static_cast<std::size_t>(random % (i + 1))]);
  }
}

enum class Completion { done, impossible, out_of_memory };

template <class Set>
inline constexpr std::size_t integers_for_completion = Set::n + 6;

// Given the ternary f and g at the front of an encoded basis, writes its h. That is impossible unless their resultants
// are coprime. The basis may yet exceed the key bound. `integers` is a new bank of the size above.
template <class Set>
[[nodiscard]] Completion complete_basis_vartime(BigIntegers& integers, MutableBytes basis);

}  // namespace meshcrypt::ntrusign
