// AES for CPUs that have no instructions for it: the circuit on eight blocks at once, and a serial cipher for fewer.
//
// A plane has 128 bits, and bit j of each of its bytes belongs to block j. Bytes keep their places, so a 32-bit lane is
// a column.
#pragma once

#include "asm/base/aes_circuit.hpp"

namespace meshcrypt::aes {

using BitslicedKey = SlicedKey<Words>;

// The planes of eight copies of one block.
inline void slice_one(Batch& s, Words block) {
#pragma GCC unroll 8
  for (int b = 0; b < 8; ++b) {
    const Words bits = (block >> b) & each_byte;
    s[b] = (bits << 8) - bits;
  }
}

// The inverse of ShiftRows.
inline Words shift_rows_back(Words block) {
  const Words odd_rows_moved = block ^ ((block ^ __builtin_shufflevector(block, block, 3, 0, 1, 2)) & 0xff00ff00);
  return rows_two_columns_on(odd_rows_moved, 0xffff0000);
}

inline void slice_key(BitslicedKey& key, const Schedule& schedule) {
  const auto& round_keys = schedule.round_keys;
  key.rounds = schedule.rounds;
  key.first = load_block(round_keys.data());
  key.last = load_block(&round_keys[key.rounds]) ^ sbox_constant;
  for (unsigned round = 1; round < key.rounds; ++round) {
    // Row i moves on by round * i columns.
    Words moved = load_block(&round_keys[round]) ^ sbox_constant;
    if (round % 2 != 0) moved = shift_rows_back(moved);
    slice_one(key.middle[round - 1], realign(moved, round));
  }
}

// Whole batches. Moves is a Circuit's.
template <class Moves>
class Bitsliced {
  // Gives the encryption of each block that source(j) returns to sink(j, block).
  template <class Source, class Sink>
  [[gnu::always_inline]] static void encrypt_each(const BitslicedKey& key, Source source, Sink sink) {
    Batch s;
#pragma GCC unroll 8
    for (unsigned j = 0; j < batch_blocks; ++j) s[j] = source(j) ^ key.first;
    transpose(s);
    Circuit<Moves>::encrypt(s, key);
    transpose(s);
#pragma GCC unroll 8
    for (unsigned j = 0; j < batch_blocks; ++j) sink(j, realign(s[j], key.rounds) ^ key.last);
  }

 public:
  static void encrypt(const BitslicedKey& key, Batch& blocks) {
    encrypt_each(key, [&](unsigned j) { return blocks[j]; }, [&](unsigned j, Words block) { blocks[j] = block; });
  }

  static void decrypt(const BitslicedKey& key, Batch& blocks) {
    Batch s;
#pragma GCC unroll 8
    for (unsigned j = 0; j < batch_blocks; ++j) s[j] = realign(blocks[j] ^ key.last, key.rounds);
    transpose(s);
    Circuit<Moves>::decrypt(s, key);
    transpose(s);
#pragma GCC unroll 8
    for (unsigned j = 0; j < batch_blocks; ++j) blocks[j] = s[j] ^ key.first;
  }

  // It is gcm::Kernel::count.
  static void count(const void* prepared, Block& counter, const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    const auto& key = *static_cast<const BitslicedKey*>(prepared);
    for (; size != 0; size -= batch_size, in += batch_size, out += batch_size) {
      Words block = load_block(&counter);
      // Hidden from the optimiser, which would otherwise use the secret counter to decide when a loop ends.
      const std::uint32_t number = ct::barrier(__builtin_bswap32(block[3]));
      store_word<std::endian::big, std::uint32_t>(&counter[12], number + batch_blocks);
      const auto counter_block = [&](unsigned j) {
        block[3] = __builtin_bswap32(number + j);
        return block;
      };
      encrypt_each(key, counter_block, [&](unsigned j, Words stream) {
        store_block(out + j * block_size, stream ^ load_block(in + j * block_size));
      });
    }
  }
};

// An Aes of aes_kernel.hpp, which also decrypts. Batches has the functions of Bitsliced. Few is a Serial, with
//
//   sub_word, prepare(key, schedule, sliced_key)
//   width                 how many blocks it should take side by side
//   most_blocks           how many it encrypts in less time than a batch takes
template <class Batches, class Few, std::size_t StackSize>
struct Software {
  using Serial = Few;

  struct Key {
    BitslicedKey sliced;
    Serial::Key serial;
  };
  static_assert(sizeof(Key) <= max_prepared_size);

  static const Serial::Key& serial_key(const void* prepared) { return static_cast<const Key*>(prepared)->serial; }

  static void prepare(void* memory, const Schedule& schedule) {
    auto& key = *static_cast<Key*>(memory);
    slice_key(key.sliced, schedule);
    Serial::prepare(key.serial, schedule, key.sliced);
  }

  // May spoil the blocks that are not wanted.
  static void encrypt(const Key& key, Batch& blocks, std::size_t wanted) {
    if (wanted > Serial::most_blocks) return Batches::encrypt(key.sliced, blocks);
    for (std::size_t i = 0; i < wanted; i += Serial::width) {
      encrypt_serially<Serial, Serial::width>(key.serial, &blocks[i]);
    }
  }

  static void decrypt(const Key& key, Batch& blocks) { Batches::decrypt(key.sliced, blocks); }

  // ARMv7's memset() does not use NEON, and is slower.
  [[gnu::noinline]] static void wipe_stack_by_vectors() {
    Words area[StackSize / block_size];
#pragma GCC unroll 8
    for (Words& block : area) {
      block = Words{};
      asm volatile("" : : "m"(block));
    }
  }

  static constexpr auto count = Batches::count;
  static constexpr Kernel kernel{sizeof(Key), Serial::sub_word, prepare, encrypt_block<Software>,
                                 limb_bits == 32 ? wipe_stack_by_vectors : ct::wipe_stack<StackSize>};
};

}  // namespace meshcrypt::aes
