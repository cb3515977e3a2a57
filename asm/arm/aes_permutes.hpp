// AES a block at a time on NEON, by Hamburg's vector permutes (CHES 2009). Each table has 16 bytes and lies in a
// register, so no address is secret.
//
// A byte is held as k + i t, with i and k in the subfield GF(16), i the high nibble, and t^2 + a t + a = 0. With
// j = i + k and N = k^2 + a i k + a i^2, its norm,
//
//   p = 1/(1/i + a/k) + j = N/(k + a i)        q = 1/(1/j + a/k) + i = N/(k + a j)
//
// and its inverse is u/p + v/q, where v = t/a^2 and u = 1 + t/a + v. So the S-box, times any constant, is the sum of a
// lookup of p and one of q. The tables have 0x80 for 1/0, and a lookup of that gives zero, as 1/infinity should.
//
// ShiftRows is never done, as in aes_circuit.hpp. The columns are held in the order 0, 2, 1, 3, so that a move of two
// rows and two columns is one instruction.
#pragma once

#include <arm_neon.h>

#include "asm/base/aes_bitsliced.hpp"

namespace meshcrypt::neon {

struct alignas(block_size) PermuteTables {
  using Pair = Block[2];  // the sum of their lookups is a function of a byte

  Pair to_tower{};
  Block inverse{};
  Block a_over{};
  Pair sbox{};  // in the tower's basis
  Pair three_sbox{};
  Pair last_sbox{};  // in AES's

  // Orders of bytes, for each number of rounds modulo 4.
  Block placed[4]{};
  Block unplaced[4]{};
  Block realigned[4]{};  // unplaced, and then placed as at the start
  Block below[4]{};

  constexpr PermuteTables() {
    make_orders();
    // 3 generates the field, so its 17th power generates the subfield.
    std::array<unsigned, 16> element{};
    for (unsigned n = 1; n < 16; ++n) element[n] = element[n & (n - 1)] ^ power(3, 17 * std::countr_zero(n));
    unsigned t = 2;
    while (power(t, 16) == t || (power(t, 16) ^ t) != power(t, 17)) ++t;  // until its trace and norm are equal
    const unsigned a = power(t, 17);
    std::array<std::uint8_t, 256> tower{};
    for (unsigned x = 0; x < 256; ++x) tower[element[x % 16] ^ times(element[x / 16], t)] = x;

    const unsigned v = over(t, times(a, a));
    const unsigned numerators[]{1 ^ over(t, a) ^ v, v};
    for (unsigned n = 0; n < 16; ++n) {
      inverse[n] = n == 0 ? 0x80 : tower[over(1, element[n])];
      a_over[n] = n == 0 ? 0x80 : tower[over(a, element[n])];
      for (unsigned half = 0; half < 2; ++half) {
        to_tower[half][n] = tower[n << 4 * half];
        last_sbox[half][n] = affine(over(numerators[half], element[n]));
        sbox[half][n] = tower[last_sbox[half][n]];
        three_sbox[half][n] = tower[times(3, last_sbox[half][n])];
      }
    }
  }

 private:
  static constexpr unsigned times(unsigned x, unsigned y) {
    unsigned product = 0;
    for (; y != 0; y >>= 1, x = (x << 1) ^ ((x >> 7) * 0x11b)) product ^= (y & 1) * x;
    return product;
  }

  static constexpr unsigned power(unsigned x, unsigned exponent) {
    unsigned result = 1;
    for (; exponent != 0; exponent >>= 1, x = times(x, x)) result = (exponent & 1) != 0 ? times(result, x) : result;
    return result;
  }

  static constexpr unsigned over(unsigned x, unsigned y) { return times(x, power(y, 254)); }

  static constexpr std::uint8_t affine(unsigned x) {
    const unsigned sum = x ^ (x << 1) ^ (x << 2) ^ (x << 3) ^ (x << 4);
    return static_cast<std::uint8_t>(sum ^ (sum >> 8));
  }

  constexpr void make_orders() {
    const auto place = [](unsigned row, unsigned column) { return row % 4 + column % 2 * 8 + column / 2 % 2 * 4; };
    for (unsigned round = 0; round < 4; ++round) {
      for (unsigned i = 0; i < block_size; ++i) {
        const unsigned row = i % 4;
        const unsigned column = i / 4;
        unplaced[round][i] = place(row, column + round * row);
        placed[round][unplaced[round][i]] = i;
        realigned[round][place(row, column)] = unplaced[round][i];
        below[round][place(row, column)] = place(row + 1, column + round);
      }
    }
  }
};

// The Serial of aes::Software.
class Permutes {
 public:
  // ARMv7 has no registers for a second block.
  static constexpr std::size_t width = sizeof(void*) == 8 ? 2 : 1;
  static constexpr std::size_t most_blocks = 4;

  struct alignas(block_size) Round {
    Words key;
    Words below;
  };

  struct Key {
    Words first;
    Round middle[aes::max_rounds - 1];
    Words last;
    unsigned rounds;
  };

  static std::uint32_t sub_word(std::uint32_t word) {
    return sum_of_lookups(tables.last_sbox, invert(to_tower(Words{word})))[0] ^ aes::sbox_constant;
  }

  static void prepare(Key& key, const aes::Schedule& schedule, const aes::BitslicedKey& sliced) {
    key.first = sliced.first, key.last = sliced.last, key.rounds = sliced.rounds;
    for (unsigned round = 1; round < key.rounds; ++round) {
      const Words round_key = load_block(&schedule.round_keys[round]) ^ aes::sbox_constant;
      key.middle[round - 1] = {to_tower(permute(round_key, tables.placed[round % 4])),
                               load_block(&tables.below[round % 4])};
    }
  }

  static Words enter(const Key& key, Words block) { return to_tower(permute(block ^ key.first, tables.placed[0])); }

  template <std::size_t Count>
  [[gnu::always_inline]] static void middle(const Key& key, Words (&states)[Count]) {
    const Round* const end = &key.middle[key.rounds - 1];
    for (const Round* round = key.middle;;) {
      mixing_round<true>(states, round);
      if (round == end) return;
      mixing_round<false>(states, round);
    }
  }

  [[gnu::always_inline]] static Words leave(const Key& key, Words state, Words added) {
    return permute(sum_of_lookups(tables.last_sbox, invert(state)), tables.unplaced[key.rounds % 4]) ^
           (key.last ^ added);
  }

  [[gnu::always_inline]] static Words chain(const Key& key, Words state, Words added) {
    return permute(sum_of_lookups(tables.sbox, invert(state)), tables.realigned[key.rounds % 4]) ^
           enter(key, key.last ^ added);
  }

 private:
  static constexpr PermuteTables tables{};
  static constexpr std::uint32_t low_nibbles = 0x0f * aes::each_byte;

  struct Indices {
    Words first;
    Words second;
  };

  // An index past 15 gives zero.
  static Words look_up(Words table, Words indices) {
#ifdef __aarch64__
    return Words(vqtbl1q_u8(uint8x16_t(table), uint8x16_t(indices)));
#else
    // GCC's intrinsics copy the table for each half.
    Words found;
    asm("vtbl.8 %e0, {%e1, %f1}, %e2\n\tvtbl.8 %f0, {%e1, %f1}, %f2" : "=&w"(found) : "w"(table), "w"(indices));
    return found;
#endif
  }

  static Words look_up(const Block& table, Words indices) { return look_up(load_block(&table), indices); }
  static Words permute(Words x, const Block& order) { return look_up(x, load_block(&order)); }

  static Words sum_of_lookups(const PermuteTables::Pair& pair, Indices indices) {
    return look_up(pair[0], indices.first) ^ look_up(pair[1], indices.second);
  }

  static Indices nibbles(Words x) { return {x & low_nibbles, Words(vshrq_n_u8(uint8x16_t(x), 4))}; }
  static Words to_tower(Words x) { return sum_of_lookups(tables.to_tower, nibbles(x)); }

  // p and q.
  [[gnu::always_inline]] static Indices invert(Words x) {
    const auto [k, i] = nibbles(x);
    const Words j = i ^ k;
    const Words a_over_k = look_up(tables.a_over, k);
    return {look_up(tables.inverse, look_up(tables.inverse, i) ^ a_over_k) ^ j,
            look_up(tables.inverse, look_up(tables.inverse, j) ^ a_over_k) ^ i};
  }

  // With s the S-box's output, D the move to the byte below and m = 3 s + D D s, MixColumns gives s + m + D m.
  // It moves `round` on.
#ifdef __aarch64__
  template <bool Odd, std::size_t Count>
  [[gnu::always_inline]] static void mixing_round(Words (&states)[Count], const Round*& round) {
#pragma GCC unroll 2
    for (Words& x : states) {
      const Indices indices = invert(x);
      const Words s = sum_of_lookups(tables.sbox, indices);
      const auto two_down = Words(Odd ? vrev64q_u16(uint16x8_t(s)) : vrev32q_u16(uint16x8_t(s)));
      const Words m = settled(sum_of_lookups(tables.three_sbox, indices)) ^ two_down;
      x = settled(s ^ round->key ^ m) ^ look_up(m, round->below);
    }
    ++round;
  }

  // Stops the compiler from regrouping a sum so that it waits longer for its last term.
  static Words settled(Words x) {
    asm("" : "+w"(x));
    return x;
  }
#else
  // NEON runs in order here, and a compiler's order leaves it waiting for a quarter of the time.
  template <bool Odd>
  [[gnu::always_inline]] static void mixing_round(Words (&states)[1], const Round*& round) {
    Words i, j, p, q;
    asm("vshr.u8 %q[i], %q[x], #4\n"
        "vand %q[x], %q[x], %q[low]\n"  // k
        "vtbl.8 %e[p], {%q[inverse]}, %e[i]\n"
        "vtbl.8 %f[p], {%q[inverse]}, %f[i]\n"
        "veor %q[j], %q[i], %q[x]\n"
        "vtbl.8 %e[x], {%q[a_over]}, %e[x]\n"  // a/k
        "vtbl.8 %f[x], {%q[a_over]}, %f[x]\n"
        "vtbl.8 %e[q], {%q[inverse]}, %e[j]\n"
        "vtbl.8 %f[q], {%q[inverse]}, %f[j]\n"
        "veor %q[p], %q[p], %q[x]\n"
        "veor %q[q], %q[q], %q[x]\n"
        "vtbl.8 %e[p], {%q[inverse]}, %e[p]\n"
        "vtbl.8 %f[p], {%q[inverse]}, %f[p]\n"
        "vtbl.8 %e[q], {%q[inverse]}, %e[q]\n"
        "vtbl.8 %f[q], {%q[inverse]}, %f[q]\n"
        "veor %q[p], %q[p], %q[j]\n"
        "veor %q[q], %q[q], %q[i]\n"
        "vtbl.8 %e[x], {%q[sbox_p]}, %e[p]\n"
        "vtbl.8 %f[x], {%q[sbox_p]}, %f[p]\n"
        "vtbl.8 %e[j], {%q[sbox_q]}, %e[q]\n"
        "vtbl.8 %f[j], {%q[sbox_q]}, %f[q]\n"
        "vtbl.8 %e[p], {%q[three_p]}, %e[p]\n"
        "vtbl.8 %f[p], {%q[three_p]}, %f[p]\n"
        "veor %q[x], %q[x], %q[j]\n"  // s
        "vtbl.8 %e[q], {%q[three_q]}, %e[q]\n"
        "vtbl.8 %f[q], {%q[three_q]}, %f[q]\n"
        "vld1.8 {%q[j]}, [%[round]:128]!\n"
        "vrev%c[bits].16 %q[i], %q[x]\n"  // D D s
        "veor %q[p], %q[p], %q[q]\n"
        "vld1.8 {%q[q]}, [%[round]:128]!\n"
        "veor %q[x], %q[x], %q[j]\n"
        "veor %q[p], %q[p], %q[i]\n"      // m
        "vtbl.8 %e[q], {%q[p]}, %e[q]\n"  // D m
        "veor %q[x], %q[x], %q[p]\n"
        "vtbl.8 %f[q], {%q[p]}, %f[q]\n"
        "veor %q[x], %q[x], %q[q]\n"
        : [x] "+&w"(states[0]), [round] "+&r"(round), [i] "=&w"(i), [j] "=&w"(j), [p] "=&w"(p), [q] "=&w"(q)
        : [low] "w"(Words{} + low_nibbles), [inverse] "w"(load_block(&tables.inverse)),
          [a_over] "w"(load_block(&tables.a_over)), [sbox_p] "w"(load_block(&tables.sbox[0])),
          [sbox_q] "w"(load_block(&tables.sbox[1])), [three_p] "w"(load_block(&tables.three_sbox[0])),
          [three_q] "w"(load_block(&tables.three_sbox[1])), [bits] "i"(Odd ? 64 : 32), "m"(*round));
  }
#endif
};

}  // namespace meshcrypt::neon
