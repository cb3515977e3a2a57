// The Kernel of convolution_karatsuba.hpp for vectors of any width. Lanes has the Vector, and on it load(from),
// store(to, x), splat(from) and multiply_add(sum, a, b). The last pins the sum in its register, or the compiler would
// reorder the sums and spill their terms.
#pragma once

#include "asm/base/convolution_karatsuba.hpp"

namespace meshcrypt::cyclic {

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
      for (std::size_t j = 0; j < blocks; ++j) factors[j] = Lanes::splat(v + j * width + shift);
      const Coefficient* lowest = t - (Size - width) - shift;
#pragma GCC unroll 13
      for (std::size_t k = 0; k < 2 * blocks - 1; ++k) {
        const Vector diagonal = Lanes::load(lowest + k * width);
#pragma GCC unroll 7
        for (std::size_t j = 0; j < blocks; ++j) {
          const std::size_t i = j + k - (blocks - 1);
          if (i < blocks) Lanes::multiply_add(sums[i], diagonal, factors[j]);
        }
      }
    }
#pragma GCC unroll 7
    for (std::size_t i = 0; i < blocks; ++i) Lanes::store(out + i * width, sums[i]);
  }
};

}  // namespace meshcrypt::cyclic
