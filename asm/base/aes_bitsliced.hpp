// AES in counter mode as a Boolean circuit on eight blocks at once: no table, so no secret address.
//
// The state is eight 128-bit planes. Plane b holds bit b of every byte, and bit j of each of its bytes belongs to block
// j. Bytes keep their places, so a 32-bit lane is a column.
//
// ShiftRows is never done ("fixslicing", Adomnicai and Peyrin, 2020). After round r the byte of row i and column c lies
// in column c + r i, so the byte below it is one row down and r columns on. MixColumns and the round keys follow it.
#pragma once

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::aes {

// The compiler lowers it to whatever the CPU has, down to 32-bit words.
using Plane = std::uint32_t __attribute__((vector_size(16)));
using Planes = Plane[8];

// The S-box's constant, 0x63, is added to the round keys rather than in the circuit.
struct alignas(sizeof(Plane)) BitslicedKey {
  Planes middle[max_rounds - 1];
  Plane first;
  Plane last;
  unsigned rounds;
};

// The nine sums of an element's four bits that Karatsuba multiplication in GF((2^2)^2) takes.
using Spread = Plane[9];

// The S-box without its constant. It is the circuit of Boyar, Peralta and Calik, with a shallower inversion: a byte
// becomes two elements a and b of GF(16), whose norm is inverted and multiplied into each.
[[gnu::always_inline]] inline void substitute(Planes& s) {
  Spread a;
  Spread b;
  b[7] = s[4] ^ s[2], b[3] = s[7] ^ s[1], b[6] = s[7] ^ s[4], b[8] = s[7] ^ s[2], b[0] = b[3] ^ b[7];
  const Plane u = s[6] ^ s[5];
  const Plane v = s[3] ^ b[0];
  const Plane square0 = v ^ s[6];
  a[2] = s[0], a[4] = u ^ s[0], a[0] = v ^ s[2], a[1] = a[0] ^ s[0], a[8] = a[0] ^ u;
  a[6] = square0 ^ b[6], a[5] = s[0] ^ a[6], a[7] = a[8] ^ a[6], a[3] = u ^ a[6];
  b[2] = a[4] ^ s[4], b[5] = a[4] ^ s[7], b[4] = a[4] ^ s[1], b[1] = b[4] ^ b[8];

  // The norm: the product of a and b, and a linear term.
  const Plane p0 = a[0] & b[0];
  const Plane p3 = a[3] & b[3];
  const Plane p6 = a[6] & b[6];
  const Plane p7 = (a[7] & b[7]) ^ p6;
  const Plane p8 = (a[8] & b[8]) ^ p6;
  const Plane n0 = (a[1] & b[1]) ^ p0 ^ square0 ^ p7;
  const Plane n1 = (a[2] & b[2]) ^ p0 ^ (a[8] ^ b[8]) ^ p8;
  const Plane n2 = (a[4] & b[4]) ^ p3 ^ (a[3] ^ b[3]) ^ p7;
  const Plane n3 = (a[5] & b[5]) ^ p3 ^ (a[3] ^ s[7]) ^ p8;

  // Its inverse.
  Spread e;
  const Plane n01 = n0 ^ n1;
  const Plane n23 = n2 ^ n3;
  const Plane n02 = n0 & n2;
  e[5] = n1 ^ (n01 & (n3 ^ n02));
  e[2] = n3 ^ (n23 & (n1 ^ n02));
  e[4] = n02 ^ (n01 & ~(n0 & n3));
  e[1] = n02 ^ (n23 & ~(n1 & n2));
  e[8] = e[4] ^ e[1], e[6] = e[5] ^ e[2], e[3] = e[5] ^ e[4], e[0] = e[2] ^ e[1], e[7] = e[6] ^ e[8];

#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) a[i] &= e[i], b[i] &= e[i];

  // Back to AES's basis, through its affine map.
  const Plane b67 = b[6] ^ b[7];
  const Plane b167 = b[1] ^ b67;
  const Plane b0167 = b[0] ^ b167;
  const Plane a02 = a[0] ^ a[2];
  const Plane a34 = a[3] ^ a[4];
  const Plane a347 = a[7] ^ a34;
  const Plane a3467 = a[6] ^ a347;
  const Plane a0235 = a02 ^ a[3] ^ a[5];
  const Plane y = a347 ^ a[8] ^ b[3] ^ a02;
  const Plane y5 = b[5] ^ y;
  const Plane z = b[4] ^ b67 ^ a0235;
  s[4] = b0167 ^ a34 ^ a[0] ^ a[1];
  s[0] = b[3] ^ z;
  s[1] = y ^ z;
  s[2] = b167 ^ b[2] ^ y5;
  s[3] = a0235 ^ s[4];
  s[5] = y5 ^ b[6] ^ a3467 ^ b[8];
  s[6] = s[4] ^ a3467;
  s[7] = b0167 ^ a3467;
}

// Cpu supplies two moves, in which each byte is replaced by the one so many rows down and columns on:
//   template <int Columns> static Plane one_row_down(Plane);
//   template <int Columns> static Plane two_rows_down(Plane);
template <class Cpu>
struct Bitsliced {
  using Key = BitslicedKey;

  static std::uint32_t sub_word(std::uint32_t word) {
    Planes s;
    slice_one(s, Plane{word});
    substitute(s);
    Plane result{};
    for (int b = 0; b < 8; ++b) result |= s[b] & (each_byte << b);
    return result[0] ^ sbox_constant;
  }

  static void prepare(void* key, const Schedule& schedule) {
    auto& sliced = *static_cast<Key*>(key);
    const auto& round_keys = schedule.round_keys;
    sliced.rounds = schedule.rounds;
    sliced.first = load(round_keys[0].data());
    sliced.last = load(round_keys[sliced.rounds].data()) ^ sbox_constant;
    for (unsigned round = 1; round < sliced.rounds; ++round) {
      Block moved;
      for (unsigned i = 0; i < block_size; ++i) moved[(i + 4 * round * i) % block_size] = round_keys[round][i];
      slice_one(sliced.middle[round - 1], load(moved.data()) ^ sbox_constant);
    }
  }

  static void count(const void* prepared, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    const auto& key = *static_cast<const Key*>(prepared);
    for (; size != 0; size -= batch_size, in += batch_size, out += batch_size) {
      Planes s;
      Plane block = load(counter.data());
      // Hidden from the optimiser, which would otherwise use the secret counter to decide when a loop ends.
      const std::uint32_t number = ct::barrier(__builtin_bswap32(block[3]));
      store_word<std::endian::big, std::uint32_t>(&counter[12], number + batch_blocks);
#pragma GCC unroll 8
      for (unsigned j = 0; j < batch_blocks; ++j) {
        block[3] = __builtin_bswap32(number + j);
        s[j] = block ^ key.first;
      }
      transpose(s);
      rounds(s, key);
      transpose(s);
      // Ten or fourteen rounds leave the odd rows two columns out; twelve leave them in place.
      const std::uint32_t displaced = key.rounds == 12 ? 0 : 0xff00ff00;
#pragma GCC unroll 8
      for (unsigned j = 0; j < batch_blocks; ++j) {
        const Plane moved = (s[j] ^ __builtin_shufflevector(s[j], s[j], 2, 3, 0, 1)) & displaced;
        store(out + j * block_size, s[j] ^ moved ^ key.last ^ load(in + j * block_size));
      }
    }
  }

 private:
  static constexpr std::uint32_t sbox_constant = 0x63636363;
  static constexpr std::uint32_t each_byte = 0x01010101;

  static Plane little_endian(Plane x) {
    if constexpr (std::endian::native == std::endian::big) {
      for (int i = 0; i < 4; ++i) x[i] = __builtin_bswap32(x[i]);
    }
    return x;
  }

  static Plane load(const std::uint8_t* bytes) {
    Plane x;
    std::memcpy(&x, bytes, sizeof x);
    return little_endian(x);
  }

  static void store(std::uint8_t* bytes, Plane x) {
    x = little_endian(x);
    std::memcpy(bytes, &x, sizeof x);
  }

  // The planes of eight copies of one block.
  static void slice_one(Planes& s, Plane block) {
    for (int b = 0; b < 8; ++b) {
      const Plane bits = (block >> b) & each_byte;
      s[b] = (bits << 8) - bits;
    }
  }

  // Turns blocks into planes, and back.
  [[gnu::always_inline]] static void transpose(Planes& s) {
#pragma GCC unroll 3
    for (int step = 1; step < 8; step *= 2) {
      const std::uint32_t mask = each_byte * (0xff / ((1 << step) + 1));  // bytes of 0x55, 0x33 and 0x0f
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        if ((i & step) != 0) continue;
        const Plane difference = ((s[i] >> step) ^ s[i + step]) & mask;
        s[i + step] ^= difference;
        s[i] ^= difference << step;
      }
    }
  }

  // MixColumns and AddRoundKey. With D the move to the byte below and t = s + D s, the result is 2 t + D s + D D t.
  template <int Round>
  [[gnu::always_inline]] static void mix(Planes& s, const Planes& round_key) {
    const Plane top_below = Cpu::template one_row_down<Round>(s[7]);
    const Plane top = s[7] ^ top_below;
    Plane carry = top;
#pragma GCC unroll 8
    for (int b = 0; b < 8; ++b) {
      const Plane below = b == 7 ? top_below : Cpu::template one_row_down<Round>(s[b]);
      const Plane t = s[b] ^ below;
      s[b] = below ^ round_key[b] ^ carry ^ Cpu::template two_rows_down<2 * Round % 4>(t);
      if (b == 1 || b == 3 || b == 4) s[b] ^= top;  // x^8 = x^4 + x^3 + x + 1
      carry = t;
    }
  }

  // Everything between the first and the last key addition.
  [[gnu::always_inline]] static void rounds(Planes& s, const BitslicedKey& key) {
    for (unsigned round = 1;; ++round) {
      substitute(s);
      if (round == key.rounds) return;
      const Planes& round_key = key.middle[round - 1];
      switch (round % 4) {
        case 0:
          mix<0>(s, round_key);
          break;
        case 1:
          mix<1>(s, round_key);
          break;
        case 2:
          mix<2>(s, round_key);
          break;
        default:
          mix<3>(s, round_key);
      }
    }
  }
};

}  // namespace meshcrypt::aes
