// Constant-time multiplication in Z[X]/(X^N - 1) modulo 2^16: what the scheme asks of a back end.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "provider/backend.hpp"

namespace meshcrypt::ntrusign {

using Coefficient = std::uint16_t;

// Constant term first, then zeros up to a length that halves evenly into vectors.
template <std::size_t N>
using Polynomial = std::array<Coefficient, (N + 63) / 64 * 64>;

// products[i] = shared * factors[i], for one or two factors. The products overlap no operand.
template <std::size_t N>
using Convolution = void(const Polynomial<N>& shared, std::span<const Polynomial<N>> factors,
                         std::span<Polynomial<N>> products);

struct Convolutions {
  Convolution<127>* of_127;
  Convolution<439>* of_439;

  template <std::size_t N>
  [[nodiscard]] auto& of_length() const {
    if constexpr (N == 127) {
      return *of_127;
    } else {
      return *of_439;
    }
  }
};

// Each exists on its own architecture.
extern const Convolutions portable_convolutions;
extern const Convolutions sse_convolutions;
extern const Convolutions avx2_convolutions;
extern const Convolutions neon_convolutions;

inline const Convolutions& convolutions_for([[maybe_unused]] Backend backend) {
#if defined(__x86_64__)
  if (backend == Backend::x86_vaes) return avx2_convolutions;
  if (backend == Backend::x86_clmul) return sse_convolutions;
#elif defined(__arm__) || defined(__aarch64__)
  if (backend != Backend::portable) return neon_convolutions;
#endif
  return portable_convolutions;
}

}  // namespace meshcrypt::ntrusign
