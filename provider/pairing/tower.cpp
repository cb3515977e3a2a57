#include "provider/pairing/tower.hpp"

#include "provider/pairing/formula.hpp"

namespace meshcrypt::pairing {
namespace {

using Wide6 = std::array<Wide, 3>;

// GF(p^6), where T is Fp2 or Wide. A result may take the place of the first operand.
class Sextic {
 public:
  explicit Sextic(const QuadraticField& field) : f_(field) {}

  void add(Fp6& out, const Fp6& a, const Fp6& b) const {
    for (std::size_t i = 0; i < 3; ++i) f_.add(out[i], a[i], b[i]);
  }

  template <class T>
  void subtract(std::array<T, 3>& out, const std::array<T, 3>& a, const std::array<T, 3>& b) const {
    for (std::size_t i = 0; i < 3; ++i) f_.subtract(out[i], a[i], b[i]);
  }

  // a + b v
  template <class T>
  void add_times_v(std::array<T, 3>& out, const std::array<T, 3>& a, const std::array<T, 3>& b) const {
    T wrapped;
    f_.times_xi(wrapped, b[2]);
    f_.add(out[0], a[0], wrapped);
    f_.add(out[1], a[1], b[0]);
    f_.add(out[2], a[2], b[1]);
  }

  void reduce(Fp6& out, const Wide6& a) const {
    for (std::size_t i = 0; i < 3; ++i) f_.reduce(out[i], a[i]);
  }

  void multiply(Wide6& out, const Fp6& a, const Fp6& b) const {
    Wide6 own;
    for (std::size_t i = 0; i < 3; ++i) f_.multiply(own[i], a[i], b[i]);
    cross(out[1], a[1], a[2], b[1], b[2], own[1], own[2]);
    f_.times_xi(out[0], out[1]);
    f_.add(out[0], out[0], own[0]);
    cross(out[1], a[0], a[1], b[0], b[1], own[0], own[1]);
    f_.times_xi(out[2], own[2]);
    f_.add(out[1], out[1], out[2]);
    cross(out[2], a[0], a[2], b[0], b[2], own[0], own[2]);
    f_.add(out[2], out[2], own[1]);
  }

  // By b0 + b1 v.
  void multiply(Wide6& out, const Fp6& a, const Fp2& b0, const Fp2& b1) const {
    f_.multiply(out[0], a[0], b0);
    f_.multiply(out[2], a[1], b1);
    cross(out[1], a[0], a[1], b0, b1, out[0], out[2]);
    Fp2 wrapped;
    Wide term;
    f_.times_xi(wrapped, a[2]);
    f_.multiply(term, wrapped, b1);
    f_.add(out[0], out[0], term);
    f_.multiply(term, a[2], b0);
    f_.add(out[2], out[2], term);
  }

  template <class... Factor>
  void multiply(Fp6& out, const Fp6& a, const Factor&... b) const {
    Wide6 product;
    multiply(product, a, b...);
    reduce(out, product);
  }

  // The adjugate of a's matrix, over its determinant.
  void invert(Fp6& x) const {
    const Value a{f_, x[0]}, b{f_, x[1]}, c{f_, x[2]};
    const Value first = a * a - (b * c).times_xi();
    const Value second = (c * c).times_xi() - a * b;
    const Value third = b * b - a * c;
    const Value factor{f_, f_.inverse((a * first + (c * second + b * third).times_xi()).element)};
    x = {(first * factor).element, (second * factor).element, (third * factor).element};
  }

  // A product in GF(p^12), from those of its halves and that of their sums.
  void join(Fp12& out, Wide6& low, const Wide6& high, Wide6& mixed) const {
    subtract(mixed, mixed, low);
    subtract(mixed, mixed, high);
    add_times_v(low, low, high);
    reduce(out[0], low);
    reduce(out[1], mixed);
  }

 private:
  // a0 b1 + a1 b0, given a0 b0 and a1 b1.
  void cross(Wide& out, const Fp2& a0, const Fp2& a1, const Fp2& b0, const Fp2& b1, const Wide& first,
             const Wide& second) const {
    Fp2 a, b;
    f_.add(a, a0, a1);
    f_.add(b, b0, b1);
    f_.multiply(out, a, b);
    f_.subtract(out, out, first);
    f_.subtract(out, out, second);
  }

  const QuadraticField& f_;
};

}  // namespace

Tower::Tower(const QuadraticField& quadratic)
    : field(quadratic),
      third(field.base.inverse_vartime(constant(field.base, {"3"}))),
      frobenius_factors_{quadratic.one(), constant(quadratic, frobenius_factor)} {
  auto& factors = frobenius_factors_;
  for (std::size_t i = 2; i < factors.size(); ++i) field.multiply(factors[i], factors[i - 1], factors[1]);
}

ct::Mask Tower::is_one(const Fp12& x) const {
  const Fp12 unit = one();
  const auto bytes = [](const Fp12& y) { return Bytes{reinterpret_cast<const std::uint8_t*>(&y), sizeof y}; };
  return ct::equal(bytes(x), bytes(unit));
}

void Tower::multiply(Fp12& x, const Fp12& y) const {
  const Sextic s{field};
  Wide6 low, high, mixed;
  Fp6 sum;
  s.multiply(low, x[0], y[0]);
  s.multiply(high, x[1], y[1]);
  s.add(sum, y[0], y[1]);
  s.add(x[0], x[0], x[1]);
  s.multiply(mixed, x[0], sum);
  s.join(x, low, high, mixed);
}

// a^2 + b^2 v is (a + b)(a + b v) - (a b + a b v).
void Tower::square(Fp12& x) const {
  const Sextic s{field};
  auto& [a, b] = x;
  Fp6 ab, other;
  s.multiply(ab, a, b);
  s.add_times_v(other, a, b);
  s.add(a, a, b);
  s.multiply(a, a, other);
  s.add_times_v(other, ab, ab);
  s.subtract(a, a, other);
  s.add(b, ab, ab);
}

// The conjugate over the norm.
void Tower::invert(Fp12& x) const {
  const Sextic s{field};
  Fp12 norm = x;
  conjugate(x);
  multiply(norm, x);
  s.invert(norm[0]);
  for (Fp6& half : x) s.multiply(half, half, norm[0]);
}

void Tower::multiply_by_line(Fp12& x, const Fp2& a, const Fp2& b, const Fp2& c) const {
  const Sextic s{field};
  Wide6 low, high, mixed;
  Fp2 factor;
  s.multiply(low, x[0], a, b);
  field.times_xi(factor, x[1][2]);
  field.multiply(high[0], factor, c);
  field.multiply(high[1], x[1][0], c);
  field.multiply(high[2], x[1][1], c);
  field.add(factor, b, c);
  s.add(x[0], x[0], x[1]);
  s.multiply(mixed, x[0], a, factor);
  s.join(x, low, high, mixed);
}

// With l = a + b v, the halves become l x0 + v^2 x1 and l x1 + v x0.
void Tower::multiply_by_line(Fp12& x, const Fp2& a, const Fp2& b) const {
  const Sextic s{field};
  Fp6 low, high;
  s.multiply(low, x[0], a, b);
  s.multiply(high, x[1], a, b);
  Fp2 wrapped;
  for (std::size_t i = 0; i < 2; ++i) {
    field.times_xi(wrapped, x[1][i + 1]);
    field.add(low[i], low[i], wrapped);
  }
  field.add(low[2], low[2], x[1][0]);
  s.add_times_v(x[1], high, x[0]);
  x[0] = low;
}

void Tower::frobenius(Fp12& x) const {
  for (std::size_t power = 0; power < frobenius_factors_.size(); ++power) {
    Fp2& coefficient = x[power % 2][power / 2];
    field.conjugate(coefficient);
    if (power > 0) field.multiply(coefficient, coefficient, frobenius_factors_[power]);
  }
}

void Tower::conjugate(Fp12& x) const {
  for (Fp2& coefficient : x[1]) field.negate(coefficient, coefficient);
}

void Tower::encode(const Fp12& x, std::span<std::uint8_t, sizeof(Fp12)> out) const {
  for (std::size_t i = 0; i < 12; ++i) {
    number_of(field.base, x[i / 6][i / 2 % 3][i % 2]).to_bytes(out.subspan(i * Fp::bytes, Fp::bytes));
  }
}

}  // namespace meshcrypt::pairing
