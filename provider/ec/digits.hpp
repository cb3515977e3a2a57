// Scalars as signed odd digits, which choose among a point's odd multiples. A row of a table holds those for the digits
// 1, 3, 5, ...
#pragma once

#include "provider/ec/scalars.hpp"

namespace meshcrypt::ec {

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

// A table for the non-adjacent forms of public scalars. It has a row for each of several stretches of the digits, which
// cuts the number of doublings or Frobenius maps.
struct NafShape {
  int width;
  std::size_t rows;

  [[nodiscard]] constexpr std::size_t row_size() const { return std::size_t{1} << (width - 2); }
};

// Horner's rule over several public scalars at once. A Term has `digits`, a `shape`, and the length of its `stretch`.
// shift(count) multiplies the sum by that power of the base, and add(term, row, digit) adds an entry to it.
template <class Term, class Shift, class Add>
void interleave(std::span<const Term> terms, Shift shift, Add add) {
  std::size_t sum_position = 0;  // the sum has yet to be shifted this far
  for (std::size_t position = std::ranges::max_element(terms, {}, &Term::stretch)->stretch; position-- > 0;) {
    for (const Term& term : terms) {
      const auto [rows, stretch] = std::pair{term.shape.rows, term.stretch};
      if (position >= stretch) continue;
      for (std::size_t row = 0, at = position; row < rows; ++row, at += stretch) {
        const int digit = term.digits[at];
        if (digit == 0) continue;
        if (sum_position > position) shift(sum_position - position);
        sum_position = position;
        add(term, row, digit);
      }
    }
  }
  shift(sum_position);
}

}  // namespace meshcrypt::ec
