// An AES key, apart from any mode.
#pragma once

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::aes {

// The most that the two functions of a Key take.
inline constexpr std::size_t set_up_stack_size = 1536;

// The mode owns the memory, so that it can lie beside the mode's own tables. It wipes that. Both functions leave
// secrets on the stack, so it calls them within ct::then_wipe_stack().
struct Key {
  const Kernel* kernel;
  void* prepared;

  // The key has 16, 24 or 32 bytes.
  void set(Bytes key) const;

  void encrypt(Block& block) const { kernel->encrypt(prepared, block); }
};

}  // namespace meshcrypt::aes
