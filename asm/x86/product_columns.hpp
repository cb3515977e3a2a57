// A sum of products on any x86-64 CPU, by product scanning.
#pragma once

#include <utility>

#include "asm/base/product_sums.hpp"

namespace meshcrypt::x86 {

// The sum of one column of products, in three limbs.
class Column {
 public:
  [[gnu::always_inline]] void add_product(Limb a, const Limb& b) {
    asm("mulq %[b]\n"
        "add %%rax, %[low]\n"
        "adc %%rdx, %[middle]\n"
        "adc $0, %[high]"
        : [low] "+r"(low_), [middle] "+r"(middle_), [high] "+r"(high_), "+a"(a)
        : [b] "m"(b)
        : "rdx", "cc");
  }

  [[nodiscard]] Limb low() const { return low_; }

  // Moves on to the next column, and returns the limb that is finished.
  Limb shift() { return std::exchange(low_, std::exchange(middle_, std::exchange(high_, 0))); }

 private:
  Limb low_ = 0;
  Limb middle_ = 0;
  Limb high_ = 0;
};

struct Columns {
  template <class P, std::size_t Terms>
  [[gnu::always_inline]] static fp::Unreduced<P> sum(const fp::Sum<P, Terms>& terms) {
    static constexpr auto p = P::value.limb;
    constexpr std::size_t n = p.size();
    std::array<Limb, n> quotient;
    fp::Unreduced<P> out;
    Column column;
#pragma GCC unroll 16
    for (std::size_t k = 0; k < 2 * n; ++k) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < n; ++i) {
        if (i > k || k - i >= n) continue;
#pragma GCC unroll 3
        for (const auto& [a, b] : terms) column.add_product(a.limb[i], b.limb[k - i]);
        if (i == k) quotient[i] = column.low() * P::minus_inverse;
        column.add_product(quotient[i], p[k - i]);
      }
      const Limb finished = column.shift();
      if (k >= n) out.low.limb[k - n] = finished;
    }
    out.top = column.low();
    return out;
  }
};

}  // namespace meshcrypt::x86
