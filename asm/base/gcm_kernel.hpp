// What a back end gives AES-GCM, and the parts that back ends share.
#pragma once

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::gcm {

using aes::batch_size;

// The unit of bulk work: as many blocks as GHASH sums before it reduces.
inline constexpr std::size_t stride_blocks = 16;
inline constexpr std::size_t stride_size = stride_blocks * block_size;

// Counting it gives the bare key stream.
alignas(block_size) inline constexpr std::array<std::uint8_t, batch_size> zero_batch{};

// The hash so far. GHASH fills just the block, but SGCM's numbers have a bit more.
struct Digest : Block {
  std::uint8_t bit_128;
};

// Blocks are in the byte order of NIST SP 800-38D, and data may have any alignment. All contents are secret, even the
// counter's: unless the IV has 96 bits, it is a function of the hash key.
struct Kernel {
  aes::Kernel cipher;

  // The size of a key's tables. They begin with the cipher's prepared key, are aligned to tables_alignment, and may be
  // copied bytewise.
  std::size_t tables_size;

  // Makes the rest of the tables from H.
  void (*set_hash_key)(void* tables, const Block& h);
  // Adds to one or more batches the encryptions of `counter` and its successors, which differ in their last 32 bits,
  // big-endian. Leaves the next in `counter`. `out` may equal `in`.
  void (*count)(const void* tables, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size);
  // GHASH over whole blocks.
  void (*hash)(const void* tables, Digest& digest, const std::uint8_t* data, std::size_t size);
  // For each of some whole strides, hashes one from `hashed` and then counts one from `in` to `out`. Null where the
  // two would only compete for the same registers.
  void (*hash_and_count)(const void* tables, Block& digest, const std::uint8_t* hashed, Block& counter,
                         const std::uint8_t* in, std::uint8_t* out, std::size_t size);
};

// A block read as a big-endian integer: bit i is the coefficient of z^i. That reverses GHASH's polynomials, so its
// product of a and b becomes a b z^-127 modulo Q = z^128 + z^127 + z^126 + z^121 + 1. Keys are stored times z, which
// leaves the division by z^128 of a Montgomery reduction: two steps of divide_by_z64().
struct Element {
  std::uint64_t low;
  std::uint64_t high;

  Element operator^(Element other) const { return {low ^ other.low, high ^ other.high}; }
};

// z^127 + z^126 + z^121, as a high word.
inline constexpr std::uint64_t modulus_taps = 0xc2ULL << 56;

inline Element element_at(const std::uint8_t* block) {
  return {load_word<std::endian::big, std::uint64_t>(block + 8), load_word<std::endian::big, std::uint64_t>(block)};
}

inline Element times_z(Element a) {
  const auto overflow = ct::Mask::from_bit(static_cast<Limb>(a.high >> 63));
  return {(a.low << 1) | (a.high >> 63),
          (a.high << 1) ^ (a.low >> 63) ^ (overflow.bits<std::uint64_t>() & modulus_taps)};
}

// Adds the multiple of Q that clears the low word, and drops that word.
inline Element divide_by_z64(Element a) {
  return {a.high ^ (a.low << 63) ^ (a.low << 62) ^ (a.low << 57), a.low ^ (a.low >> 1) ^ (a.low >> 2) ^ (a.low >> 7)};
}

// The kernel where AES and GHASH take turns. Ghash has a Key, and static functions set_key(key, h) and hash(key,
// digest, data, size).
template <class Aes, class Ghash>
class InTurns {
  struct Tables {
    typename Aes::Key cipher;
    typename Ghash::Key hash_key;
  };

  static void set_hash_key(void* tables, const Block& h) { Ghash::set_key(static_cast<Tables*>(tables)->hash_key, h); }

  static void hash(const void* tables, Digest& digest, const std::uint8_t* data, std::size_t size) {
    Ghash::hash(static_cast<const Tables*>(tables)->hash_key, digest, data, size);
  }

 public:
  static constexpr Kernel kernel{Aes::kernel, sizeof(Tables), set_hash_key, Aes::count, hash, nullptr};
};

}  // namespace meshcrypt::gcm
