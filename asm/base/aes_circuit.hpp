// The rounds of AES as a Boolean circuit: no table, so no secret address.
//
// The state is eight planes, of any width. Plane b holds bit b of every byte of several blocks.
//
// ShiftRows is never done ("fixslicing", Adomnicai and Peyrin, 2020). After round r the byte of row i and column c lies
// in column c + r i, so the byte below it is one row down and r columns on. MixColumns and the round keys follow it.
//
// The S-box's constant is added to the round keys instead. The inverse cipher undoes each step in turn, and so takes
// the same keys.
#pragma once

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::aes {

inline constexpr std::uint32_t each_byte = 0x01010101;
inline constexpr std::uint32_t sbox_constant = 0x63 * each_byte;

// Inversion in GF(256), by the circuit of Boyar, Peralta and Calik with a shallower middle. A byte is two elements of
// GF(16), whose norm is inverted and multiplied into each. `a` and `b` hold the nine sums of an element's bits that
// Karatsuba multiplication in GF((2^2)^2) takes, and then the nine products. `squares` is the norm's linear term.
template <class Plane>
[[gnu::always_inline]] inline void invert(Plane (&a)[9], Plane (&b)[9], const Plane (&squares)[4]) {
  const Plane p0 = a[0] & b[0];
  const Plane p3 = a[3] & b[3];
  const Plane p6 = a[6] & b[6];
  const Plane p7 = (a[7] & b[7]) ^ p6;
  const Plane p8 = (a[8] & b[8]) ^ p6;
  const Plane n0 = (a[1] & b[1]) ^ p0 ^ squares[0] ^ p7;
  const Plane n1 = (a[2] & b[2]) ^ p0 ^ squares[1] ^ p8;
  const Plane n2 = (a[4] & b[4]) ^ p3 ^ squares[2] ^ p7;
  const Plane n3 = (a[5] & b[5]) ^ p3 ^ squares[3] ^ p8;

  Plane e[9];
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
}

// The S-box without its constant.
template <class Plane>
[[gnu::always_inline]] inline void substitute(Plane (&s)[8]) {
  Plane a[9];
  Plane b[9];
  b[7] = s[4] ^ s[2], b[3] = s[7] ^ s[1], b[6] = s[7] ^ s[4], b[8] = s[7] ^ s[2], b[0] = b[3] ^ b[7];
  const Plane u = s[6] ^ s[5];
  const Plane v = s[3] ^ b[0];
  const Plane square0 = v ^ s[6];
  a[2] = s[0], a[4] = u ^ s[0], a[0] = v ^ s[2], a[1] = a[0] ^ s[0], a[8] = a[0] ^ u;
  a[6] = square0 ^ b[6], a[5] = s[0] ^ a[6], a[7] = a[8] ^ a[6], a[3] = u ^ a[6];
  b[2] = a[4] ^ s[4], b[5] = a[4] ^ s[7], b[4] = a[4] ^ s[1], b[1] = b[4] ^ b[8];

  invert<Plane>(a, b, {square0, a[8] ^ b[8], a[3] ^ b[3], a[3] ^ s[7]});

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

// Undoes substitute(). With x the input taken back through the affine map, it finds 1/x as c/(c x). Of all the factors,
// c = 0xc8 gives Boyar and Peralta's heuristic the fewest gates for the two linear layers: 20 and 28.
template <class Plane>
[[gnu::always_inline]] inline void unsubstitute(Plane (&s)[8]) {
  Plane a[9];
  Plane b[9];
  const Plane square3 = s[5] ^ s[6];
  b[2] = s[3], b[4] = s[1] ^ s[5], b[6] = s[7] ^ s[1], b[5] = s[3] ^ b[6], b[3] = b[5] ^ b[4];
  b[0] = s[2] ^ square3, b[1] = b[0] ^ s[3], b[7] = b[0] ^ b[3], b[8] = b[6] ^ b[7];
  const Plane square2 = b[8] ^ s[4];
  a[0] = s[5], a[1] = b[3] ^ s[0], a[2] = a[1] ^ s[5], a[5] = b[5] ^ square3, a[6] = a[5] ^ a[2];
  a[3] = square2 ^ b[3], a[7] = a[3] ^ s[5], a[4] = a[3] ^ a[5], a[8] = a[1] ^ a[4];

  invert<Plane>(a, b, {a[6] ^ b[6], a[8] ^ b[8], square2, square3});

  const Plane b14 = b[1] ^ b[4];
  const Plane b25 = b[2] ^ b[5];
  const Plane b47 = b[4] ^ b[7];
  const Plane a17 = a[1] ^ a[7];
  const Plane a127 = a[2] ^ a17;
  const Plane a1257 = a[5] ^ a127;
  const Plane x = a[3] ^ a[6] ^ a1257;
  const Plane y = a[8] ^ b25 ^ a127;
  s[6] = b[3] ^ b[6] ^ b47;
  s[0] = a[0] ^ a[6] ^ a17 ^ s[6];
  const Plane z = b14 ^ y ^ s[0];
  s[1] = b[5] ^ b[8] ^ b47 ^ z;
  s[2] = a[4] ^ a[7] ^ a1257;
  s[4] = b[0] ^ b[3] ^ y;
  s[3] = x ^ s[4];
  s[5] = z ^ s[2];
  s[7] = b14 ^ b25 ^ x;
}

// Exchanges bit j of each byte of s[b] with bit b of that byte of s[j]. That turns blocks into planes, and back.
template <class Plane>
[[gnu::always_inline]] inline void transpose(Plane (&s)[8]) {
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

// Moves the rows that the mask has.
inline Words rows_two_columns_on(Words block, std::uint32_t rows) {
  return block ^ ((block ^ __builtin_shufflevector(block, block, 2, 3, 0, 1)) & rows);
}

// Each two rounds leave the odd rows two columns further out. This puts them back, and is its own inverse.
inline Words realign(Words block, unsigned rounds) {
  return rows_two_columns_on(block, (rounds & 2) != 0 ? 0xff00ff00 : 0);
}

template <class Plane>
struct SlicedKey {
  Plane middle[max_rounds - 1][8];
  Words first;
  Words last;
  unsigned rounds;
};

// Everything between the first and the last key addition. Moves has a Plane and two moves, in which each byte is
// replaced by the one so many rows down and columns on:
//   template <int Columns> static Plane one_row_down(Plane);
//   template <int Columns> static Plane two_rows_down(Plane);
template <class Moves>
class Circuit {
  using Plane = Moves::Plane;
  using Planes = Plane[8];

 public:
  [[gnu::always_inline]] static void encrypt(Planes& s, const SlicedKey<Plane>& key) {
    for (unsigned round = 1;; ++round) {
      substitute(s);
      if (round == key.rounds) return;
      link<Direction::encrypt>(s, key, round);
    }
  }

  [[gnu::always_inline]] static void decrypt(Planes& s, const SlicedKey<Plane>& key) {
    for (unsigned round = key.rounds - 1;; --round) {
      unsubstitute(s);
      if (round == 0) return;
      link<Direction::decrypt>(s, key, round);
    }
  }

 private:
  // What lies between two layers of S-boxes.
  template <Direction Way>
  [[gnu::always_inline]] static void link(Planes& s, const SlicedKey<Plane>& key, unsigned round) {
    const Planes& round_key = key.middle[round - 1];
    switch (round % 4) {
      case 0:
        return Way == Direction::encrypt ? mix<0>(s, round_key) : unmix<0>(s, round_key);
      case 1:
        return Way == Direction::encrypt ? mix<1>(s, round_key) : unmix<1>(s, round_key);
      case 2:
        return Way == Direction::encrypt ? mix<2>(s, round_key) : unmix<2>(s, round_key);
      default:
        return Way == Direction::encrypt ? mix<3>(s, round_key) : unmix<3>(s, round_key);
    }
  }

  // MixColumns and AddRoundKey. With D the move to the byte below and t = s + D s, the result is 2 t + D s + D D t.
  template <int Round>
  [[gnu::always_inline]] static void mix(Planes& s, const Planes& round_key) {
    const Plane top_below = Moves::template one_row_down<Round>(s[7]);
    const Plane top = s[7] ^ top_below;
    Plane carry = top;
#pragma GCC unroll 8
    for (int b = 0; b < 8; ++b) {
      const Plane below = b == 7 ? top_below : Moves::template one_row_down<Round>(s[b]);
      const Plane t = s[b] ^ below;
      s[b] = below ^ round_key[b] ^ carry ^ Moves::template two_rows_down<2 * Round % 4>(t);
      if (b == 1 || b == 3 || b == 4) s[b] ^= top;  // x^8 = x^4 + x^3 + x + 1
      carry = t;
    }
  }

  // Undoes mix(). With y = s + 2 t and z = t + 4 y, the result y + z + D D z is (14 + 11 D + 13 D^2 + 9 D^3) s.
  template <int Round>
  [[gnu::always_inline]] static void unmix(Planes& s, const Planes& round_key) {
    Planes t;
#pragma GCC unroll 8
    for (int b = 0; b < 8; ++b) {
      s[b] ^= round_key[b];
      t[b] = s[b] ^ Moves::template one_row_down<Round>(s[b]);
    }
    const Planes y{s[0] ^ t[7],        s[1] ^ t[0] ^ t[7], s[2] ^ t[1], s[3] ^ t[2] ^ t[7],
                   s[4] ^ t[3] ^ t[7], s[5] ^ t[4],        s[6] ^ t[5], s[7] ^ t[6]};
    const Plane y67 = y[6] ^ y[7];
    const Planes four_y{y[6], y67, y[0] ^ y[7], y[1] ^ y[6], y[2] ^ y67, y[3] ^ y[7], y[4], y[5]};
#pragma GCC unroll 8
    for (int b = 0; b < 8; ++b) {
      const Plane z = t[b] ^ four_y[b];
      s[b] = y[b] ^ z ^ Moves::template two_rows_down<2 * Round % 4>(z);
    }
  }
};

}  // namespace meshcrypt::aes
