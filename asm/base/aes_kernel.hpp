// What a back end gives AES (FIPS 197), apart from any mode.
#pragma once

#include "asm/base/block.hpp"

namespace meshcrypt::aes {

// The unit of work: as many blocks as bit-sliced AES encrypts at once.
inline constexpr std::size_t batch_blocks = 8;
inline constexpr std::size_t batch_size = batch_blocks * block_size;
using Batch = Words[batch_blocks];

inline constexpr unsigned max_rounds = 14;

struct Schedule {
  std::array<Block, max_rounds + 1> round_keys;
  unsigned rounds;
};

// The portable back end's keys are the largest.
inline constexpr std::size_t max_prepared_size = (max_rounds + 4) * batch_size;

// Data may have any alignment, and all of it is secret.
struct Kernel {
  // The size of a key in the kernel's own form, which is aligned to a block and may be copied bytewise.
  std::size_t prepared_size;

  // The S-box, on each of four bytes.
  std::uint32_t (*sub_word)(std::uint32_t word);
  void (*prepare)(void* key, const Schedule& schedule);
  void (*encrypt)(const void* key, Block& block);
  // Wipes the stack where encrypt(), or a mode's kernel on the same back end, leaves temporaries. Null if they work in
  // registers.
  void (*wipe_stack)();

  // For the end of each message.
  void clean_up() const {
    if (wipe_stack != nullptr) wipe_stack();
  }
};

// The modes' kernels are templates on a class Aes, which has a Key, a Kernel `kernel`, a class Serial with the least
// delay for one block, and serial_key(prepared), which is that class's part of the key.
//
// A Serial takes a block through three steps, so that a chain of blocks need not wait for the first and last:
//
//   enter(key, block)             the state
//   middle(key, states)           takes an array of one or two states through the rounds, side by side
//   leave(key, state, added)      the encrypted block, plus `added`
//   chain(key, state, added)      enter(key, leave(key, state, added))
template <class Serial, std::size_t Count>
[[gnu::always_inline]] inline void encrypt_serially(const typename Serial::Key& key, Words* blocks) {
  Words states[Count];
#pragma GCC unroll 2
  for (std::size_t i = 0; i < Count; ++i) states[i] = Serial::enter(key, blocks[i]);
  Serial::middle(key, states);
#pragma GCC unroll 2
  for (std::size_t i = 0; i < Count; ++i) blocks[i] = Serial::leave(key, states[i], Words{});
}

template <class Aes>
void encrypt_block(const void* key, Block& block) {
  Words words = load_block(&block);
  encrypt_serially<typename Aes::Serial, 1>(Aes::serial_key(key), &words);
  store_block(&block, words);
}

}  // namespace meshcrypt::aes
