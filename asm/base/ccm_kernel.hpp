// What a back end gives AES-CCM, and its two techniques. Each block of the MAC waits for the one before, so the work is
// to hide the counter mode behind that.
#pragma once

#include <algorithm>

#include "asm/base/aes_kernel.hpp"

namespace meshcrypt::ccm {

struct alignas(std::max_align_t) State {
  // What the MAC will encrypt next. It stays one step behind, so that its last step can go beside counter 0.
  Block mac;
  // Counter block 0. The others differ in their last 32 bits, big-endian.
  Block counter;
  // The text after the last whole block, padded with zeros.
  Block tail;
};

// Data may have any alignment.
struct Kernel {
  // Works a whole text, and leaves the tag in `mac`. The tail is worked in the state, and the rest goes from `in` to
  // `out`, which is not above `in` if they overlap.
  using Crypt = void(const void* key, State& state, const std::uint8_t* in, std::uint8_t* out, std::size_t size);

  aes::Kernel cipher;

  // Takes one or more whole blocks into the MAC.
  void (*absorb)(const void* key, Block& mac, const std::uint8_t* data, std::size_t blocks);
  Crypt* seal;
  Crypt* open;
};

inline Words counter_block(Words first, std::uint32_t number) {
  return first ^ Words { 0, 0, 0, __builtin_bswap32(number) };
}

// The place in a text. It moves to the state's tail when the whole blocks are done.
class Cursor {
 public:
  Cursor(State& state, const std::uint8_t* in, std::uint8_t* out, std::size_t size)
      : in_(in), out_(out), tail_(state.tail.data()), left_(size) {}

  [[nodiscard]] bool at_end() const { return left_ == 0; }

  // Passes the next block through `crypt`, and returns its plaintext.
  template <Direction Way, class Crypt>
  [[gnu::always_inline]] Words take(Crypt crypt) {
    if (left_ < block_size) [[unlikely]] {
      in_ = out_ = tail_;
      wanted_ = first_bytes(left_);
      left_ = block_size;
    }
    const Words given = load_block(in_);
    const Words result = crypt(given);
    store_block(out_, result);
    in_ += block_size, out_ += block_size, left_ -= block_size;
    return Way == Direction::encrypt ? given : result & wanted_;
  }

 private:
  Words wanted_ = ~Words{};
  const std::uint8_t* in_;
  std::uint8_t* out_;
  std::uint8_t* tail_;
  std::size_t left_;
};

// Each counter block goes through the rounds beside a block of the MAC.
template <class Aes>
class Paired {
 protected:
  using Serial = Aes::Serial;

  static void absorb(const void* prepared, Block& mac, const std::uint8_t* data, std::size_t blocks) {
    const auto& key = Aes::serial_key(prepared);
    Words states[]{Serial::enter(key, load_block(&mac))};
    for (;; data += block_size) {
      Serial::middle(key, states);
      if (--blocks == 0) break;
      states[0] = Serial::chain(key, states[0], load_block(data));
    }
    store_block(&mac, Serial::leave(key, states[0], load_block(data)));
  }

 private:
  template <Direction Way>
  static void crypt(const void* prepared, State& state, const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    const auto& key = Aes::serial_key(prepared);
    const Words first = load_block(&state.counter);
    Cursor cursor{state, in, out, size};
    Words states[2]{Serial::enter(key, load_block(&state.mac))};
    for (std::uint32_t number = 1;; ++number) {
      states[1] = Serial::enter(key, counter_block(first, cursor.at_end() ? 0 : number));
      Serial::middle(key, states);
      if (cursor.at_end()) break;
      const auto add_key_stream = [&](Words given)
                                      __attribute__((always_inline)) { return Serial::leave(key, states[1], given); };
      states[0] = Serial::chain(key, states[0], cursor.take<Way>(add_key_stream));
    }
    store_block(&state.mac, Serial::leave(key, states[0], Serial::leave(key, states[1], Words{})));
  }

 public:
  static constexpr Kernel kernel{Aes::kernel, absorb, crypt<Direction::encrypt>, crypt<Direction::decrypt>};
};

// Where there are no registers for a pair, the counter blocks are encrypted a batch at a time. Aes is an
// aes::Software.
template <class Aes>
class Batched : Paired<Aes> {
  using Base = Paired<Aes>;

  template <Direction Way>
  static void crypt(const void* prepared, State& state, const std::uint8_t* in, std::uint8_t* out, std::size_t size) {
    const Words first = load_block(&state.counter);
    const std::size_t blocks = size / block_size + (size % block_size != 0 ? 1 : 0);
    Cursor cursor{state, in, out, size};
    aes::Batch stream;
    Block plain[aes::batch_blocks];
    Words tag_mask{};
    for (std::size_t number = 0; number <= blocks; number += aes::batch_blocks) {
      const std::size_t count = std::min(blocks + 1 - number, aes::batch_blocks);
      for (std::size_t i = 0; i < aes::batch_blocks; ++i) stream[i] = counter_block(first, number + i);
      Aes::encrypt(*static_cast<const Aes::Key*>(prepared), stream, count);
      const std::size_t from = number == 0 ? 1 : 0;
      if (from == 1) tag_mask = stream[0];
      for (std::size_t i = from; i < count; ++i) {
        store_block(&plain[i], cursor.take<Way>([&](Words given) { return given ^ stream[i]; }));
      }
      if (from < count) Base::absorb(prepared, state.mac, plain[from].data(), count - from);
    }
    store_block(plain, tag_mask);
    Base::absorb(prepared, state.mac, plain[0].data(), 1);
  }

 public:
  static constexpr Kernel kernel{Aes::kernel, Base::absorb, crypt<Direction::encrypt>, crypt<Direction::decrypt>};
};

}  // namespace meshcrypt::ccm
