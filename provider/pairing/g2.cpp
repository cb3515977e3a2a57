#include "provider/pairing/g2.hpp"

#include "provider/ec/prime/windows.hpp"

namespace meshcrypt::pairing {
namespace {

// n 2^position, for a position that is a multiple of 64.
constexpr Uint<limbs_for(256)> shifted_up(std::uint64_t n, std::size_t position) {
  Uint<limbs_for(256)> x{};
  for (std::size_t at = 0; at < 64; at += limb_bits) x.limb[(position + at) / limb_bits] = static_cast<Limb>(n >> at);
  return x;
}

}  // namespace

G2::G2(const Law& twist, const Roots& roots, const ec::Scalars& scalars)
    : Group(twist, roots, g2_parameters),
      scalars_(scalars),
      frobenius_factor_(constant(twist.field, frobenius_factor)),
      factors_{{{twist.field.one(), twist.field.one()}}},
      over_minus_z_(shifted_up(1, 192), shifted_up(minus_z, 192)) {
  for (std::size_t i = 1; i < factors_.size(); ++i) factors_[i] = normal(negated(psi(law.lift(factors_[i - 1]))));
}

G2::Point G2::psi(Point p) const {
  for (Fp2* coordinate : {&p.x, &p.y, &p.z}) law.field.conjugate(*coordinate);
  law.field.multiply(p.z, p.z, frobenius_factor_);
  return p;
}

// Nowhere else on the twist does psi multiply by z (Scott, 2021).
G2::Point G2::excess(const Point& p) const {
  Point sum = times_minus_z(p);
  add(sum, psi(p));
  return sum;
}

// Times (z - 1)(z + psi) - 1 + 2 psi^2 (Budroni and Pintore, 2017), which is the RFC's h_eff.
G2::Point G2::clear_cofactor(const Point& p) const {
  Point first = times_minus_z(p);
  add(first, negated(psi(p)));
  Point sum = times_minus_z(first);
  add(sum, first);
  add(sum, negated(p));
  Point last = psi(psi(p));
  law.twice(last);
  add(sum, last);
  return sum;
}

// Four odd digits in base -z, each below 2^65 in size. An even k is taken as -(r - k). Each quotient is rounded to an
// odd number, and as z is even, that leaves an odd remainder.
std::array<ec::OddDigits, 4> G2::split(const Scalar& k) const {
  using Number = Uint<limbs>;
  const auto even = ~ct::Mask::from_bit(k.limb[0]);
  const auto digit = [&](const Number& x) {
    const auto negative = ct::Mask::from_bit(x.bit(Number::bits - 1));
    return ec::OddDigits{select(negative, Number{} - x, x).resized<Scalar::bits / limb_bits>(), negative ^ even,
                         ec::prime::window_width, ceil_div(65, ec::prime::window_width)};
  };
  Number rest = scalars_.negated_if(even, k).resized<limbs>();
  const auto next = [&] {
    Number quotient = over_minus_z_.times(rest);
    quotient.limb[0] |= 1;
    const Number remainder = rest - meshcrypt::multiply<limbs>(quotient, shifted_up(minus_z, 0));
    rest = quotient;
    return digit(remainder);
  };
  return {next(), next(), next(), digit(rest)};
}

// Galbraith, Lin and Scott's method. Before the last digit the four partial sums are below -z/2 in size, so as numbers
// in base -z they are below r, and the two sides of an addition can be equal or opposite only digit by digit. That
// cannot be, since the sum's own part is even and the entry's is odd.
G2::Point G2::multiply(const Scalar& k, const Point& p) const {
  using ec::prime::window_size;
  const QuadraticField& f = law.field;
  alignas(cache_line) std::array<Fp2, window_size> xs, ys;
  ec::prime::odd_multiples<window_size>(
      law, p, window_size, [&](std::size_t i, NormalPoint& entry) { entry = {xs[i], ys[i]}; },
      [&](std::size_t i, const NormalPoint& entry) { xs[i] = entry.x, ys[i] = entry.y; });

  const auto look_up = [&](NormalPoint& out, std::size_t part, int digit) {
    const auto read = [&](Fp2& coordinate, const std::array<Fp2, window_size>& row, const Fp2& factor) {
      f.base.kernel().scan(coordinate[0], coordinate[1], row[0][0].limb.data(), window_size, ec::index_of(digit));
      if (part % 2 != 0) f.conjugate(coordinate);
      if (part > 0) f.multiply(coordinate, coordinate, factor);
    };
    read(out.x, xs, factors_[part].x);
    read(out.y, ys, factors_[part].y);
    law.negate_if(ec::is_negative(digit), out.y);
  };
  return ec::prime::by_windows(law, look_up, split(k));
}

}  // namespace meshcrypt::pairing
