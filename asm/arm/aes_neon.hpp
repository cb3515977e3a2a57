// AES on NEON alone: bit-sliced for a batch, and by vector permutes for less.
#pragma once

#include <arm_neon.h>

#include "asm/arm/aes_permutes.hpp"

namespace meshcrypt::neon {

#ifdef __arm__

extern "C" {
void meshcrypt_aes_encrypt_armv7(const aes::BitslicedKey& key, aes::Batch& blocks);
void meshcrypt_aes_decrypt_armv7(const aes::BitslicedKey& key, aes::Batch& blocks);
void meshcrypt_aes_count_armv7(const void* key, Block& counter, const std::uint8_t* in, std::uint8_t* out,
                               std::size_t size);
}

struct Batches {
  using Key = aes::BitslicedKey;
  static_assert(offsetof(Key, first) == 1664 && offsetof(Key, last) == 1680 && offsetof(Key, rounds) == 1696);

  static constexpr auto encrypt = meshcrypt_aes_encrypt_armv7;
  static constexpr auto decrypt = meshcrypt_aes_decrypt_armv7;
  static constexpr auto count = meshcrypt_aes_count_armv7;
};

#else

struct ByteMoves {
  using Plane = Words;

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

using Batches = aes::Bitsliced<ByteMoves>;

#endif

using Aes = aes::Software<Batches, Permutes, 768>;

}  // namespace meshcrypt::neon
