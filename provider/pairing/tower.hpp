// GF(p^6) = GF(p^2)[v]/(v^3 - xi), and GF(p^12) = GF(p^6)[w]/(w^2 - v). Constant-time.
//
// Products are Karatsuba's, and each coefficient is reduced once, at the end (Aranha, Karabina, Longa, Gebotys and
// Lopez, "Faster explicit formulas for computing pairings over ordinary curves", 2011).
#pragma once

#include "provider/pairing/fields.hpp"

namespace meshcrypt::pairing {

// From the constant coefficient up.
using Fp6 = std::array<Fp2, 3>;
using Fp12 = std::array<Fp6, 2>;

// Each function changes its first argument.
class Tower {
 public:
  explicit Tower(const QuadraticField& quadratic);

  [[nodiscard]] Fp12 one() const { return {Fp6{field.one()}}; }
  [[nodiscard]] ct::Mask is_one(const Fp12& x) const;

  void multiply(Fp12& x, const Fp12& y) const;
  void square(Fp12& x) const;
  void invert(Fp12& x) const;

  // By a + b v + c v w in 13 products of GF(p^2), and with 1 for c in 10.
  void multiply_by_line(Fp12& x, const Fp2& a, const Fp2& b, const Fp2& c) const;
  void multiply_by_line(Fp12& x, const Fp2& a, const Fp2& b) const;

  // To the powers p and p^6.
  void frobenius(Fp12& x) const;
  void conjugate(Fp12& x) const;

  // The twelve coefficients in the order of the arrays, each big-endian.
  void encode(const Fp12& x, std::span<std::uint8_t, sizeof(Fp12)> out) const;

  const QuadraticField& field;
  const Fp third;

 private:
  std::array<Fp2, 6> frobenius_factors_;  // for each power of w
};

}  // namespace meshcrypt::pairing
