// AES-OCB for CPUs with AES instructions.
//
// Take a group of 2^n blocks that follows a multiple of 2^n. Its offsets, less the one before it, are those of the
// message's first 2^n blocks, except that the last takes a longer step. So they come from a table, and none waits for
// another.
#pragma once

#include "asm/base/aes_instructions.hpp"
#include "asm/base/ocb_kernel.hpp"

namespace meshcrypt::ocb {

// Cpu is that of aes::Instructions.
template <class Cpu>
class Grouped {
  using Aes = aes::Instructions<Cpu>;
  using Vector = Cpu::Vector;
  static constexpr std::size_t most_blocks = Cpu::width * Cpu::lanes;

  struct Tables {
    Masks masks;
    aes::Schedule cipher;
    aes::Schedule inverse;
    alignas(Vector) Block first_offsets[most_blocks];  // from an offset of zero
  };

  // The equivalent inverse cipher of FIPS 197, 5.3.5.
  static void complete_tables(void* memory) {
    auto& tables = *static_cast<Tables*>(memory);
    const unsigned rounds = tables.inverse.rounds = tables.cipher.rounds;
    for (unsigned i = 0; i <= rounds; ++i) {
      const Words key = load_block(&tables.cipher.round_keys[rounds - i]);
      store_block(&tables.inverse.round_keys[i], i == 0 || i == rounds ? key : Cpu::Narrow::unmix(key));
    }
    Words offset{};
    for (std::size_t i = 0; i < most_blocks; ++i) {
      store_block(&tables.first_offsets[i], offset ^= load_block(&tables.masks.step_to(i + 1)));
    }
  }

  // Progress, in registers.
  struct Cursor {
    Vector offset;  // in every lane
    Vector sum;     // of all lanes
    std::uint64_t number;
    const std::uint8_t* in;
    std::uint8_t* out;
    std::size_t left;
  };

  static Vector first_lane() { return Vector{~0U, ~0U, ~0U, ~0U}; }

  template <Direction Way, std::size_t Blocks>
  [[gnu::always_inline]] static void group(const Tables& tables, Cursor& at) {
    constexpr bool sealing = Way == Direction::encrypt;
    constexpr bool whole = Blocks >= Cpu::lanes;
    constexpr std::size_t width = whole ? Blocks / Cpu::lanes : 1;
    const aes::Schedule& schedule = sealing ? tables.cipher : tables.inverse;
    const Block* key = schedule.round_keys.data();

    at.number += Blocks;
    const Vector longer =
        Cpu::broadcast(&tables.masks.step_to(at.number)) ^ Cpu::broadcast(&tables.masks.step_to(Blocks));
    const auto offset = [&](std::size_t i) __attribute__((always_inline)) {
      const Vector first = Cpu::load(&tables.first_offsets[i * Cpu::lanes]);
      return i + 1 < width ? first : first ^ (whole && Cpu::lanes > 1 ? longer & ~first_lane() : longer);
    };

    Vector state[width];
    Vector before = Cpu::begin(at.offset, key);
    Cpu::pin(before);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < width; ++i) {
      const Vector given = (whole ? Cpu::load : Cpu::load_one)(at.in + i * sizeof(Vector));
      if constexpr (sealing) Cpu::pin(at.sum ^= given);
      Cpu::pin(state[i] = given ^ offset(i) ^ before);
    }
    key = Aes::template mixing_rounds<Way>(schedule, state);
    const Vector key_before_last = Cpu::broadcast(key);
    Vector after = Cpu::broadcast(key + 1) ^ at.offset;
    Cpu::pin(after);
    asm("" ::: "memory");  // or the offsets would be kept from before the rounds, and spilled
#pragma GCC unroll 8
    for (std::size_t i = 0; i < width; ++i) {
      const Vector result = Cpu::template end<Way>(state[i], key_before_last, after ^ offset(i));
      if constexpr (!sealing) Cpu::pin(at.sum ^= whole ? result : result & first_lane());
      (whole ? Cpu::store : Cpu::store_one)(at.out + i * sizeof(Vector), result);
    }

    at.offset ^= Cpu::broadcast(&tables.first_offsets[Blocks - 1]) ^ longer;
    at.in += Blocks * block_size, at.out += Blocks * block_size, at.left -= Blocks;
  }

  // Works the largest group that fits.
  template <Direction Way, std::size_t Blocks>
  [[gnu::always_inline]] static void next_group(const Tables& tables, Cursor& at) {
    if constexpr (Blocks > 1) {
      if (at.number % Blocks != 0 || at.left < Blocks) return next_group<Way, Blocks / 2>(tables, at);
    }
    group<Way, Blocks>(tables, at);
  }

  template <Direction Way>
  static void pass(const void* memory, Progress& progress, const std::uint8_t* in, std::uint8_t* out,
                   std::size_t blocks) {
    Cursor at{Cpu::broadcast(&progress.offset), Cpu::load_one(&progress.sum), progress.blocks, in, out, blocks};
    while (at.left != 0) next_group<Way, most_blocks>(*static_cast<const Tables*>(memory), at);
    Cpu::store_one(&progress.offset, at.offset);
    Cpu::store_one(&progress.sum, Cpu::sum_lanes(at.sum));
    progress.blocks = at.number;
  }

  // A block at a time, since associated data is short, and the CPU overlaps the blocks by itself.
  static void hash(const void* memory, Progress& progress, const std::uint8_t* in, std::uint8_t* /*out*/,
                   std::size_t blocks) {
    const auto& tables = *static_cast<const Tables*>(memory);
    Words offset = load_block(&progress.offset);
    Words sum = load_block(&progress.sum);
    for (; blocks != 0; --blocks, in += block_size) {
      offset ^= load_block(&tables.masks.step_to(++progress.blocks));
      Words block = load_block(in) ^ offset;
      aes::encrypt_serially<typename Aes::Serial, 1>(tables.cipher, &block);
      sum ^= block;
    }
    store_block(&progress.offset, offset);
    store_block(&progress.sum, sum);
  }

 public:
  static constexpr Kernel kernel{
      Aes::kernel, sizeof(Tables), complete_tables, hash, pass<Direction::encrypt>, pass<Direction::decrypt>,
  };
};

}  // namespace meshcrypt::ocb
