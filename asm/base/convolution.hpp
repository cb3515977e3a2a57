// Constant-time multiplication in Z[X]/(X^N - 1), modulo 2^16.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace meshcrypt::cyclic {

using Coefficient = std::uint16_t;

// Constant term first, then zeros up to a length that halves evenly into vectors.
template <std::size_t N>
using Polynomial = std::array<Coefficient, (N + 63) / 64 * 64>;

// products[i] = shared * factors[i], for one or two factors. The products overlap no operand.
template <std::size_t N>
using Convolution = void(const Polynomial<N>& shared, std::span<const Polynomial<N>> factors,
                         std::span<Polynomial<N>> products);

}  // namespace meshcrypt::cyclic
