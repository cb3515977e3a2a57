// Carry chains in plain C++.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::portable {

struct Carries {
  template <std::size_t N>
  static Limb add(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    return meshcrypt::add(out, a, b);
  }

  template <std::size_t N>
  static Limb subtract(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    return meshcrypt::subtract(out, a, b);
  }

  template <std::size_t N>
  static Limb add_masked(Uint<N>& x, const Uint<N>& m, Limb mask) {
    return meshcrypt::add(x, x, select(ct::Mask::from_bit(mask), m, Uint<N>{}));
  }
};

}  // namespace meshcrypt::portable
