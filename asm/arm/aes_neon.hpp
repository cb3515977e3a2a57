// Bit-sliced AES on NEON, which moves bytes by permuting them.
#pragma once

#include <arm_neon.h>

#include "asm/base/aes_bitsliced.hpp"

namespace meshcrypt::neon {

extern "C" std::remove_pointer_t<decltype(aes::Kernel::count)> meshcrypt_aes_count_armv7;

struct ByteMoves {
  using Plane = aes::Plane;

  template <int Columns>
  static Plane one_row_down(Plane x) {
    if constexpr (Columns == 0) return vsriq_n_u32(vshlq_n_u32(x, 24), x, 8);
    constexpr int c = 4 * Columns;
    const uint8x16_t bytes = vreinterpretq_u8_u32(x);
    return vreinterpretq_u32_u8(__builtin_shufflevector(
        bytes, bytes, c + 1, c + 2, c + 3, c, (c + 5) % 16, (c + 6) % 16, (c + 7) % 16, (c + 4) % 16, (c + 9) % 16,
        (c + 10) % 16, (c + 11) % 16, (c + 8) % 16, (c + 13) % 16, (c + 14) % 16, (c + 15) % 16, (c + 12) % 16));
  }

  template <int Columns>
  static Plane two_rows_down(Plane x) {
    x = vreinterpretq_u32_u16(vrev32q_u16(vreinterpretq_u16_u32(x)));
    return vextq_u32(x, x, Columns);
  }
};

struct Aes : aes::Bitsliced<ByteMoves> {
#ifdef __arm__
  static_assert(offsetof(Key, first) == 1664 && offsetof(Key, last) == 1680 && offsetof(Key, rounds) == 1696);
  static constexpr auto count = meshcrypt_aes_count_armv7;
#endif
  static constexpr aes::Kernel kernel{sizeof(Key), sub_word, prepare, count, ct::wipe_stack<768>};
};

}  // namespace meshcrypt::neon
