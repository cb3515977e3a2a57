// Three ways to multiply a public point P of order n by a secret k in (0, n). Each runs the same sequence of field
// operations for every k, and is right for every k.
#pragma once

#include "provider/ec/binary/table.hpp"

namespace meshcrypt::ec::binary {

// With a table and no doubling. An odd scalar is a sum of d_i 2^(width i) with every d_i odd, and row i of the table
// holds the odd multiples of 2^(width i) P.
template <class F, int MaxWidth>
class Comb {
 public:
  // Past the kernel's own limit, scanning a row costs more than the additions that it saves.
  static constexpr int width = std::min(MaxWidth, F::Kernels::max_comb_width);
  static constexpr std::size_t row_size = 1 << (width - 1);

  static std::size_t rows(const Scalars& scalars) { return ceil_div(scalars.bits(), width); }
  static std::size_t size(const Scalars& scalars) { return rows(scalars) * row_size; }

  static bool fill(Point<F> base, const Equation<F>& curve, std::span<TableEntry<F>> table) {
    const auto memory = allocate_array<Point<F>>(table.size());
    if (!memory) return false;
    const std::span points{memory.get(), table.size()};
    for (std::size_t start = 0; start < points.size(); start += row_size) {
      const auto row = points.subspan(start, row_size);
      odd_multiples(base, curve, row);
      base.add(row.back(), curve);
    }
    normalise<F>(points, table);
    return true;
  }

  // An even k is taken as -(n - k).
  static Point<F> multiply(const Scalar& k, const TableEntry<F>* table, const Scalars& scalars,
                           const Equation<F>& curve) {
    const auto even = ~ct::Mask::from_bit(k.limb[0]);
    const OddDigits digits{scalars.negated_if(even, k), even, width, rows(scalars)};
    const auto entry = [&](std::size_t i) {
      const auto found = look_up(std::span<const TableEntry<F>, row_size>{table + i * row_size, row_size}, digits[i]);
      if (F::has_pairs && i + 1 < digits.count) prefetch_row(table + (i + 1) * row_size);
      return found;
    };
    auto sum = Point<F>::from(entry(0));
    for (std::size_t i = 1; i < digits.count; ++i) {
      i == 1 && curve.b_is_one ? sum.add_to_normal(entry(i), curve) : sum.add(entry(i), curve);
    }
    return sum;
  }

 private:
  // Double-width registers scan a row faster than the second cache supplies it.
  static void prefetch_row(const TableEntry<F>* row) {
#pragma GCC unroll 48
    for (std::size_t at = 0; at < row_size * sizeof *row; at += cache_line) {
      __builtin_prefetch(reinterpret_cast<const std::byte*>(row) + at);
    }
  }
};

// On a Koblitz curve, by Horner's rule over the regular tau-adic form.
template <int Width, class F>
Point<F> tau_multiply(const Scalar& k, const NormalPoint<F>& p, const TauRecoder& tau, const Equation<F>& curve) {
  std::array<Point<F>, 1 << (Width - 2)> multiples;
  std::array<TableEntry<F>, multiples.size()> row;
  tau_multiples<F>(p, tau_digits(tau.mu(), Width), curve, multiples);
  normalise<F>(multiples, row);

  std::array<Digit, ceil_div(F::degree, Width - 1) + 1> storage;
  const auto digits = std::span{storage}.first(tau.regular_length(Width));
  tau.regular_form(k, Width, digits);

  auto sum = Point<F>::from(look_up(std::span{std::as_const(row)}, digits.back()));
  for (std::size_t i = digits.size() - 1; i-- > 0;) {
    sum.frobenius(Width - 1);
    sum.add(look_up(std::span{std::as_const(row)}, digits[i]), curve);
  }
  return sum;
}

// On any curve, by the ladder of López and Dahab (1999), at 6M + 4S a bit. It holds x = X/Z of jP and (j + 1)P, and its
// formulas are right when either is infinity, so it starts at j = 0 and does not mind leading zeros.
template <class F>
Point<F> ladder(const Scalar& k, const NormalPoint<F>& p, const F& root_b, const Scalars& scalars) {
  const F& x = p.x;
  F x1 = F::one();
  F z1{};
  F x2 = x;
  F z2 = F::one();
  const auto swap = [&](Limb bit) {
    const auto mask = ct::Mask::from_bit(bit);
    swap_if(mask, x1, x2);
    swap_if(mask, z1, z2);
  };
  for (std::size_t i = scalars.bits(); i-- > 0;) {
    swap(k.bit(i) ^ k.bit(i + 1));
    const auto [s, t] = F::products(x1, z2, x2, z1);
    z2 = s + t;
    F::square_three(x1, z1, z2, 1);
    const auto [doubled_z, bzz] = F::products(x1, z1, root_b, z1);
    const auto [xz, st] = F::products(x, z2, s, t);
    x1 = (x1 + bzz).squared();
    z1 = doubled_z;
    x2 = xz + st;
  }
  swap(k.bit(0));

  // Their formula for y gives lambda = x1/z1 + n/(x z1 z2 x1). It fails only for k = n - 1, where z2 = 0.
  const auto [xz1, xz2] = F::products(x, z1, x, z2);
  const F z1z2 = z1 * z2;
  const F n = (x1 + xz1) * ((x1 + xz1) * (x2 + xz2) + p.l * z1z2) + (p.l + x.squared()) * xz1 * z1z2;
  const F scale = x1 * xz2;
  const auto [result_x, result_z] = F::products(x1, scale, z1, scale);
  Point<F> result{result_x, (result_x + n) * result_x, result_z};
  result.assign_if(z2.is_zero(), Point<F>::from({x, p.l + x}));
  return result;
}

}  // namespace meshcrypt::ec::binary
