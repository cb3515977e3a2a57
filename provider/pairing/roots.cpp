#include "provider/pairing/roots.hpp"

namespace meshcrypt::pairing {
namespace {

// (p - 3)/4 in windows of five bits that end in a 1, from the top.
struct RootExponent {
  static constexpr std::size_t width = 5;

  struct Step {
    std::uint8_t squarings, odd_power;
  };

  consteval RootExponent() {
    const auto exponent = base_field.modulus >> 2;
    for (std::size_t left = exponent.bit_length_vartime(), done = left; left > 0;) {
      std::size_t low = left - std::min(left, width);
      if (exponent.bit(left - 1) == 0) {
        trailing_zeros = done - --left;
        continue;
      }
      while (exponent.bit(low) == 0) ++low;
      const Limb window = exponent.limb_at(low) % (Limb{1} << (left - low));
      steps[count++] = {static_cast<std::uint8_t>(done - low), static_cast<std::uint8_t>(window / 2)};
      done = left = low;
      trailing_zeros = 0;
    }
  }

  std::array<Step, Fp::bits / width + 1> steps{};
  std::size_t count = 0;
  std::size_t trailing_zeros = 0;
};

// Raises the first element to that power, and with `both` the second.
Fp2 root_power(const Field& f, const Fp2& a, bool both) {
  static constexpr RootExponent exponent;
  const auto multiply = [&](Fp2& out, const Fp2& x, const Fp2& y) {
    both ? f.products(out[0], x[0], y[0], out[1], x[1], y[1]) : f.multiply(out[0], x[0], y[0]);
  };
  const auto square = [&](Fp2& x, std::size_t times) {
    for (; times > 0; --times) both ? f.squares(x[0], x[0], x[1], x[1]) : f.square(x[0], x[0]);
  };
  std::array<Fp2, 1 << (RootExponent::width - 1)> odd_powers{a};
  Fp2 power = a;
  square(power, 1);
  for (std::size_t i = 1; i < odd_powers.size(); ++i) multiply(odd_powers[i], odd_powers[i - 1], power);

  power = odd_powers[exponent.steps[0].odd_power];
  for (std::size_t i = 1; i < exponent.count; ++i) {
    square(power, exponent.steps[i].squarings);
    multiply(power, power, odd_powers[exponent.steps[i].odd_power]);
  }
  square(power, exponent.trailing_zeros);
  return power;
}

}  // namespace

Roots::Roots(const QuadraticField& f) : f_(f), non_square_(constant(f, g2_parameters.map.non_square)) {
  std::array<Rooted<Fp>, 2> values{{{constant(f.base, g1_parameters.map.non_square)}, {f.norm(non_square_)}}};
  find_either_sign(values);
  base_correction_ = values[0].root;
  norm_correction_ = values[1].root;
}

// With t for that power of a, t^2 a is 1 for a square and -1 for any other unit.
void Roots::find_either_sign(std::span<Rooted<Fp>> values) const {
  const Field& f = f_.base;
  const Fp2 powers = root_power(f, {values.front().value, values.back().value}, values.size() == 2);
  for (std::size_t i = 0; i < values.size(); ++i) {
    auto& [value, root, inverse, is_square] = values[i];
    f.square_and_product(inverse, powers[i], root, powers[i], value);
    is_square = equal(f.product(root, root), value);
    inverse = select(is_square, inverse, f.difference({}, inverse));
  }
}

void Roots::find(std::span<Rooted<Fp>> values) const {
  find_either_sign(values);
  for (auto& each : values) each.root = select(each.is_square, each.root, f_.base.product(each.root, base_correction_));
}

// An element a + b u is a square if its norm is. With s for a root of that and d = a + s, the square of d + b u is 2d
// times the element, and either 2d or -2d has a root in GF(p). Where d is zero, -s serves.
void Roots::find(std::span<Rooted<Fp2>> values) const {
  const Field& f = f_.base;
  std::array<Rooted<Fp>, 2> room{};
  const auto real = std::span{room}.first(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) real[i].value = f_.norm(values[i].value);
  find_either_sign(real);

  for (std::size_t i = 0; i < values.size(); ++i) {
    auto& [value, root, inverse, is_square] = values[i];
    is_square = real[i].is_square;
    inverse = f_.inverse_by(real[i].inverse, value);
    f_.multiply(root, value, non_square_);
    f_.assign_if(is_square, root, value);
    const Fp s = select(is_square, real[i].root, f.product(real[i].root, norm_correction_));
    const Fp d = f.sum(root[0], s);
    root[0] = select(d.is_zero(), f.difference(root[0], s), d);
    real[i].value = f.sum(root[0], root[0]);
  }
  find_either_sign(real);

  for (std::size_t i = 0; i < values.size(); ++i) {
    Fp2& root = values[i].root;
    f_.assign_if(~real[i].is_square, root, {f.difference({}, root[1]), root[0]});
    f_.scale(root, root, f.product(real[i].root, real[i].inverse));
  }
}

}  // namespace meshcrypt::pairing
