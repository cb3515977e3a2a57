// Hummingbird-2 (Engels, Saarinen, Schweitzer and Smith, 2011), with its final S-boxes. Historical, and constant-time.
//
// It works on 16-bit little-endian words, so every size here is even. The paper's mode for odd bits is left out.
#pragma once

#include "asm/base/block.hpp"

namespace meshcrypt::legacy {

class Hummingbird2 {
 public:
  static constexpr std::size_t key_size = 16;
  static constexpr std::size_t iv_size = 8;
  static constexpr std::size_t word_size = 2;

  void set_key(Bytes key);
  void start(Bytes iv);
  // `out` is not above `in` if they overlap.
  void crypt(Direction direction, Bytes in, std::uint8_t* out);
  // The associated data follows the text. Returns a block that begins with the tag, of 2 to 16 bytes.
  [[nodiscard]] const Block& finish(Bytes aad, std::size_t tag_size);

  using Word = std::uint16_t;
  using Four = std::array<Word, 4>;

 private:
  Word encrypt(Word plain);
  Word decrypt(Word sealed);
  void advance(Word t1, Word t2, Word t3);

  // In the paper's terms: K1 to K4, K5 to K8, R1 to R4, and R5 to R8.
  Four a_{}, b_{}, r_{}, q_{};
  Four iv_{};
  Block tag_{};
};

}  // namespace meshcrypt::legacy
