// One CCM message (NIST SP 800-38C), or one of IEEE 802.15.4's CCM*, which may have no tag.
#pragma once

#include "asm/base/ccm_kernel.hpp"

namespace meshcrypt::ccm {

inline constexpr std::size_t min_nonce_size = 7;
inline constexpr std::size_t max_nonce_size = 13;

// The length has the bytes of a block that the nonce and the flags leave. We also keep it to 32 bits, as EVP does.
constexpr std::uint32_t max_text_size(std::size_t nonce_size) {
  return nonce_size < 12 ? UINT32_MAX : UINT32_MAX >> 8 * (nonce_size - 11);
}

// A kernel, and a key that its cipher prepared.
struct Key {
  const Kernel* kernel = nullptr;
  void* prepared = nullptr;

  void set(Bytes key) const;
};

// The MAC begins with the sizes, so the associated data and the text each come in one piece.
class Message {
 public:
  // The tag's size is even and 4 to 16, or zero.
  void start(const Key& key, Bytes nonce, std::size_t tag_size, std::uint32_t text_size, Bytes aad);
  // Takes the whole text, and returns the tag before it is cut. `out` is not above `in` if they overlap.
  [[nodiscard]] const Block& crypt(const Key& key, Direction direction, Bytes in, std::uint8_t* out);

 private:
  void authenticate(const Key& key, Bytes aad);

  State state_{};
};

}  // namespace meshcrypt::ccm
