// The first two coefficients of the characteristic polynomial of an element of GF(2^m), straight from its bits. Both
// come from the power sums of the modulus's roots, of which a sparse modulus has few that are not zero.
#pragma once

#include "asm/base/reduction.hpp"
#include "asm/base/uint.hpp"

namespace meshcrypt {

// For fields whose elements fit in N limbs. They are fully reduced.
template <std::size_t N>
class ConjugateSums {
 public:
  using Value = Uint<N>;

  // The power sums modulo 4, by Newton's identities.
  explicit consteval ConjugateSums(gf2x::Modulus m) : limbs_(limbs_for(m.degree)) {
    int sums[2 * Value::bits]{m.degree % 4};
    const int gaps[]{m.degree, m.degree - m.taps[0], m.degree - m.taps[1], m.degree - m.taps[2]};
    const int gap_count = m.is_trinomial() ? 2 : 4;
    for (int k = 0; k < 2 * m.degree - 1; ++k) {
      for (int i = 0; i < gap_count; ++i) {
        if (gaps[i] <= k) sums[k] = (sums[k] - (gaps[i] == k ? k : sums[k - gaps[i]])) & 3;
      }
      if (sums[k] != 0) terms_[count_++] = {static_cast<std::uint16_t>(k), static_cast<std::uint16_t>(sums[k])};
    }
  }

  // The sum of the conjugates.
  [[nodiscard]] Limb trace_vartime(const Value& x) const {
    Limb sum = 0;
    for (const auto [k, power_sum] : terms()) sum += x.bit(k) * power_sum;
    return sum & 1;
  }

  // The sum of the products of pairs of conjugates, for an x of trace 0. Lifted to the integers it is
  // (Tr(x)^2 - Tr(x^2)) / 2, so it is bit 1 of Tr(x^2), the sum of x_i x_j times power sum i + j.
  [[nodiscard]] Limb sum_of_pairs_vartime(const Value& x) const {
    const std::size_t top = limbs_ * limb_bits - 1;
    const Value mirror = reversed(x);
    Limb sum = 0;
    for (const auto [k, power_sum] : terms()) {
      const Value& slid = k < top ? mirror : x;
      const Value& fixed = k < top ? x : mirror;
      const std::size_t distance = k < top ? top - k : k - top;
      for (std::size_t i = 0; i * limb_bits + distance <= top; ++i) {
        sum += std::popcount(slid.limb_at(i * limb_bits + distance) & fixed.limb[i]) * power_sum;
      }
    }
    return sum >> 1 & 1;
  }

 private:
  struct Term {
    std::uint16_t k, power_sum;
  };

  [[nodiscard]] std::span<const Term> terms() const { return {terms_.data(), count_}; }

  // The bits of the field's limbs, in the opposite order.
  [[nodiscard]] Value reversed(const Value& x) const {
    Value mirror{};
    for (std::size_t i = 0; i < limbs_; ++i) {
      Limb limb = x.limb[limbs_ - 1 - i];
#pragma GCC unroll 6
      for (unsigned shift = 1; shift < limb_bits; shift *= 2) {
        const Limb mask = ~Limb{0} / ((Limb{1} << shift) + 1);
        limb = (limb >> shift & mask) | (limb & mask) << shift;
      }
      mirror.limb[i] = limb;
    }
    return mirror;
  }

  std::size_t limbs_;
  std::size_t count_ = 0;
  std::array<Term, 32> terms_{};  // a modulus that needs more fails to compile
};

}  // namespace meshcrypt
