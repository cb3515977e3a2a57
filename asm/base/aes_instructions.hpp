// AES on a CPU that has instructions for its rounds.
#pragma once

#include <algorithm>

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::aes {

// Cpu supplies the instructions. Its Vector holds `lanes` blocks, each of four 32-bit words that ^ and + work on.
//
//   width                   how many vectors should be in flight
//   spills                  whether that leaves too few registers for the rest
//   load, store             a whole vector
//   load_one, store_one     the first block alone, the others being zero
//   broadcast               one block from memory, or from four words, to every lane
//   lane_numbers            i in the last word of lane i
//   reverse_words           reverses the bytes of each 32-bit word
//   pin                     keeps a running value in its register; compilers would reorder the work, and spill
//   begin, round, end       Some CPUs add a key before a round and some after, so `begin` and `round_key` are given
//                           the address of the one before, and `end` both that key and the last. The last two take
//                           a Direction.
//   adds_key_first          which kind it is
//   Narrow                  the Cpu with one lane, which also has `unmix`, the inverse of MixColumns
template <class Cpu>
struct Instructions {
  using Key = Schedule;
  using Vector = Cpu::Vector;
  static constexpr std::size_t vector_size = Cpu::lanes * block_size;
  static constexpr unsigned fewest_rounds = 10;

  class Counters {
   public:
    explicit Counters(const Block& first) : next_(Cpu::reverse_words(Cpu::broadcast(&first)) + Cpu::lane_numbers()) {}
    void save(Block& first) const { Cpu::store_one(&first, Cpu::reverse_words(next_)); }

    // Starts the encryption of the next counters.
    template <std::size_t Width>
    [[gnu::always_inline]] void begin(Vector (&state)[Width], const Block* key) {
#pragma GCC unroll 8
      for (Vector& x : state) {
        const Vector blocks = Cpu::reverse_words(next_);
        next_ += Cpu::broadcast(0, 0, 0, Cpu::lanes);
        Cpu::pin(next_);
        x = Cpu::begin(blocks, key);
      }
    }

   private:
    Vector next_;
  };

  // Counter mode on Width vectors. For each i below Width, around(i, round) runs a round among other work.
  template <std::size_t Width, class Around>
  [[gnu::always_inline]] static void count_vectors(const Key& schedule, auto& counters, const std::uint8_t* in,
                                                   std::uint8_t* out, Around around) {
    static_assert(Width < fewest_rounds);
    Vector state[Width];
    const Block* key = schedule.round_keys.data();
    const auto round = [&]() __attribute__((always_inline)) {
      const Vector round_key = Cpu::round_key(key++);
#pragma GCC unroll 8
      for (Vector& x : state) Cpu::pin(x = Cpu::round(x, round_key));
    };
    counters.begin(state, key);
    for (unsigned rounds = schedule.rounds; rounds != fewest_rounds; rounds -= 2) round(), round();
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

  // Rounds that mix, from the given one on. Returns the address of the key before the last.
  template <Direction Way, unsigned First = 0, std::size_t Width>
  [[gnu::always_inline]] static const Block* mixing_rounds(const Key& schedule, Vector (&state)[Width]) {
    const Block* key = &schedule.round_keys[First];
    const auto round = [&]() __attribute__((always_inline)) {
      const Vector round_key = Cpu::round_key(key++);
#pragma GCC unroll 8
      for (Vector& x : state) Cpu::pin(x = Cpu::template round<Way>(x, round_key));
    };
    for (unsigned rounds = schedule.rounds; rounds != fewest_rounds; rounds -= 2) round(), round();
#pragma GCC unroll 9
    for (unsigned i = First; i < fewest_rounds - 1; ++i) round();
    return key;
  }

  // Its state is a block after the first round. So in a chain, the last key, the data and the first key are added
  // together in advance, and the rounds follow one another with nothing between.
  struct Serial {
    using Key = Schedule;
    using Unit = Cpu::Narrow;

    static Words enter(const Key& key, Words block) {
      return Unit::round(Unit::begin(block, key.round_keys.data()), Unit::round_key(key.round_keys.data()));
    }

    template <std::size_t Count>
    [[gnu::always_inline]] static void middle(const Key& key, Words (&states)[Count]) {
      Instructions<Unit>::template mixing_rounds<Direction::encrypt, 1>(key, states);
    }

    static Words leave(const Key& key, Words state, Words added) {
      return Unit::end(state, key_at(key, key.rounds - 1), key_at(key, key.rounds) ^ added);
    }

    static Words chain(const Key& key, Words state, Words added) {
      Words sum = key_at(key, key.rounds) ^ key_at(key, 0) ^ added;
      Unit::pin(sum);
      if constexpr (Unit::adds_key_first)
        return Unit::round(Unit::end(state, key_at(key, key.rounds - 1), Words{}), sum);
      return Unit::round(Unit::end(state, Words{}, sum), key_at(key, 1));
    }

    static Words key_at(const Key& key, unsigned round) { return Unit::load(&key.round_keys[round]); }
  };

  static const Key& serial_key(const void* prepared) { return *static_cast<const Key*>(prepared); }

  // It is gcm::Kernel::count.
  static void count(const void* key, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    constexpr std::size_t width = std::min(Cpu::width, batch_size / vector_size);
    Counters counters{counter};
    for (std::size_t done = 0; done < size; done += width * vector_size) {
      count_vectors<width>(*static_cast<const Key*>(key), counters, in + done, out + done,
                           [](std::size_t, auto round) __attribute__((always_inline)) { round(); });
    }
    counters.save(counter);
  }

  // ShiftRows changes nothing when all four columns are equal.
  static std::uint32_t sub_word(std::uint32_t word) {
    return Cpu::end(Cpu::broadcast(word, word, word, word), Vector{}, Vector{})[0];
  }

  static void prepare(void* key, const Schedule& schedule) { *static_cast<Key*>(key) = schedule; }

  static constexpr Kernel kernel{sizeof(Key), sub_word, prepare, encrypt_block<Instructions>,
                                 Cpu::spills ? ct::wipe_stack<768> : nullptr};
};

}  // namespace meshcrypt::aes
