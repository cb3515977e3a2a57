// What a back end gives AES (FIPS 197), apart from any mode.
#pragma once

#include <array>

#include "asm/base/ct.hpp"

namespace meshcrypt::aes {

inline constexpr std::size_t block_size = 16;
using Block = std::array<std::uint8_t, block_size>;

// The unit of work: as many blocks as bit-sliced AES encrypts at once.
inline constexpr std::size_t batch_blocks = 8;
inline constexpr std::size_t batch_size = batch_blocks * block_size;

// Counting it gives the bare key stream.
alignas(block_size) inline constexpr std::array<std::uint8_t, batch_size> zero_batch{};

inline constexpr unsigned max_rounds = 14;

struct Schedule {
  std::array<Block, max_rounds + 1> round_keys;
  unsigned rounds;
};

// Bit-sliced keys are the largest.
inline constexpr std::size_t max_prepared_size = (max_rounds + 2) * batch_size;

// Data may have any alignment, and all of it is secret.
struct Kernel {
  // The size of a key in the kernel's own form, which is aligned to a block and may be copied bytewise.
  std::size_t prepared_size;

  // The S-box, on each of four bytes.
  std::uint32_t (*sub_word)(std::uint32_t word);
  void (*prepare)(void* key, const Schedule& schedule);
  // Adds to one or more batches the encryptions of `counter` and its successors, which differ in their last 32 bits,
  // big-endian. Leaves the next in `counter`. `out` may equal `in`.
  void (*count)(const void* key, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size);
  // Wipes the stack where count(), or a mode's kernel on the same back end, leaves temporaries. Null if they work in
  // registers.
  void (*wipe_stack)();
};

}  // namespace meshcrypt::aes
