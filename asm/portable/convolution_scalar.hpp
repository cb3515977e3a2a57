// Convolution in plain C++.
#pragma once

#include "asm/base/convolution_karatsuba.hpp"

namespace meshcrypt::portable {

struct Toeplitz {
  using Coefficient = cyclic::Coefficient;
  using Vector = Coefficient;
  static constexpr std::size_t width = 1;
  static constexpr std::size_t max_size = 64;

  // Four columns a pass, so that a sum is loaded and stored once for four products.
  template <std::size_t Size>
  static void multiply(const Coefficient* t, const Coefficient* v, Coefficient* __restrict out) {
    static_assert(Size % 4 == 0);
    std::fill_n(out, Size, 0);
    for (std::size_t j = 0; j < Size; j += 4) {
      const Coefficient* column = t - j - 3;
      const unsigned a = v[j];
      const unsigned b = v[j + 1];
      const unsigned c = v[j + 2];
      const unsigned d = v[j + 3];
      for (std::size_t i = 0; i < Size; ++i) {
        out[i] += a * column[i + 3] + b * column[i + 2] + c * column[i + 1] + d * column[i];
      }
    }
  }
};

}  // namespace meshcrypt::portable
