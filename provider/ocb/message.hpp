// One OCB message (RFC 7253), fed in pieces of any size. Text and associated data may alternate.
#pragma once

#include "asm/base/ocb_kernel.hpp"

namespace meshcrypt::ocb {

inline constexpr std::size_t max_nonce_size = 15;
inline constexpr std::uint64_t max_size = (std::uint64_t{block_size} << block_number_bits) - 1;  // of either input

// A kernel, and the tables that it made of a key.
struct Key {
  const Kernel* kernel = nullptr;
  void* tables = nullptr;

  void set(Bytes key) const;
  [[nodiscard]] Masks& masks() const { return *static_cast<Masks*>(tables); }
  [[nodiscard]] void* prepared() const { return &masks() + 1; }
  void encrypt(Block& block) const { kernel->cipher.encrypt(prepared(), block); }
};

// The text, or the associated data. A last block that is not whole is treated differently, so it waits here.
struct Stream {
  Progress progress{};
  Block waiting{};
  std::size_t waiting_size = 0;

  [[nodiscard]] bool has_room_for(std::size_t size) const {
    return size <= max_size - progress.blocks * block_size - waiting_size;
  }

  // How many bytes will be worked if so many more are given.
  [[nodiscard]] std::size_t yield(std::size_t size) const { return (waiting_size + size) / block_size * block_size; }
};

// Every call takes the same key, until forget_key().
class Message {
 public:
  void forget_key() { top_nonce_ = {}; }

  // The nonce has 1 to 15 bytes, and the tag 1 to 16.
  void start(const Key& key, Bytes nonce, std::size_t tag_size);
  [[nodiscard]] const Stream& text() const { return text_; }
  [[nodiscard]] const Stream& aad() const { return aad_; }

  // Both need room in their streams. If `in` and `out` overlap, `out` is not above `in`.
  void authenticate(const Key& key, Bytes aad);
  void crypt(const Key& key, Direction direction, Bytes in, std::uint8_t* out);

  // Works the text that waits. No more can follow it.
  void end_text(const Key& key, Direction direction, std::uint8_t* out);

  // Returns the tag before it is cut. No text may be waiting.
  [[nodiscard]] const Block& finish(const Key& key);

 private:
  Stream text_;
  Stream aad_;

  // Nonces that differ only in their last six bits share the block Ktop, so a counter needs a new one every 64
  // messages.
  Block top_nonce_{};
  Block top_{};
};

}  // namespace meshcrypt::ocb
