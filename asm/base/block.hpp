// The 128-bit block that AES and its modes work on: as bytes in memory, and as words in a register.
#pragma once

#include <array>

#include "asm/base/ct.hpp"

namespace meshcrypt {

enum class Direction { encrypt, decrypt };

inline constexpr std::size_t block_size = 16;
using Block = std::array<std::uint8_t, block_size>;

// Of the tables that a mode makes of its key.
inline constexpr std::size_t tables_alignment = 64;

// Little-endian, so each is a column of AES with its first row lowest. The compiler lowers the vector to whatever the
// CPU has, down to 32-bit registers.
using Words = std::uint32_t __attribute__((vector_size(block_size)));

// On ARMv7, GCC would take a memcpy, or a packed struct, through the integer registers.
using BytesAnywhere [[gnu::vector_size(block_size), gnu::aligned(1), gnu::may_alias]] = std::uint8_t;

inline Words little_endian(Words x) {
  if constexpr (std::endian::native == std::endian::big) {
    for (int i = 0; i < 4; ++i) x[i] = __builtin_bswap32(x[i]);
  }
  return x;
}

inline Words load_block(const void* from) { return little_endian(Words(*static_cast<const BytesAnywhere*>(from))); }
inline void store_block(void* to, Words x) { *static_cast<BytesAnywhere*>(to) = BytesAnywhere(little_endian(x)); }

// `out` may be `a` or `b`.
inline void xor_bytes(std::uint8_t* out, const std::uint8_t* a, const std::uint8_t* b, std::size_t size) {
  std::size_t i = 0;
  for (; i + block_size <= size; i += block_size) store_block(out + i, load_block(a + i) ^ load_block(b + i));
  for (; i < size; ++i) out[i] = a[i] ^ b[i];
}

// A block whose first `size` bytes, up to 16, are all ones, and the rest zero.
inline Words first_bytes(std::size_t size) {
  static constexpr std::uint64_t ones_then_zeros[4]{UINT64_MAX, UINT64_MAX};
  return load_block(reinterpret_cast<const std::uint8_t*>(ones_then_zeros) + block_size - size);
}

// Whether two tags agree in their first `size` bytes.
inline bool tags_agree(const Block& a, const Block& b, std::size_t size) {
  const Words difference = (load_block(&a) ^ load_block(&b)) & first_bytes(size);
  const auto agree = ct::Mask::if_zero(difference[0] | difference[1] | difference[2] | difference[3]);
  return agree.declassify();  // the caller acts on the verdict in the open
}

}  // namespace meshcrypt
