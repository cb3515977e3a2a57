// The SECG binary curves y^2 + xy = x^3 + a x^2 + b, and their fields.
#pragma once

#include <array>
#include <string_view>

#include "asm/reduction.hpp"
#include "provider/math/uint.hpp"

namespace meshcrypt::ecdsa {

inline constexpr std::array<gf2x::Modulus, 9> all_fields{{
    {113, {9}},
    {131, {8, 3, 2}},
    {163, {7, 6, 3}},
    {193, {15}},
    {233, {74}},
    {239, {158}},
    {283, {12, 7, 5}},
    {409, {87}},
    {571, {10, 5, 2}},
}};

// Returns make.operator()<M>() for the field of that degree.
template <class Result, class Make>
Result for_field(int degree, Make make) {
  Result result{};
  gf2x::unrolled<all_fields.size()>([&]<int I>() {
    if (all_fields[I].degree == degree) result = make.template operator()<all_fields[I]>();
  });
  return result;
}

// Between the layers, scalars and coordinates have one size that fits every curve.
inline constexpr std::size_t max_bits = 576;
inline constexpr std::size_t max_bytes = max_bits / 8;
using Scalar = Uint<limbs_for(max_bits)>;
using Coordinate = Uint<limbs_for(max_bits)>;

struct AffinePoint {
  Coordinate x, y;
};

struct CurveParameters {
  const char* name;
  const char* nist_name;  // may be empty
  std::uint8_t arc;       // the curve's OID is 1.3.132.0.arc
  std::string_view seed;  // hex; empty unless the curve was drawn from one
  int degree;
  unsigned cofactor;                   // 4 where a is 0, else 2
  std::string_view a, b, x, y, order;  // hex; (x, y) is the generator

  [[nodiscard]] constexpr bool is_koblitz() const { return b == "1"; }

  [[nodiscard]] constexpr const gf2x::Modulus& modulus() const {
    return *std::ranges::find(all_fields, degree, &gf2x::Modulus::degree);
  }

  // On a Koblitz curve the Frobenius map tau satisfies tau^2 = mu tau - 2.
  [[nodiscard]] constexpr int mu() const { return a == "1" ? 1 : -1; }
};

inline constexpr std::size_t curve_count = 18;
extern const std::array<CurveParameters, curve_count> all_curves;

// By SECG or NIST name, in any letter case. Null for any other curve.
const CurveParameters* find_curve(const char* name);

}  // namespace meshcrypt::ecdsa
