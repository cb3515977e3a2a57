// Byte strings for tests: hex, and seeded random ones.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "asm/base/ct.hpp"

namespace meshcrypt::test {

using Buffer = std::vector<std::uint8_t>;

// Throws on anything but pairs of hex digits.
Buffer from_hex(std::string_view hex);
std::string to_hex(Bytes bytes);
Buffer bytes_of(std::string_view text);

// SplitMix64: the same sequence on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  std::uint64_t next();
  std::size_t below(std::size_t limit) { return next() % limit; }
  Buffer bytes(std::size_t size);

 private:
  std::uint64_t state_;
};

}  // namespace meshcrypt::test
