// The Toeplitz kernel for vectors of any width. Lanes::Vector is a GCC vector of coefficients, and Lanes is local to
// the file of one back end.
#pragma once

#include "asm/portable/convolution_karatsuba.hpp"

namespace meshcrypt::ntrusign {

template <class Lanes>
struct Blocks {
  using Vector = typename Lanes::Vector;
  static constexpr std::size_t width = sizeof(Vector) / sizeof(Coefficient);
  static constexpr std::size_t max_size = 7 * width;  // 7 sums, 7 factors and 2 temporaries fill the registers

  // Columns that are a whole vector apart hold the same vectors, so each pass takes such a set and loads those once.
  template <std::size_t Size>
  static void multiply(const Coefficient* t, const Coefficient* v, Coefficient* out) {
    constexpr std::size_t blocks = Size / width;
    Vector sums[blocks]{};
    for (std::size_t shift = 0; shift < width; ++shift) {
      Vector factors[blocks];
#pragma GCC unroll 7
      for (std::size_t j = 0; j < blocks; ++j) factors[j] = Vector{} + v[j * width + shift];
      const Coefficient* lowest = t - (Size - width) - shift;
#pragma GCC unroll 13
      for (std::size_t k = 0; k < 2 * blocks - 1; ++k) {
        Vector diagonal;
        std::memcpy(&diagonal, lowest + k * width, sizeof diagonal);
#pragma GCC unroll 7
        for (std::size_t j = 0; j < blocks; ++j) {
          const std::size_t i = j + k - (blocks - 1);
          if (i >= blocks) continue;
          sums[i] += diagonal * factors[j];
          asm("" : "+x"(sums[i]));  // or the compiler reorders the sums, and spills their terms
        }
      }
    }
#pragma GCC unroll 7
    for (std::size_t i = 0; i < blocks; ++i) std::memcpy(out + i * width, &sums[i], sizeof(Vector));
  }
};

}  // namespace meshcrypt::ntrusign
