#include "provider/mmo/hash.hpp"

#include <algorithm>

namespace meshcrypt::mmo {

// The state is the key for each block, and the block is added to its own encryption.
void Hash::absorb(Bytes data) {
  ct::then_wipe_stack<aes::max_prepared_size + 4096>([&] {
    alignas(block_size) std::uint8_t prepared[aes::max_prepared_size];
    const aes::Key key{kernel_, prepared};
    for (const std::uint8_t byte : data) {
      pending_[size_++ % block_size] = byte;
      if (size_ % block_size != 0) continue;
      key.set(state_);
      state_ = pending_;
      key.encrypt(state_);
      for (std::size_t i = 0; i < block_size; ++i) state_[i] ^= pending_[i];
    }
  });
}

bool Hash::update(Bytes data) {
  if (data.size() > max_message_size - size_) return false;
  absorb(data);
  return true;
}

// A one and zeros, up to the length in bits: that takes two bytes if it can, and else four and then two of zero.
void Hash::finish(std::span<std::uint8_t, block_size> digest) {
  const auto bits = static_cast<std::uint32_t>(8 * size_);
  const bool is_short = bits <= 0xffff;
  const std::size_t trailer = is_short ? 2 : 6;
  const std::size_t end = (size_ + trailer) / block_size * block_size + block_size - size_;
  std::array<std::uint8_t, 2 * block_size> padding{0x80};
  store_word<std::endian::big>(&padding[end - trailer], is_short ? bits << 16 : bits);
  absorb(Bytes{padding}.first(end));
  std::ranges::copy(state_, digest.begin());
  *this = Hash{*kernel_};
}

}  // namespace meshcrypt::mmo
