#include "tests/support/bytes.hpp"

#include <charconv>
#include <stdexcept>

namespace meshcrypt::test {

Buffer from_hex(std::string_view hex) {
  if (hex.size() % 2 != 0) throw std::invalid_argument("an odd number of hex digits: " + std::string(hex));
  Buffer bytes(hex.size() / 2);
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char* pair = &hex[2 * i];
    if (std::from_chars(pair, pair + 2, bytes[i], 16).ptr != pair + 2) {
      throw std::invalid_argument("not hex: " + std::string(hex));
    }
  }
  return bytes;
}

std::string to_hex(Bytes bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const std::uint8_t byte : bytes) hex += {digits[byte >> 4], digits[byte & 15]};
  return hex;
}

Buffer bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

std::uint64_t Random::next() {
  std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

Buffer Random::bytes(std::size_t size) {
  Buffer result(size);
  for (std::uint8_t& byte : result) byte = static_cast<std::uint8_t>(next());
  return result;
}

}  // namespace meshcrypt::test
