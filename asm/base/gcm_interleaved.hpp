// AES-GCM for CPUs with AES and carry-less multiplication instructions. The two run in different units, so bulk work
// hashes one vector of blocks between AES rounds. GHASH takes three Karatsuba products a block and reduces once a
// stride.
#pragma once

#include "asm/base/aes_instructions.hpp"
#include "asm/base/gcm_kernel.hpp"

namespace meshcrypt::gcm {

// Cpu has what aes::Instructions asks for, and also:
//
//   sum_lanes               the sum of the blocks in the first, the others being zero
//   swap_halves             swaps the 64-bit halves of each block
//   operand                 turns blocks into Elements, with halves in the order that `high_half` gives, and back
//   multiply<Half>          the carry-less product of the first, or second, halves
template <class Cpu>
class Interleaved {
 protected:
  using Aes = aes::Instructions<Cpu>;
  using Vector = Cpu::Vector;
  static constexpr std::size_t vector_size = Aes::vector_size;

  // Highest power first, and then a zero for a vector that overhangs the last block.
  using Powers = std::uint64_t[stride_blocks + Cpu::lanes - 1][2];

  struct Tables {
    typename Aes::Key cipher;
    alignas(vector_size) Powers powers;
    alignas(vector_size) Powers folded_powers;  // the sum of each power's halves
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

    // The field element in the first lane: as operand() gives it, and as a block.
    [[nodiscard, gnu::always_inline]] Vector reduce_to_operand() const {
      const Vector sum = Cpu::sum_lanes(high ^ divide(middle ^ low ^ high ^ divide(low)));
      return Cpu::high_half == 0 ? Cpu::swap_halves(sum) : sum;
    }
    [[nodiscard, gnu::always_inline]] Vector reduce() const { return Cpu::operand(reduce_to_operand()); }

    // divide_by_z64() in each lane.
    static Vector divide(Vector x) {
      return Cpu::swap_halves(x) ^ Cpu::template multiply<0>(x, Cpu::broadcast(0, modulus_taps >> 32, 0, 0));
    }
  };

  static void hash(const void* memory, Digest& digest, const std::uint8_t* data, std::size_t size) {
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
    typename Aes::Counters counters{counter};
    Vector carried = Cpu::load_one(&digest);
    for (std::size_t done = 0; done < size;) {
      Products products;
      for (std::size_t index = 0; index < stride_blocks; index += Cpu::width * Cpu::lanes) {
        Aes::template count_vectors<Cpu::width>(tables.cipher, counters, in + done, out + done,
                                                [&](std::size_t i, auto round) __attribute__((always_inline)) {
                                                  const Vector blocks = Cpu::load(hashed + done + i * vector_size);
                                                  const auto more = Products::of(i == 0 ? blocks ^ carried : blocks,
                                                                                 tables, index + i * Cpu::lanes);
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

  static void set_hash_key(void* memory, const Block& h) {
    auto& tables = *static_cast<Tables*>(memory);
    std::memset(tables.powers, 0, sizeof(Powers));
    std::memset(tables.folded_powers, 0, sizeof(Powers));
    const Element first = times_z(element_at(h.data()));
    const std::uint64_t halves[]{Cpu::high_half == 0 ? first.high : first.low,
                                 Cpu::high_half == 0 ? first.low : first.high};
    // Products of stored powers have the factor z as well. Splitting each exponent evenly lets them overlap.
    for (std::size_t k = 1; k <= stride_blocks; ++k) {
      Vector power = Cpu::load_one(k == 1 ? halves : tables.powers[stride_blocks - k / 2]);
      if (k > 1) power = Products::of(Cpu::operand(power), tables, stride_blocks - (k + 1) / 2).reduce_to_operand();
      Cpu::store_one(tables.powers[stride_blocks - k], power);
      Cpu::store_one(tables.folded_powers[stride_blocks - k], power ^ Cpu::swap_halves(power));
    }
  }

 public:
  static constexpr Kernel kernel{Aes::kernel, sizeof(Tables), set_hash_key, Aes::count, hash, hash_and_count};
};

}  // namespace meshcrypt::gcm
