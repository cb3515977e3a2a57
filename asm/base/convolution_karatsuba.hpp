// Cyclic convolution as the product of a Toeplitz matrix and a vector, split three ways as in Karatsuba's method. In
// this transposed form there is no double-length product to fold, and vectors that share the matrix share its
// splitting.
//
// A back end supplies the Kernel:
//   Kernel::Vector, Kernel::width       so many coefficients, with + and -
//   Kernel::max_size                    the largest matrix that is not split
//   Kernel::multiply<Size>(t, v, out)   out[i] = sum of t[i - j] * v[j], for i and j below Size
#pragma once

#include <algorithm>
#include <cstring>

#include "asm/base/convolution.hpp"

namespace meshcrypt::cyclic {

template <class Kernel>
class Karatsuba {
 public:
  template <std::size_t N>
  static void convolve(const Polynomial<N>& shared, std::span<const Polynomial<N>> factors,
                       std::span<Polynomial<N>> products) {
    // Entry (i, j) of the matrix is shared[(i - j) mod N]. Those beyond N meet only the padding.
    constexpr std::size_t size = std::tuple_size_v<Polynomial<N>>;
    alignas(Vector) Coefficient diagonals[2 * size];
    std::fill_n(diagonals, size - N, 0);
    std::memcpy(diagonals + size - N, shared.data(), N * sizeof(Coefficient));
    std::memcpy(diagonals + size, shared.data(), sizeof shared);

    multiply<size>(diagonals + size, factors.size(), {factors.front().data(), factors.back().data()},
                   {products.front().data(), products.back().data()});
    for (Polynomial<N>& product : products) std::fill(product.begin() + N, product.end(), 0);
  }

 private:
  using Vector = typename Kernel::Vector;
  using Inputs = std::array<const Coefficient*, 2>;
  using Outputs = std::array<Coefficient*, 2>;

  // out = a + b or a - b.
  template <std::size_t Size, bool Subtract>
  static void combine(Coefficient* out, const Coefficient* a, const Coefficient* b) {
    constexpr std::size_t width = Kernel::width;
    static_assert(Size % width == 0);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Size; i += width) {
      Vector x;
      Vector y;
      std::memcpy(&x, a + i, sizeof x);
      std::memcpy(&y, b + i, sizeof y);
      x = static_cast<Vector>(Subtract ? x - y : x + y);
      std::memcpy(out + i, &x, sizeof x);
    }
  }

  // Multiplies the first `count` inputs by the matrix with the diagonals t[-Size] to t[Size - 1]:
  //   | B A | |x|   | B(x + y) + (A - B)y |
  //   | C B | |y| = | B(x + y) - (B - C)x |
  template <std::size_t Size>
  [[gnu::noinline]] static void multiply(const Coefficient* t, std::size_t count, Inputs in, Outputs out) {
    if constexpr (Size <= Kernel::max_size) {
      for (std::size_t k = 0; k < count; ++k) Kernel::template multiply<Size>(t, in[k], out[k]);
    } else {
      constexpr std::size_t half = Size / 2;
      alignas(Vector) Coefficient differences[3 * half];  // the diagonals of A - B, overlapping those of B - C
      alignas(Vector) Coefficient sums[2][half];
      alignas(Vector) Coefficient common[2][half];
      combine<3 * half, true>(differences, t - Size, t - half);
      for (std::size_t k = 0; k < count; ++k) combine<half, false>(sums[k], in[k], in[k] + half);

      multiply<half>(t, count, {sums[0], sums[1]}, {common[0], common[1]});
      multiply<half>(differences + half, count, {in[0] + half, in[1] + half}, out);
      multiply<half>(differences + Size, count, in, {out[0] + half, out[1] + half});

      for (std::size_t k = 0; k < count; ++k) {
        combine<half, false>(out[k], common[k], out[k]);
        combine<half, true>(out[k] + half, common[k], out[k] + half);
      }
    }
  }
};

// A Kernel for vectors of any width. Lanes has the Vector, and on it load(from),
// store(to, x), splat(from) and multiply_add(sum, a, b). The last pins the sum in its register, or the compiler would
// reorder the sums and spill their terms.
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
