// Zigbee's hash: Matyas, Meyer and Oseas's construction on AES-128. Constant-time.
#pragma once

#include "provider/aes/key.hpp"

namespace meshcrypt::mmo {

class Hash {
 public:
  // The padding counts the bits in 32.
  static constexpr std::size_t max_message_size = (std::size_t{1} << 29) - 1;

  explicit Hash(const aes::Kernel& kernel) : kernel_(&kernel) {}

  // Returns false, and takes nothing, if the message would pass its limit.
  [[nodiscard]] bool update(Bytes data);

  // Leaves the hash of an empty message under way.
  void finish(std::span<std::uint8_t, block_size> digest);

 private:
  void absorb(Bytes data);

  const aes::Kernel* kernel_;
  ct::Secret<Block> state_;
  ct::Secret<Block> pending_;
  std::size_t size_ = 0;
};

}  // namespace meshcrypt::mmo
