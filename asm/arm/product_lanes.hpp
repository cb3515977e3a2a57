// Two sums of products in the two lanes of NEON's 32-bit multiply-accumulate. NEON has no carry flag, so the
// operands are split into 28-bit digits, whose products add up in 64 bits until the end.
#pragma once

#include <arm_neon.h>

#include "asm/base/product_sums.hpp"

namespace meshcrypt::neon {

template <class P>
class LaneArithmetic {
 public:
  [[gnu::noinline]] static void sums(std::span<const fp::Product<P>> first, std::span<const fp::Product<P>> second,
                                     fp::Pair<fp::Unreduced<P>>& out) {
    uint64x2_t columns[2 * digits];
#pragma GCC unroll 38
    for (uint64x2_t& column : columns) column = vdupq_n_u64(0);
    for (std::size_t term = 0; term < first.size(); ++term) {
      uint32x2_t a[digits];
      uint32x2_t b[digits];
      split<0>(first[term].a, second[term].a, a);
      split<digits * digit_bits - Value::bits>(first[term].b, second[term].b,
                                               b);  // as the reduction divides by more than R
      add_all_rows<false>(columns, a, b);
    }
    add_all_rows<true>(columns, reinterpret_cast<const uint32x2_t*>(modulus.data()), nullptr);
    join(columns + digits, out);
  }

 private:
  using Value = fp::Element<P>;
  static constexpr std::size_t digit_bits = 28;
  static constexpr std::uint32_t digit_mask = (1U << digit_bits) - 1;
  static constexpr std::size_t digits = ceil_div(Value::bits + 2, digit_bits);
  static constexpr std::size_t words = Value::bits / 32;
  static_assert(4 * digits < (1U << (64 - 2 * digit_bits)));  // three products and the reduction fit in a column

  // The digits of p, each in both lanes.
  alignas(uint32x2_t) static constexpr auto modulus = [] {
    std::array<std::uint32_t, 2 * digits> lanes{};
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      lanes[i] = P::value.limb_at(i / 2 * digit_bits) & digit_mask;
    }
    return lanes;
  }();

  // The digits of x and y, each times 2^Shift.
  template <std::size_t Shift>
  [[gnu::always_inline]] static void split(const Value& x, const Value& y, uint32x2_t* out) {
    uint32x2_t word[words + 3]{};  // with zeros on either side
#pragma GCC unroll 8
    for (std::size_t i = 0; i < words; i += 2) {
      const auto load = [i](const Value& v) {
        return vreinterpret_u32_u8(vld1_u8(reinterpret_cast<const std::uint8_t*>(&v) + 4 * i));
      };
      const uint32x2x2_t lanes = vzip_u32(load(x), load(y));
      word[i + 1] = lanes.val[0];
      word[i + 2] = lanes.val[1];
    }
#pragma GCC unroll 19
    for (std::size_t i = 0; i < digits; ++i) {
      const std::size_t start = 32 + i * digit_bits - Shift;
      uint32x2_t digit = word[start / 32] >> (start % 32);
      if (start % 32 + digit_bits > 32) digit |= word[start / 32 + 1] << (32 - start % 32);
      out[i] = digit & digit_mask;
    }
  }

  // Adds a * b to the columns, for `Rows` digits of b, so that a column is loaded and stored once for so many products.
  // When reducing, those digits are instead chosen to clear the first columns. Columns go four at a time, which hides
  // the multiplier's latency.
  template <bool Reducing, std::size_t Rows>
  [[gnu::noinline]] static void add_rows(uint64x2_t* __restrict columns, const uint32x2_t* __restrict a,
                                         const uint32x2_t* __restrict b) {
    constexpr std::size_t end = digits + Rows - 1;
    constexpr auto minus_inverse = static_cast<std::uint32_t>(P::minus_inverse);
    uint32x2_t factor[Rows];
    uint32x2_t window[digits];
    uint64x2_t sum[end];
#pragma GCC unroll 7
    for (std::size_t first = 0; first < end; first += 4) {
#pragma GCC unroll 4
      for (std::size_t k = first; k < first + 4; ++k) {
        if (k < digits) window[k] = a[k];
        if (k < end) sum[k] = vld1q_u64(reinterpret_cast<const std::uint64_t*>(columns + k));
      }
#pragma GCC unroll 7
      for (std::size_t row = 0; row < Rows; ++row) {
#pragma GCC unroll 4
        for (std::size_t k = first; k < first + 4; ++k) {
          if (k < row || k - row >= digits) continue;
          if (k == row) factor[row] = Reducing ? vmul_n_u32(vmovn_u64(sum[k]), minus_inverse) & digit_mask : b[row];
          if (Reducing && k == row + 1) sum[k] = vsraq_n_u64(sum[k], sum[row], digit_bits);
          sum[k] = vmlal_u32(sum[k], window[k - row], factor[row]);
          asm volatile("" : "+w"(sum[k]));  // keeps this order
        }
      }
#pragma GCC unroll 4
      for (std::size_t k = first; k < first + 4; ++k) {
        if (k < end && (!Reducing || k >= Rows)) vst1q_u64(reinterpret_cast<std::uint64_t*>(columns + k), sum[k]);
      }
    }
  }

  template <bool Reducing>
  static void add_all_rows(uint64x2_t* columns, const uint32x2_t* a, const uint32x2_t* b) {
    static_assert(digits % 6 == 1);
    add_rows<Reducing, 7>(columns, a, b);
    for (std::size_t row = 7; row < digits; row += 6) add_rows<Reducing, 6>(columns + row, a, Reducing ? b : b + row);
  }

  // Passes the carries up, and packs the digits into words.
  [[gnu::always_inline]] static void join(const uint64x2_t* columns, fp::Pair<fp::Unreduced<P>>& out) {
    uint32x2_t word[words + 2]{};
    uint64x2_t sum{};
#pragma GCC unroll 19
    for (std::size_t i = 0; i < digits; ++i) {
      sum = vsraq_n_u64(columns[i], sum, digit_bits);
      const uint32x2_t digit = vmovn_u64(sum) & digit_mask;
      const std::size_t start = i * digit_bits;
      word[start / 32] |= digit << (start % 32);
      if (start % 32 + digit_bits > 32) word[start / 32 + 1] |= digit >> (32 - start % 32);
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < words; i += 2) {
      const auto store = [i](Value& v, uint32x2_t two) {
        vst1_u8(reinterpret_cast<std::uint8_t*>(&v) + 4 * i, vreinterpret_u8_u32(two));
      };
      const uint32x2x2_t lanes = vzip_u32(word[i], word[i + 1]);
      store(out.first.low, lanes.val[0]);
      store(out.second.low, lanes.val[1]);
    }
    out.first.top = vget_lane_u32(word[words], 0);
    out.second.top = vget_lane_u32(word[words], 1);
  }
};

struct ProductLanes {
  template <class P, std::size_t Terms, class Finish>
  [[gnu::noinline]] static fp::Pair<fp::Element<P>> sums(const fp::Sum<P, Terms>& first,
                                                         const fp::Sum<P, Terms>& second, Finish finish) {
    fp::Pair<fp::Unreduced<P>> out;
    LaneArithmetic<P>::sums(first, second, out);
    return {finish(out.first), finish(out.second)};
  }
};

}  // namespace meshcrypt::neon
