// Tables of a public point's odd multiples: making them, and reading them by secret digits.
#pragma once

#include <span>

#include "asm/base/scan.hpp"
#include "provider/ec/binary/point.hpp"
#include "provider/ec/binary/tau.hpp"
#include "provider/ec/digits.hpp"

namespace meshcrypt::ec::binary {

// A point with no gap between its coordinates, since a secret digit reads every byte of a row.
template <class F>
struct TableEntry {
  static constexpr int offset = gf2x::round_up(F::bound, F::Unit::bits > F::Unit::lane_bits ? 8 : F::Unit::bits);
  using Packed = gf2x::Poly<typename F::Unit, offset + F::bound>;

  Packed packed;

  [[gnu::flatten]] static TableEntry from(const NormalPoint<F>& p) {
    return {p.x.poly ^ gf2x::shifted<offset>(p.l.poly)};
  }

  [[nodiscard, gnu::flatten]] NormalPoint<F> point() const {
    return {{gf2x::bounded<F::bound>(gf2x::low<offset>(packed))}, {gf2x::shifted<-offset>(packed)}};
  }
};

// Reads every entry of a row and keeps one.
template <class F, std::size_t Size>
TableEntry<F> scan(std::span<const TableEntry<F>, Size> row, std::uint32_t wanted) {
  TableEntry<F> found;
  meshcrypt::scan<typename F::Unit>(found.packed.unit, row.data(), Size, wanted);
  return found;
}

// The same in double-width registers: it keeps a pair of entries, and then one of the two.
template <class F, std::size_t Size>
  requires F::has_pairs
TableEntry<F> scan(std::span<const TableEntry<F>, Size> row, std::uint32_t wanted) {
  using Wide = typename F::Kernels::PairUnit;
  constexpr int size = TableEntry<F>::Packed::size;
  typename Wide::Type pair[size];
  meshcrypt::scan<Wide>(pair, row.data(), Size / 2, wanted / 2);
  const auto second = F::Unit::splat_mask(ct::Mask::from_bit(wanted));
  TableEntry<F> found;
  gf2x::unrolled<size>([&]<int I>() {
    found.packed.unit[I] = (Wide::template half<I % 2>(pair[I / 2]) & ~second) |
                           (Wide::template half<(I + size) % 2>(pair[(I + size) / 2]) & second);
  });
  return found;
}

// A row holds the multiples for the digits 1, 3, 5, ..., and its size is even.
template <class F, std::size_t Size>
[[gnu::noinline, gnu::flatten]] NormalPoint<F> look_up(std::span<const TableEntry<F>, Size> row, int digit) {
  return scan(row, index_of(digit)).point().negated_if(is_negative(digit));
}

// Normalises finite points with one inversion (Montgomery's trick). `out` holds the running products meanwhile.
template <class F>
[[gnu::noinline]] void normalise(std::span<const Point<F>> points, std::span<TableEntry<F>> out) {
  F product = points[0].z;
  for (std::size_t i = 1; i < points.size(); ++i) {
    out[i] = TableEntry<F>::from({product, F{}});
    product = product * points[i].z;
  }
  F inverse = product.inverse();
  for (std::size_t i = points.size() - 1; i > 0; --i) {
    const auto [inverse_z, rest] = F::products(inverse, out[i].point().x, inverse, points[i].z);
    out[i] = TableEntry<F>::from(points[i].normalised(inverse_z));
    inverse = rest;
  }
  out[0] = TableEntry<F>::from(points[0].normalised(inverse));
}

// P, 3P, 5P, ...
template <class F>
[[gnu::noinline]] void odd_multiples(const Point<F>& p, const Equation<F>& curve, std::span<Point<F>> out) {
  Point<F> doubled = p;
  doubled.twice(curve);
  out[0] = p;
  for (std::size_t i = 1; i < out.size(); ++i) {
    out[i] = out[i - 1];
    out[i].add(doubled, curve);
  }
}

// alpha_u P for each digit, at one addition apiece.
template <class F>
[[gnu::noinline]] void tau_multiples(const NormalPoint<F>& p, const TauDigits& digits, const Equation<F>& curve,
                                     std::span<Point<F>> out) {
  out[0] = Point<F>::from(p);
  for (const TauDigits::Step& step : std::span{digits.steps}.first(out.size() - 1)) {
    Point<F>& sum = out[step.target] = step.negate_source ? out[step.source].negated() : out[step.source];
    sum.frobenius(step.shift);
    sum.add(p.negated_if(ct::Mask::from_bit(step.negate_one)), curve);
  }
}

}  // namespace meshcrypt::ec::binary
