// Three ways to multiply a public point P of order n by a secret k in (0, n). Each runs the same sequence of field
// operations for every k, and is right for every k.
#pragma once

#include "provider/ecdsa/table.hpp"

namespace meshcrypt::ecdsa {

// With a table and no doubling. An odd scalar is a sum of d_i 2^(width i) with every d_i odd, and row i of the table
// holds the odd multiples of 2^(width i) P.
template <class F>
class Comb {
 public:
  // The widest that keeps a table under 170 KiB; past 6, scanning a row costs more than the additions that it saves.
  static constexpr int width = F::degree < 100 ? 3 : F::degree < 400 ? 6 : F::degree < 500 ? 5 : 4;
  static constexpr std::size_t row_size = 1 << (width - 1);

  static std::size_t rows(const Scalars& scalars) { return ceil_div(scalars.bits(), width); }
  static std::size_t size(const Scalars& scalars) { return rows(scalars) * row_size; }

  static bool fill(Point<F> base, const CoefficientA<F>& a, std::span<TableEntry<F>> table) {
    const auto memory = allocate_array<Point<F>>(table.size());
    if (!memory) return false;
    const std::span points{memory.get(), table.size()};
    for (std::size_t start = 0; start < points.size(); start += row_size) {
      const auto row = points.subspan(start, row_size);
      odd_multiples(base, a, row);
      base.add_distinct(row.back());
    }
    normalise<F>(points, table);
    return true;
  }

  // Before row i the sum is an odd multiple of P, smaller than 2^(width i). Adding or subtracting the row's entry
  // leaves it odd and below 2^(width (i + 1)), so it cannot be a multiple of n until the last row.
  static Point<F> multiply(const Scalar& k, const TableEntry<F>* table, const Scalars& scalars,
                           const CoefficientA<F>& a) {
    const auto even = ~ct::Mask::from_bit(k.limb[0]);
    const Scalar odd = select(even, scalars.order() - k, k);
    const std::size_t last = rows(scalars) - 1;
    const auto entry = [&](std::size_t i) {
      const int window = static_cast<int>(odd.limb_at(width * i) & ((2U << width) - 1)) | 1;
      return look_up<F>({table + i * row_size, row_size}, i == last ? window : window - (1 << width));
    };
    auto sum = Point<F>::from(entry(0));
    for (std::size_t i = 1; i < last; ++i) sum.add_distinct(entry(i));
    sum.add(entry(last), a);
    return sum.negated_if(even);
  }
};

// On a Koblitz curve, by Horner's rule over the regular tau-adic form.
//
// An addition is exceptional only if an odd element, the sum or the difference of its operands, is a multiple of delta
// and so has a norm of at least n. The whole form has a norm of about 2n at most, and each digit before the last
// divides that by 2^(width - 1), so only the last addition need be complete.
template <class F>
Point<F> tau_multiply(const Scalar& k, const Point<F>& p, int mu, const Scalars& scalars, const CoefficientA<F>& a) {
  constexpr int width = F::degree < 400 ? 5 : 6;
  std::array<Point<F>, 1 << (width - 2)> multiples;
  std::array<TableEntry<F>, multiples.size()> row;
  tau_multiples<F>(p, tau_digits(mu, width), multiples);
  normalise<F>(multiples, row);

  std::array<Digit, ceil_div(F::degree, width - 1) + 1> storage;
  const auto digits = std::span{storage}.first(scalars.regular_length(width));
  scalars.regular_tau_form(k, width, digits);

  auto sum = Point<F>::from(look_up<F>(row, digits.back()));
  for (std::size_t i = digits.size() - 2; i > 0; --i) {
    sum.frobenius(width - 1);
    sum.add_distinct(look_up<F>(row, digits[i]));
  }
  sum.frobenius(width - 1);
  sum.add(look_up<F>(row, digits[0]), a);
  return sum;
}

// On any curve, by the ladder of López and Dahab (1999), at 6M + 4S a bit. It holds x = X/Z of jP and (j + 1)P, and its
// formulas are right when either is infinity, so it starts at j = 0 and does not mind leading zeros.
template <class F>
Point<F> ladder(const Scalar& k, const AffinePoint& p, const F& root_b, const Scalars& scalars) {
  const F x = F::from_uint(p.x);
  const F y = F::from_uint(p.y);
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
  const F n = (x1 + xz1) * ((x1 + xz1) * (x2 + xz2) + (x.squared() + y) * z1z2) + y * xz1 * z1z2;
  const F scale = x1 * xz2;
  const auto [result_x, result_z] = F::products(x1, scale, z1, scale);
  Point<F> result{result_x, result_x + n, result_z};
  result.assign_if(z2.is_zero(), Point<F>::from(AffinePoint{p.x, to_coordinate(x + y)}));
  return result;
}

}  // namespace meshcrypt::ecdsa
