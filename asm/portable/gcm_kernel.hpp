// What a back end gives AES-GCM, and the parts that back ends share.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "provider/math/ct.hpp"

namespace meshcrypt::gcm {

inline constexpr std::size_t block_size = 16;
// The unit of counter mode: as many blocks as bit-sliced AES encrypts at once.
inline constexpr std::size_t batch_blocks = 8;
inline constexpr std::size_t batch_size = batch_blocks * block_size;
// The unit of bulk work: as many blocks as GHASH sums before it reduces.
inline constexpr std::size_t stride_blocks = 16;
inline constexpr std::size_t stride_size = stride_blocks * block_size;

inline constexpr std::size_t tables_alignment = 64;
inline constexpr unsigned max_rounds = 14;

using Block = std::array<std::uint8_t, block_size>;

// Counting it gives the bare key stream.
alignas(block_size) inline constexpr std::array<std::uint8_t, batch_size> zero_batch{};

// Blocks are in the byte order of NIST SP 800-38D, and data may have any alignment. All contents are secret, even the
// counter's: unless the IV has 96 bits, it is a function of the hash key.
struct Kernel {
  // The size of a key's tables, which are aligned to tables_alignment and may be copied bytewise.
  std::size_t tables_size;

  // The key has 16, 24 or 32 bytes.
  void (*set_key)(void* tables, Bytes key);
  // Counter mode over one or more batches. Advances the last 32 bits of the counter. `out` may equal `in`.
  void (*count)(const void* tables, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size);
  // GHASH over whole blocks.
  void (*hash)(const void* tables, Block& digest, const std::uint8_t* data, std::size_t size);
  // For each of some whole strides, hashes one from `hashed` and then counts one from `in` to `out`.
  void (*hash_and_count)(const void* tables, Block& digest, const std::uint8_t* hashed, Block& counter,
                         const std::uint8_t* in, std::uint8_t* out, std::size_t size);
  // Wipes the stack where the three above leave temporaries. Null if they work in registers.
  void (*wipe_stack)();
};

// Each is defined only on its own architecture.
extern constinit const Kernel portable_kernel;
extern constinit const Kernel neon_kernel;
extern constinit const Kernel armv8_crypto_kernel;
extern constinit const Kernel x86_clmul_kernel;
extern constinit const Kernel x86_vaes_kernel;

// Each back end compiles what follows for its own instruction set, hence the internal linkage.

// Converts between the machine's byte order and the one given.
template <std::endian Order, class Word>
static Word in_order(Word word) {
  if constexpr (Order == std::endian::native) return word;
  return static_cast<Word>(sizeof word == 8 ? __builtin_bswap64(word) : __builtin_bswap32(word));
}

template <std::endian Order, class Word>
static Word load_word(const std::uint8_t* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return in_order<Order>(word);
}

template <std::endian Order, class Word>
static void store_word(std::uint8_t* bytes, Word word) {
  word = in_order<Order>(word);
  std::memcpy(bytes, &word, sizeof word);
}

using RoundKeys = std::array<Block, max_rounds + 1>;

// The key expansion of FIPS 197. SubWord applies the S-box to four bytes. Returns the number of rounds.
template <std::uint32_t (*SubWord)(std::uint32_t)>
static unsigned expand_key(RoundKeys& round_keys, Bytes key) {
  auto* bytes = reinterpret_cast<std::uint8_t*>(&round_keys);
  const auto word_at = [&](std::size_t offset) {
    return load_word<std::endian::little, std::uint32_t>(bytes + offset);
  };
  const auto rounds = static_cast<unsigned>(key.size() / 4 + 6);
  std::memcpy(bytes, key.data(), key.size());
  std::uint32_t word = word_at(key.size() - 4);
  std::uint32_t round_constant = 1;
  for (std::size_t offset = key.size(), phase = 0; offset < (rounds + 1) * block_size; offset += 4) {
    if (phase == 0) {
      word = std::rotr(SubWord(word), 8) ^ round_constant;
      round_constant = (round_constant << 1) ^ ((round_constant >> 7) * 0x11b);
    } else if (phase == 16 && key.size() == 32) {
      word = SubWord(word);
    }
    word ^= word_at(offset - key.size());
    store_word<std::endian::little>(bytes + offset, word);
    phase = phase + 4 == key.size() ? 0 : phase + 4;
  }
  return rounds;
}

// A block read as a big-endian integer: bit i is the coefficient of z^i. That reverses GHASH's polynomials, so its
// product of a and b becomes a b z^-127 modulo Q = z^128 + z^127 + z^126 + z^121 + 1. Keys are stored times z, which
// leaves the division by z^128 of a Montgomery reduction: two steps of divide_by_z64().
struct Element {
  std::uint64_t low;
  std::uint64_t high;
};

// z^127 + z^126 + z^121, as a high word.
inline constexpr std::uint64_t modulus_taps = 0xc2ULL << 56;

static inline Element element_at(const std::uint8_t* block) {
  return {load_word<std::endian::big, std::uint64_t>(block + 8), load_word<std::endian::big, std::uint64_t>(block)};
}

static inline Element times_z(Element a) {
  const auto overflow = ct::Mask::from_bit(static_cast<Limb>(a.high >> 63));
  return {(a.low << 1) | (a.high >> 63),
          (a.high << 1) ^ (a.low >> 63) ^ (overflow.bits<std::uint64_t>() & modulus_taps)};
}

// Adds the multiple of Q that clears the low word, and drops that word.
static inline Element divide_by_z64(Element a) {
  return {a.high ^ (a.low << 63) ^ (a.low << 62) ^ (a.low << 57), a.low ^ (a.low >> 1) ^ (a.low >> 2) ^ (a.low >> 7)};
}

// H, the encryption of a zero block. The cipher key must be in the tables.
template <auto Count>
static void find_hash_key(const void* tables, Block& h) {
  ct::Secret<std::array<std::uint8_t, batch_size>> key_stream;
  Block counter{};
  Count(tables, counter, zero_batch.data(), key_stream.data(), batch_size);
  std::memcpy(h.data(), key_stream.data(), block_size);
}

// Kernel::hash_and_count, where the two would only compete for the same registers.
template <auto Hash, auto Count>
static void hash_then_count(const void* tables, Block& digest, const std::uint8_t* hashed, Block& counter,
                            const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
  for (std::size_t done = 0; done < size; done += stride_size) {
    Hash(tables, digest, hashed + done, stride_size);
    Count(tables, counter, in + done, out + done, stride_size);
  }
}

}  // namespace meshcrypt::gcm
