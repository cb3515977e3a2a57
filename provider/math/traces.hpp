// The first two coefficients of an element's characteristic polynomial, straight from its bits. Both come from the
// power sums of the modulus's roots, of which a sparse modulus has few that are not zero.
#pragma once

#include "asm/reduction.hpp"
#include "provider/math/uint.hpp"

namespace meshcrypt {

template <gf2x::Modulus M>
class Traces {
 public:
  using Value = Uint<limbs_for(M.degree)>;

  // The sum of the conjugates.
  static Limb first_vartime(const Value& x) {
    Limb sum = 0;
    for (const auto [k, power_sum] : terms) sum += x.bit(k) * power_sum;
    return sum & 1;
  }

  // The sum of the products of pairs of conjugates, for an x of trace 0. Lifted to the integers it is
  // (Tr(x)^2 - Tr(x^2)) / 2, so it is bit 1 of Tr(x^2), the sum of x_i x_j times power sum i + j.
  static Limb second_vartime(const Value& x) {
    constexpr std::size_t top = Value::bits - 1;
    const Value mirror = reversed(x);
    Limb sum = 0;
    for (const auto [k, power_sum] : terms) {
      const Value slid = k < top ? mirror >> (top - k) : x >> (k - top);
      const Value& fixed = k < top ? x : mirror;
      for (std::size_t i = 0; i < slid.limb.size(); ++i) sum += std::popcount(slid.limb[i] & fixed.limb[i]) * power_sum;
    }
    return sum >> 1 & 1;
  }

 private:
  struct Term {
    std::uint16_t k, power_sum;
  };

  // Modulo 4, by Newton's identities.
  static constexpr auto power_sums = [] {
    std::array<int, 2 * M.degree - 1> sums{M.degree % 4};
    const std::array taps{0, M.taps[0], M.taps[1], M.taps[2]};
    for (int k = 1; k < 2 * M.degree - 1; ++k) {
      for (const int tap : std::span{taps}.first(M.is_trinomial() ? 2 : 4)) {
        const int gap = M.degree - tap;
        if (gap <= k) sums[k] = (sums[k] - (gap == k ? k : sums[k - gap])) & 3;
      }
    }
    return sums;
  }();

  static constexpr auto terms = [] {
    std::array<Term, power_sums.size() - std::ranges::count(power_sums, 0)> list{};
    auto next = list.begin();
    for (std::size_t k = 0; k < power_sums.size(); ++k) {
      if (power_sums[k] != 0) *next++ = {static_cast<std::uint16_t>(k), static_cast<std::uint16_t>(power_sums[k])};
    }
    return list;
  }();

  static Value reversed(Value x) {
    std::ranges::reverse(x.limb);
    for (Limb& limb : x.limb) {
#pragma GCC unroll 6
      for (unsigned shift = 1; shift < limb_bits; shift *= 2) {
        const Limb mask = ~Limb{0} / ((Limb{1} << shift) + 1);
        limb = (limb >> shift & mask) | (limb & mask) << shift;
      }
    }
    return x;
  }
};

}  // namespace meshcrypt
