// AES-GCM for CPUs with AES and carry-less multiplication instructions. The two run in different units, so bulk work
// hashes one vector of blocks between AES rounds. GHASH takes three Karatsuba products a block and reduces once a
// stride.
#pragma once

#include <algorithm>

#include "asm/portable/gcm_kernel.hpp"

namespace meshcrypt::gcm {

// Cpu supplies the instructions. Its Vector holds `lanes` blocks, each of four 32-bit words that ^ and + work on.
//
//   width                   how many vectors AES should have in flight
//   spills                  whether that leaves too few registers for the rest
//   load, store             a whole vector
//   load_one, store_one     the first block alone, the others being zero
//   broadcast               one block from memory, or from four words, to every lane
//   lane_numbers            i in the last word of lane i
//   sum_lanes               the sum of the blocks in the first, the others being zero
//   reverse_words           reverses the bytes of each 32-bit word
//   swap_halves             swaps the 64-bit halves of each block
//   operand                 turns blocks into Elements, with halves in the order that `high_half` gives, and back
//   multiply<Half>          the carry-less product of the first, or second, halves
//   pin                     keeps a running sum in its register; compilers would make a tree of it, and spill
//   begin, round, end       AES. Some CPUs add a key before a round and some after, so `begin` and `round_key` are
//                           given the address of the one before, and `end` both that key and the last.
template <class Cpu>
class InterleavedGcm {
 public:
  static constexpr Kernel kernel() {
    return {sizeof(Tables), set_key, count, hash, hash_and_count, Cpu::spills ? ct::wipe_stack<768> : nullptr};
  }

 private:
  using Vector = Cpu::Vector;
  static constexpr std::size_t vector_size = Cpu::lanes * block_size;
  static constexpr unsigned fewest_rounds = 10;

  // Highest power first, and then a zero for a vector that overhangs the last block.
  using Powers = std::uint64_t[stride_blocks + Cpu::lanes - 1][2];

  struct Tables {
    alignas(vector_size) Powers powers;
    alignas(vector_size) Powers folded_powers;  // the sum of each power's halves
    RoundKeys round_keys;
    unsigned rounds;
  };

  // The three Karatsuba products of some blocks with their powers of H, or a sum of such.
  struct Products {
    Vector low{};
    Vector middle{};
    Vector high{};

    [[gnu::always_inline]] static Products of(Vector blocks, const Tables& tables, std::size_t index) {
      const Vector x = Cpu::operand(blocks);
      const Vector power = Cpu::load(tables.powers[index]);
      Products products{Cpu::template multiply<1 - Cpu::high_half>(x, power),
                        Cpu::template multiply<0>(x ^ Cpu::swap_halves(x), Cpu::load(tables.folded_powers[index])),
                        Cpu::template multiply<Cpu::high_half>(x, power)};
      products.pin();
      return products;
    }

    [[gnu::always_inline]] void add(const Products& more) {
      low ^= more.low, middle ^= more.middle, high ^= more.high;
      pin();
    }

    [[gnu::always_inline]] void pin() { Cpu::pin(low), Cpu::pin(middle), Cpu::pin(high); }

    // The field element, as a block in the first lane.
    [[nodiscard, gnu::always_inline]] Vector reduce() const {
      const Vector sum = Cpu::sum_lanes(high ^ divide(middle ^ low ^ high ^ divide(low)));
      return Cpu::operand(Cpu::high_half == 0 ? Cpu::swap_halves(sum) : sum);
    }

    // divide_by_z64() in each lane.
    static Vector divide(Vector x) {
      return Cpu::swap_halves(x) ^ Cpu::template multiply<0>(x, Cpu::broadcast(0, modulus_taps >> 32, 0, 0));
    }
  };

  class Counters {
   public:
    explicit Counters(const Block& first) : next_(Cpu::reverse_words(Cpu::broadcast(&first)) + Cpu::lane_numbers()) {}
    void save(Block& first) const { Cpu::store_one(&first, Cpu::reverse_words(next_)); }

    Vector take() {
      const Vector blocks = Cpu::reverse_words(next_);
      next_ += Cpu::broadcast(0, 0, 0, Cpu::lanes);
      Cpu::pin(next_);
      return blocks;
    }

   private:
    Vector next_;
  };

  // Counter mode on Width vectors. For each i below Width, around(i, round) runs a round among other work.
  template <std::size_t Width, class Around>
  [[gnu::always_inline]] static void count_vectors(const Tables& tables, Counters& counters, const std::uint8_t* in,
                                                   std::uint8_t* out, Around around) {
    static_assert(Width < fewest_rounds);
    Vector state[Width];
    const Block* key = tables.round_keys.data();
    const auto round = [&]() __attribute__((always_inline)) {
      const Vector round_key = Cpu::round_key(key++);
#pragma GCC unroll 8
      for (Vector& x : state) Cpu::pin(x = Cpu::round(x, round_key));
    };
#pragma GCC unroll 8
    for (Vector& x : state) x = Cpu::begin(counters.take(), key);
    for (unsigned rounds = tables.rounds; rounds != fewest_rounds; rounds -= 2) round(), round();
#pragma GCC unroll 9
    for (std::size_t i = 0; i < fewest_rounds - 1; ++i) {
      if (i < Width) {
        around(i, round);
      } else {
        round();
      }
    }
    const Vector last_keys[]{Cpu::broadcast(key), Cpu::broadcast(key + 1)};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Width; ++i) {
      Vector last = last_keys[1] ^ Cpu::load(in + i * vector_size);
      Cpu::pin(last);
      Cpu::pin(state[i] = Cpu::end(state[i], last_keys[0], last));
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Width; ++i) {
      Cpu::store(out + i * vector_size, state[i]);
    }
  }

  static void count(const void* tables, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    constexpr std::size_t width = std::min(Cpu::width, batch_size / vector_size);
    Counters counters{counter};
    for (std::size_t done = 0; done < size; done += width * vector_size) {
      count_vectors<width>(*static_cast<const Tables*>(tables), counters, in + done, out + done,
                           [](std::size_t, auto round) __attribute__((always_inline)) { round(); });
    }
    counters.save(counter);
  }

  static void hash(const void* memory, Block& digest, const std::uint8_t* data, std::size_t size) {
    const auto& tables = *static_cast<const Tables*>(memory);
    Vector carried = Cpu::load_one(&digest);
    for (std::size_t left = size / block_size; left != 0;) {
      std::size_t index = stride_blocks - std::min(left, stride_blocks);
      left -= stride_blocks - index;
      Products products;
      for (; index + Cpu::lanes <= stride_blocks; index += Cpu::lanes, data += vector_size) {
        products.add(Products::of(Cpu::load(data) ^ carried, tables, index));
        carried = Vector{};
      }
      if (Cpu::lanes > 1 && index < stride_blocks)
        products.add(Products::of(Cpu::load_one(data) ^ carried, tables, index));
      carried = products.reduce();
    }
    Cpu::store_one(&digest, carried);
  }

  static void hash_and_count(const void* memory, Block& digest, const std::uint8_t* hashed, Block& counter,
                             const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    const auto& tables = *static_cast<const Tables*>(memory);
    Counters counters{counter};
    Vector carried = Cpu::load_one(&digest);
    for (std::size_t done = 0; done < size;) {
      Products products;
      for (std::size_t index = 0; index < stride_blocks; index += Cpu::width * Cpu::lanes) {
        count_vectors<Cpu::width>(
            tables, counters, in + done, out + done, [&](std::size_t i, auto round) __attribute__((always_inline)) {
              const Vector blocks = Cpu::load(hashed + done + i * vector_size);
              const auto more = Products::of(i == 0 ? blocks ^ carried : blocks, tables, index + i * Cpu::lanes);
              round();  // hides the multiplier's latency
              products.add(more);
            });
        carried = Vector{};
        done += Cpu::width * vector_size;
      }
      carried = products.reduce();
    }
    Cpu::store_one(&digest, carried);
    counters.save(counter);
  }

  // ShiftRows changes nothing when all four columns are equal.
  static std::uint32_t sub_word(std::uint32_t word) {
    return Cpu::end(Cpu::broadcast(word, word, word, word), Vector{}, Vector{})[0];
  }

  static void set_key(void* memory, Bytes key) {
    auto& tables = *static_cast<Tables*>(memory) = Tables{};
    tables.rounds = expand_key<sub_word>(tables.round_keys, key);
    ct::Secret<Block> h;
    find_hash_key<count>(memory, h);
    const Element first = times_z(element_at(h.data()));
    const std::uint64_t halves[]{Cpu::high_half == 0 ? first.high : first.low,
                                 Cpu::high_half == 0 ? first.low : first.high};
    // Products of stored powers have the factor z as well. Splitting each exponent evenly lets them overlap.
    for (std::size_t k = 1; k <= stride_blocks; ++k) {
      Vector power = Cpu::load_one(k == 1 ? halves : tables.powers[stride_blocks - k / 2]);
      if (k > 1) power = Cpu::operand(Products::of(Cpu::operand(power), tables, stride_blocks - (k + 1) / 2).reduce());
      Cpu::store_one(tables.powers[stride_blocks - k], power);
      Cpu::store_one(tables.folded_powers[stride_blocks - k], power ^ Cpu::swap_halves(power));
    }
  }
};

}  // namespace meshcrypt::gcm
