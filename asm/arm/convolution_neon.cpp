// Convolution with NEON's multiply-accumulate by a lane, in either execution state.
#include <arm_neon.h>

#include "asm/portable/convolution_karatsuba.hpp"

namespace meshcrypt::ntrusign {
namespace {

struct Neon {
  using Vector = uint16x8_t;
  static constexpr std::size_t width = 8;
  static constexpr std::size_t max_size = 56;

  // Columns that are eight apart hold the same vectors, so each pass takes such a set and loads those once.
  template <std::size_t Size>
  static void multiply(const Coefficient* t, const Coefficient* v, Coefficient* out) {
    constexpr std::size_t blocks = Size / width;
    Vector sums[blocks]{};
    for (std::size_t shift = 0; shift < width; ++shift) {
      Vector factors[blocks];
#pragma GCC unroll 7
      for (std::size_t j = 0; j < blocks; ++j) factors[j] = vld1q_dup_u16(v + width * j + shift);
      const Coefficient* lowest = t - (Size - width) - shift;
#pragma GCC unroll 13
      for (std::size_t k = 0; k < 2 * blocks - 1; ++k) {
        const Vector diagonal = vld1q_u16(lowest + width * k);
#pragma GCC unroll 7
        for (std::size_t j = 0; j < blocks; ++j) {
          const std::size_t i = j + k - (blocks - 1);
          if (i >= blocks) continue;
          sums[i] = vmlaq_u16(sums[i], diagonal, factors[j]);
          asm volatile("" : "+w"(sums[i]));  // or the compiler reorders the sums, and spills their terms
        }
      }
    }
#pragma GCC unroll 7
    for (std::size_t i = 0; i < blocks; ++i) vst1q_u16(out + width * i, sums[i]);
  }
};

}  // namespace

constinit const Convolutions neon_convolutions = Karatsuba<Neon>::convolutions;

}  // namespace meshcrypt::ntrusign
