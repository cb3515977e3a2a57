// Bit-sliced AES for any CPU, which moves bytes by shifting words.
#pragma once

#include "asm/base/aes_bitsliced.hpp"

namespace meshcrypt::portable {

// A row is a byte of each 32-bit word. Planes has eight blocks if its type is Words, where a column is a lane, and two
// if it is one word, where a column is two bits of each byte.
template <class Planes>
struct ByteMoves {
  using Plane = Planes;

  template <int Columns>
  static Plane one_row_down(Plane x) {
    return columns_on<Columns>((x >> 8) | (x << 24));
  }

  template <int Columns>
  static Plane two_rows_down(Plane x) {
    return columns_on<Columns>((x >> 16) | (x << 16));
  }

  template <int N>
  static Words columns_on(Words x) {
    return __builtin_shufflevector(x, x, N, (N + 1) % 4, (N + 2) % 4, (N + 3) % 4);
  }

  template <int N>
  static std::uint32_t columns_on(std::uint32_t x) {
    constexpr std::uint32_t staying = (0xff >> 2 * N) * aes::each_byte;
    return ((x >> 2 * N) & staying) | ((x << (8 - 2 * N)) & ~staying);
  }
};

// The Serial: the circuit on two blocks, in eight words.
class TwoBlocks {
 public:
  using Key = aes::SlicedKey<std::uint32_t>;
  static constexpr std::size_t width = 2;
  static constexpr std::size_t most_blocks = 4;

  static std::uint32_t sub_word(std::uint32_t word) {
    std::uint32_t s[8];
    for (int b = 0; b < 8; ++b) s[b] = word >> b;
    aes::substitute(s);
    std::uint32_t result = aes::sbox_constant;
    for (int b = 0; b < 8; ++b) result ^= (s[b] & aes::each_byte) << b;
    return result;
  }

  static void prepare(Key& key, const aes::Schedule& /*schedule*/, const aes::BitslicedKey& sliced) {
    key.first = sliced.first, key.last = sliced.last, key.rounds = sliced.rounds;
    for (unsigned round = 0; round < key.rounds - 1; ++round) {
      for (int b = 0; b < 8; ++b) {
        const Words columns = sliced.middle[round][b] & (Words{0x03, 0x0c, 0x30, 0xc0} * aes::each_byte);
        key.middle[round][b] = columns[0] | columns[1] | columns[2] | columns[3];
      }
    }
  }

  static Words enter(const Key& key, Words block) { return block ^ key.first; }

  template <std::size_t Count>
  static void middle(const Key& key, Words (&states)[Count]) {
    rounds(key, states[0], states[Count - 1]);
  }

  static Words leave(const Key& key, Words state, Words added) {
    return aes::realign(state, key.rounds) ^ key.last ^ added;
  }
  static Words chain(const Key& key, Words state, Words added) { return enter(key, leave(key, state, added)); }

 private:
  [[gnu::noinline]] static void rounds(const Key& key, Words& a, Words& b) {
    std::uint32_t s[]{a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]};
    aes::transpose(s);
    aes::Circuit<ByteMoves<std::uint32_t>>::encrypt(s, key);
    aes::transpose(s);
    a = Words{s[0], s[2], s[4], s[6]};
    b = Words{s[1], s[3], s[5], s[7]};
  }
};

using Aes = aes::Software<aes::Bitsliced<ByteMoves<Words>>, TwoBlocks, 2048>;

}  // namespace meshcrypt::portable
