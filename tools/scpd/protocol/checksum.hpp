// The Internet's checksum (RFC 1071), and the 16-bit fields that it covers.
#pragma once

#include <bit>
#include <cstring>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

inline std::uint16_t word_at(ByteView bytes, std::size_t offset) {
  return static_cast<std::uint16_t>(bytes[offset] << 8 | bytes[offset + 1]);
}

// Takes the low 16 bits.
inline void set_word(std::span<std::uint8_t> bytes, std::size_t offset, std::size_t value) {
  bytes[offset] = static_cast<std::uint8_t>(value >> 8);
  bytes[offset + 1] = static_cast<std::uint8_t>(value);
}

inline std::uint16_t fold(std::uint64_t sum) {
  while (sum > 0xffff) sum = (sum & 0xffff) + (sum >> 16);
  return static_cast<std::uint16_t>(sum);
}

// The ones' complement sum of its words. It does not depend on their byte order, so they are added as the CPU has them.
inline std::uint16_t sum_of(ByteView bytes) {
  using Words = std::uint64_t __attribute__((vector_size(16)));
  Words low{}, high{};
  const auto add = [&](ByteView some) {
    std::array<Words, 4> block{};
    std::memcpy(block.data(), some.data(), some.size());
#pragma GCC unroll 4
    for (const Words words : block) {
      low += words & 0xffff'ffff;
      high += words >> 32;
    }
  };
  for (; bytes.size() >= 64; bytes = bytes.subspan(64)) add(bytes.first<64>());
  if (!bytes.empty()) add(bytes);
  const std::uint64_t sum = low[0] + low[1] + high[0] + high[1];
  return word_at(std::bit_cast<std::array<std::uint8_t, 2>>(fold(sum)), 0);
}

// Sets the field at this offset, so that the bytes and `more` sum to all ones.
inline void set_checksum(std::span<std::uint8_t> bytes, std::size_t offset, std::uint64_t more = 0) {
  set_word(bytes, offset, 0);
  set_word(bytes, offset, 0xffffU - fold(more + sum_of(bytes)));
}

}  // namespace meshcrypt::scpd
