// Bit-sliced AES for any CPU, which moves bytes by shifting words.
#pragma once

#include "asm/base/aes_bitsliced.hpp"

namespace meshcrypt::portable {

struct ByteMoves {
  using Plane = aes::Plane;

  template <int Columns>
  static Plane one_row_down(Plane x) {
    return columns_on<Columns>((x >> 8) | (x << 24));
  }

  template <int Columns>
  static Plane two_rows_down(Plane x) {
    return columns_on<Columns>((x >> 16) | (x << 16));
  }

  template <int N>
  static Plane columns_on(Plane x) {
    return __builtin_shufflevector(x, x, N, (N + 1) % 4, (N + 2) % 4, (N + 3) % 4);
  }
};

struct Aes : aes::Bitsliced<ByteMoves> {
  static constexpr aes::Kernel kernel{sizeof(Key), sub_word, prepare, count, ct::wipe_stack<1536>};
};

}  // namespace meshcrypt::portable
