#include "provider/ec/prime/field.hpp"

#include "asm/base/modular.hpp"

namespace meshcrypt::ec::prime {

Field::Field(std::unique_ptr<Scalars> residues, gfp::Fit* fit)
    : kernel_{raw(residues->order()), modular::minus_inverse_of(residues->order().limb[0])},
      residues_(std::move(residues)) {
  const std::size_t bits = residues_->bits();
  kernel_.limbs = limbs_for(bits <= 192 ? 192 : bits <= 256 ? 256 : 384);
  fit(kernel_);

  // Each product with the number 1 divides by R.
  const auto unit = Element::from_limb(1);
  r_squared_ = raw(residues_->divide_vartime(Scalar::from_limb(1), raw(product(product(unit, unit), unit))));
  one_ = product(r_squared_, unit);
}

Coordinate Field::raw(const Element& a) const {
  Coordinate x{};
  std::memcpy(&x, &a, kernel_.bytes());
  return x;
}

Element Field::sum(const Element& a, const Element& b) const {
  Element result{};
  add(result, a, b);
  return result;
}

Element Field::difference(const Element& a, const Element& b) const {
  Element result{};
  subtract(result, a, b);
  return result;
}

Element Field::product(const Element& a, const Element& b) const {
  Element result{};
  multiply(result, a, b);
  return result;
}

Element Field::inverse(const Element& a) const { return raw(residues_->divide(raw(r_squared_), raw(a))); }

Element Field::inverse_vartime(const Element& a) const {
  return raw(residues_->divide_vartime(raw(r_squared_), raw(a)));
}

// Four bits at a time.
Element Field::power_vartime(const Element& a, const Coordinate& exponent) const {
  std::array<Element, 16> powers{one_};
  for (std::size_t i = 1; i < powers.size(); ++i) multiply(powers[i], powers[i - 1], a);
  Element result = one_;
  for (std::size_t digit = ceil_div(exponent.bit_length_vartime(), 4); digit-- > 0;) {
    for (int i = 0; i < 4; ++i) square(result, result);
    if (const Limb bits = exponent.limb_at(4 * digit) % 16; bits != 0) multiply(result, result, powers[bits]);
  }
  return result;
}

// Cipolla's method does not mind how often 2 divides p - 1. If d = t^2 - a is no square, then t + sqrt(d) has the norm
// a, and its power (p + 1)/2 is a root of that. Each t has an even chance.
Element Field::cipolla_vartime(const Element& a) const {
  const Coordinate half = p() >> 1;
  Element t{};
  Element d = difference(zero, a);
  while (equal_vartime(power_vartime(d, half), one_)) {
    add(t, t, one_);
    d = difference(product(t, t), a);
  }
  if (is_zero_vartime(d)) return t;

  const Coordinate exponent = half + Coordinate::from_limb(1);
  Element x = one_;  // x + y sqrt(d)
  Element y{};
  for (std::size_t i = exponent.bit_length_vartime(); i-- > 0;) {
    const Element xy = product(x, y);
    x = sum(product(x, x), product(d, product(y, y)));
    y = sum(xy, xy);
    if (exponent.bit(i) == 0) continue;
    const Element dy = product(d, y);
    y = sum(x, product(y, t));
    x = sum(product(x, t), dy);
  }
  return x;
}

std::optional<Element> Field::square_root_vartime(const Element& a) const {
  const Element root = p().bit(1) != 0 ? power_vartime(a, (p() >> 2) + Coordinate::from_limb(1)) : cipolla_vartime(a);
  return equal_vartime(product(root, root), a) ? std::optional{root} : std::nullopt;
}

}  // namespace meshcrypt::ec::prime
