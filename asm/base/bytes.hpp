// Strings of bytes, and words within them at any alignment.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace meshcrypt {

using Bytes = std::span<const std::uint8_t>;
using MutableBytes = std::span<std::uint8_t>;

// Converts between the machine's byte order and the one given.
template <std::endian Order, class Word>
Word in_order(Word word) {
  if constexpr (Order == std::endian::native) return word;
  return static_cast<Word>(sizeof word == 8 ? __builtin_bswap64(word) : __builtin_bswap32(word));
}

template <std::endian Order, class Word>
Word load_word(const std::uint8_t* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return in_order<Order>(word);
}

template <std::endian Order, class Word>
void store_word(std::uint8_t* bytes, Word word) {
  word = in_order<Order>(word);
  std::memcpy(bytes, &word, sizeof word);
}

}  // namespace meshcrypt
