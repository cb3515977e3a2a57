// The bulk of AES-GCM in 128-bit AVX, with as few shuffles as it can have. Haswell and Broadwell run those in the one
// port that also runs AES, so each costs as much as a round.
#pragma once

#include <utility>

#include "asm/base/gcm_interleaved.hpp"
#include "asm/x86/cipher_unit_xmm.hpp"

namespace meshcrypt::x86_avx {

class Gcm : gcm::Interleaved<x86_clmul::CipherUnit> {
  using Cpu = x86_clmul::CipherUnit;

  // Eight counters lie in at most two groups of eight, and their places within those are the same in every batch. So
  // one group's number is put in byte order for each batch, and masks do the rest.
  class GroupedCounters {
   public:
    explicit GroupedCounters(const Block& first) {
      const Vector counter = Cpu::reverse_words(Cpu::load(&first));
      offset_ = counter & last_word(7);
      number_ = counter ^ offset_;
      group_ = Cpu::reverse_words(number_);
#pragma GCC unroll 8
      for (std::uint32_t i = 0; i < Cpu::width; ++i) {
        const Vector place = offset_ + last_word(i);
        masks_[i] = Cpu::reverse_words((place & last_word(7)) | (Vector{} - (place & last_word(8))));
      }
      asm("" : "+m"(masks_));  // there are no registers for them
    }

    void save(Block& first) const { Cpu::store(&first, Cpu::reverse_words(number_ ^ offset_)); }

    [[gnu::always_inline]] void begin(Vector (&state)[Cpu::width], const Block* key) {
      number_ += last_word(8);
      const Vector next = Cpu::reverse_words(number_);
      const Vector changes = (group_ ^ next) | last_word(7 << 24);
      Vector start = Cpu::begin(std::exchange(group_, next), key);
      Cpu::pin(start);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Cpu::width; ++i) state[i] = start ^ (changes & masks_[i]);
    }

   private:
    static Vector last_word(std::uint32_t word) { return Cpu::broadcast(0, 0, 0, word); }

    Vector offset_, number_, group_;
    Vector masks_[Cpu::width];
  };

  // A batch to be hashed, with its bytes reversed by the integer units. They work a batch ahead, since a vector
  // cannot be loaded at once from two stores that are still under way.
  struct Operands {
    alignas(Vector) std::uint64_t blocks[Cpu::width + 1][2]{};  // the last is for a load to overhang

    [[gnu::always_inline]] void take(std::size_t i, const std::uint8_t* batch) {
      const gcm::Element element = gcm::element_at(batch + i * block_size);
      blocks[i][0] = ct::barrier(element.low);
      blocks[i][1] = ct::barrier(element.high);
      asm("" : "+m"(*this));
    }
  };

  static void hash_and_count(const void* memory, Block& digest, const std::uint8_t* hashed, Block& counter,
                             const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    if (size == 0) return;
    const auto& tables = *static_cast<const Tables*>(memory);
    GroupedCounters counters{counter};
    Operands operands;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Cpu::width; ++i) operands.take(i, hashed);
    Vector carried = Cpu::operand(Cpu::load(&digest));
    for (std::size_t done = 0; done < size;) {
      Products products;
#pragma GCC unroll 2
      for (std::size_t index = 0; index < gcm::stride_blocks; index += Cpu::width) {
        const std::uint8_t* next = hashed + std::min(done + aes::batch_size, size - aes::batch_size);
        const auto around = [&](std::size_t i, auto round) __attribute__((always_inline)) {
          Vector x = Cpu::load(operands.blocks[i]);
          if (index + i == 0) x ^= carried;
          const Vector sum = x ^ (index + i == 0 ? Cpu::swap_halves(x) : Cpu::load(&operands.blocks[i][1]));
          const Vector power = Cpu::load(tables.powers[index + i]);
          Products more{Cpu::multiply<0>(x, power), Cpu::multiply<0>(sum, Cpu::load(tables.folded_powers[index + i])),
                        Cpu::multiply<1>(x, power)};
          more.pin();
          operands.take(i, next);
          round();
          products.add(more);
        };
        Aes::count_vectors<Cpu::width>(tables.cipher, counters, in + done, out + done, around);
        done += aes::batch_size;
      }
      carried = products.reduce_to_operand();
    }
    Cpu::store(&digest, Cpu::operand(carried));
    counters.save(counter);
  }

 public:
  static constexpr gcm::Kernel kernel{Aes::kernel, sizeof(Tables), set_hash_key, Aes::count, hash, hash_and_count};
};

}  // namespace meshcrypt::x86_avx
