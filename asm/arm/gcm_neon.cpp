// AES-GCM on NEON without the crypto extensions: bit-sliced AES, and GHASH on the 8-bit polynomial multiplier.
#include "asm/arm/ghash_knv.hpp"
#include "asm/portable/aes_bitsliced.hpp"

namespace meshcrypt::gcm {

extern "C" std::remove_pointer_t<decltype(Kernel::count)> meshcrypt_aes_count_armv7;

namespace {

struct NeonMoves {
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

using Aes = BitslicedAes<NeonMoves>;

#ifdef __aarch64__
constexpr auto count = Aes::count;
#else
static_assert(offsetof(BitslicedKey, first) == 1664 && offsetof(BitslicedKey, last) == 1680 &&
              offsetof(BitslicedKey, rounds) == 1696);
constexpr auto count = meshcrypt_aes_count_armv7;
#endif

struct Tables {
  BitslicedKey cipher;
  knv::HashKey hash_key;
};

void hash(const void* tables, Block& digest, const std::uint8_t* data, std::size_t size) {
  knv::hash(static_cast<const Tables*>(tables)->hash_key, digest, data, size);
}

void set_key(void* memory, Bytes key) {
  auto& tables = *static_cast<Tables*>(memory);
  Aes::set_key(tables.cipher, key);
  ct::Secret<Block> power;
  find_hash_key<count>(memory, power);
  for (std::size_t k = 1; k <= stride_blocks; ++k) {
    if (k > 1) hash(memory, power, zero_batch.data(), block_size);  // multiplies by H
    knv::prepare(tables.hash_key[stride_blocks - k], times_z(element_at(power.data())));
  }
}

}  // namespace

constinit const Kernel neon_kernel{sizeof(Tables),     set_key, count, hash, hash_then_count<hash, count>,
                                   ct::wipe_stack<768>};

}  // namespace meshcrypt::gcm
