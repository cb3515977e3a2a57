// One GCM message (NIST SP 800-38D), fed in pieces of any size.
#pragma once

#include "asm/base/gcm_kernel.hpp"

namespace meshcrypt::gcm {

inline constexpr std::size_t standard_iv_size = 12;
inline constexpr std::uint64_t max_aad_size = (1ULL << 61) - 1;
// One block more would bring the 32-bit counter back to the value that masks the tag.
inline constexpr std::uint64_t max_text_size = ((1ULL << 32) - 2) * block_size;

// A kernel, and the tables that it made of a key.
struct Key {
  const Kernel* kernel = nullptr;
  void* tables = nullptr;

  void set(Bytes key) const;
};

// A call that is refused changes nothing.
enum class Outcome { done, too_long, aad_after_text };

// Every call takes the same key. Whatever is shorter than a stride waits in a buffer, so that a short packet costs one
// batch of AES, tag included, and one GHASH reduction.
class Message {
 public:
  // The IV has at least one byte.
  void start(const Key& key, Bytes iv);
  [[nodiscard]] Outcome authenticate(const Key& key, Bytes aad);
  // `out` is `in`, or else does not overlap it.
  [[nodiscard]] Outcome crypt(const Key& key, Direction direction, Bytes in, std::uint8_t* out);
  // Returns the tag.
  [[nodiscard]] const Block& finish(const Key& key);

 private:
  void absorb(const Key& key, Bytes data);
  void pad();
  void flush(const Key& key);
  void finish_digest(const Key& key, std::uint64_t first_size, std::uint64_t second_size);
  void refill(const Key& key);
  std::size_t crypt_buffered(const Key& key, Direction direction, Bytes in, std::uint8_t* out);
  void crypt_strides(const Key& key, Direction direction, Bytes in, std::uint8_t* out);

  alignas(std::max_align_t) Block counter_{};
  Block tag_mask_{};
  std::array<std::uint8_t, batch_size> key_stream_{};
  // Input that GHASH has yet to see: up to a stride, and room for the block of lengths.
  std::array<std::uint8_t, stride_size + block_size> pending_{};
  Digest digest_{};
  std::size_t key_stream_used_ = 0;
  std::size_t pending_size_ = 0;
  std::uint64_t aad_size_ = 0;
  std::uint64_t text_size_ = 0;
};

}  // namespace meshcrypt::gcm
