// Scalars as signed odd digits, which choose among a point's odd multiples. A row of a table holds those for the digits
// 1, 3, 5, ...
#pragma once

#include "provider/ec/scalars.hpp"

namespace meshcrypt::ec {

using Digit = std::int16_t;

// x modulo 2^width, in [-2^(width - 1), 2^(width - 1)).
constexpr int signed_residue(std::uint32_t x, int width) {
  return static_cast<std::int32_t>(x << (32 - width)) >> (32 - width);
}

// These two take secret digits.
inline ct::Mask is_negative(int digit) { return ct::Mask::from_bit(static_cast<std::uint32_t>(digit) >> 31); }
inline std::uint32_t index_of(int digit) {
  return static_cast<std::uint32_t>(digit ^ is_negative(digit).bits<int>()) >> 1;
}

// A secret odd number below 2^(width count) in size, as the sum of digit i times 2^(width i). No digit is zero.
struct OddDigits {
  Scalar size;
  ct::Mask negative;
  int width;
  std::size_t count;

  [[nodiscard]] int operator[](std::size_t i) const {
    const int window = static_cast<int>(size.limb_at(width * i) & ((2U << width) - 1)) | 1;
    const int digit = i + 1 == count ? window : window - (1 << width);
    return negative.select(-digit, digit);
  }
};

}  // namespace meshcrypt::ec
