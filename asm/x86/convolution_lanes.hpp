// The Lanes of cyclic::Blocks: 16 bytes with SSE, and 32 with AVX2.
#pragma once

#include "asm/base/convolution_karatsuba.hpp"

namespace meshcrypt::x86 {

template <std::size_t Size>
struct CoefficientLanes {
  using Vector [[gnu::vector_size(Size)]] = cyclic::Coefficient;

  static Vector load(const void* from) {
    Vector x;
    std::memcpy(&x, from, Size);
    return x;
  }
  static void store(void* to, Vector x) { std::memcpy(to, &x, Size); }
  static Vector splat(const cyclic::Coefficient* from) { return Vector{} + *from; }
  static void multiply_add(Vector& sum, Vector a, Vector b) {
    sum += a * b;
    asm("" : "+x"(sum));
  }
};

}  // namespace meshcrypt::x86
