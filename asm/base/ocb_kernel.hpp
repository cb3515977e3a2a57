// What a back end gives AES-OCB, and the technique for bit-sliced AES.
#pragma once

#include <algorithm>

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::ocb {

// RFC 7253 allows a key 2^48 blocks in all.
inline constexpr int block_number_bits = 48;

// L_*, L_$ and L_i of RFC 7253. Each is twice the one before.
struct alignas(block_size) Masks {
  Block star;
  Block dollar;
  Block numbered[block_number_bits];

  // What takes the offset of the block before to that of this one, which is counted from 1.
  [[nodiscard]] const Block& step_to(std::uint64_t number) const {
    // By halves, for which a 32-bit CPU needs no call.
    const auto low = static_cast<std::uint32_t>(number);
    return numbered[low != 0 ? __builtin_ctz(low) : 32 + __builtin_ctz(static_cast<std::uint32_t>(number >> 32))];
  }
};

// How far the text, or the associated data, has come.
struct alignas(std::max_align_t) Progress {
  Block offset;
  Block sum;  // of the plaintext, or of the encrypted associated data
  std::uint64_t blocks;
};

// Data may have any alignment.
struct Kernel {
  // Works whole blocks. If `in` and `out` overlap, `out` is not above `in`.
  using Pass = void(const void* tables, Progress& progress, const std::uint8_t* in, std::uint8_t* out,
                    std::size_t blocks);

  aes::Kernel cipher;

  // The size of a key's tables. They begin with Masks and the cipher's prepared key, are aligned to
  // tables_alignment, and may be copied bytewise.
  std::size_t tables_size;

  // Makes the rest of the tables from those two. Null if there is no more.
  void (*complete_tables)(void* tables);
  Pass* hash;  // ignores `out`
  Pass* seal;
  Pass* open;
};

// Aes is an aes::Software.
template <class Aes>
class InBatches {
  struct Tables {
    Masks masks;
    Aes::Key cipher;
  };

  enum class Job { hash, seal, open };

  template <Job Work>
  static void pass(const void* memory, Progress& progress, const std::uint8_t* in, std::uint8_t* out,
                   std::size_t blocks) {
    const auto& tables = *static_cast<const Tables*>(memory);
    Words offset = load_block(&progress.offset);
    Words sum = load_block(&progress.sum);
    std::uint64_t number = progress.blocks;
    aes::Batch batch;
#pragma GCC unroll 8
    for (Words& block : batch) block = offset;  // any value serves for those that a short batch leaves
    aes::Batch offsets;
    while (blocks != 0) {
      const std::size_t count = std::min(blocks, aes::batch_blocks);
      for (std::size_t i = 0; i < count; ++i, in += block_size) {
        const Words given = load_block(in);
        if constexpr (Work == Job::seal) sum ^= given;
        offsets[i] = offset ^= load_block(&tables.masks.step_to(++number));
        batch[i] = given ^ offset;
      }
      if constexpr (Work == Job::open) {
        Aes::decrypt(tables.cipher, batch);
      } else {
        Aes::encrypt(tables.cipher, batch, count);
      }
      for (std::size_t i = 0; i < count; ++i) {
        const Words result = Work == Job::hash ? batch[i] : batch[i] ^ offsets[i];
        if constexpr (Work != Job::seal) sum ^= result;
        if constexpr (Work != Job::hash) store_block(out, result), out += block_size;
      }
      blocks -= count;
    }
    store_block(&progress.offset, offset);
    store_block(&progress.sum, sum);
    progress.blocks = number;
  }

 public:
  static constexpr Kernel kernel{Aes::kernel,     sizeof(Tables),  nullptr,
                                 pass<Job::hash>, pass<Job::seal>, pass<Job::open>};
};

}  // namespace meshcrypt::ocb
