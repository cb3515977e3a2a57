// Every digit is odd, so no entry is infinity, and the two sides of an addition differ as integers, also in sign. They
// can be equal or opposite as points only once the sum has grown to the size of n, which is at the last digit. So only
// that one takes the law for any points.
#include "provider/ec/prime/multiply.hpp"
#include "provider/ec/prime/table.hpp"
#include "provider/ec/prime/windows.hpp"

namespace meshcrypt::ec::prime {
namespace {

// An even k is taken as -(n - k).
OddDigits whole_digits(const Scalars& scalars, const Scalar& k, int width) {
  const auto even = ~ct::Mask::from_bit(k.limb[0]);
  return {scalars.negated_if(even, k), even, width, ceil_div(scalars.bits(), width)};
}

// With a row for each digit, and no doubling.
Point by_comb(const Law& law, const Table& table, const OddDigits& digits) {
  NormalPoint entry{};
  table.look_up(entry, 0, digits[0]);
  Point sum = law.lift(entry);
  for (std::size_t i = 1; i < digits.count; ++i) {
    table.look_up(entry, i, digits[i]);
    i + 1 < digits.count ? law.add_distinct(sum, entry) : law.add(sum, entry);
  }
  return sum;
}

}  // namespace

// For a split scalar, "the size of n" is that of the shortest pair that kills the points, which is over sqrt(n/3).
Point secret_multiple(const Model& curve, const Scalar& k, const Point& p) {
  const Law& law = curve.law;
  std::array<FreshRow<window_size>, 2> rows;
  Table::fill(law, p, window_size, 0, std::span{rows[0].limbs}.first(Table::limbs_in(law, window_size)));
  const std::array tables{Table{law, rows[0].limbs.data(), window_size}, Table{law, rows[1].limbs.data(), window_size}};
  const auto look_up = [&](NormalPoint& out, std::size_t part, int digit) { tables[part].look_up(out, 0, digit); };
  if (!curve.splitter) return by_windows(law, look_up, std::array{whole_digits(curve.scalars, k, window_width)});

  tables[0].map(curve.beta, rows[1].limbs.data());
  const auto [k0, k1] = curve.splitter->split(k);
  const std::size_t count = ceil_div(curve.splitter->bits(), window_width);
  return by_windows(law, look_up,
                    std::array{OddDigits{k0.size, k0.negative, window_width, count},
                               OddDigits{k1.size, k1.negative, window_width, count}});
}

Point secret_multiple(const Model& curve, const Scalar& k, const BasePoint& p) {
  const Law& law = curve.law;
  const int width = curve.scalars.bits() <= 256 ? 6 : 5;  // the widest that stays under 170 KiB
  const std::size_t row_size = std::size_t{1} << (width - 1);
  const std::size_t entries = ceil_div(curve.scalars.bits(), width) * row_size;
  const Limb* comb = p.comb.use<Limb>(Table::limbs_in(law, entries), [&](std::span<Limb> limbs) {
    Table::fill(law, law.lift(curve.from_affine(p.point)), row_size, width, limbs);
    return true;
  });
  if (comb == nullptr) return secret_multiple(curve, k, law.lift(curve.from_affine(p.point)));
  return by_comb(law, {law, comb, row_size}, whole_digits(curve.scalars, k, width));
}

}  // namespace meshcrypt::ec::prime
