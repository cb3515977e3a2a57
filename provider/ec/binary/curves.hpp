// The binary curves y^2 + xy = x^3 + a x^2 + b, and their fields. The cofactor is 4 where a is 0, and else 2.
#pragma once

#include "asm/base/reduction.hpp"
#include "provider/ec/parameters.hpp"

namespace meshcrypt::ec::binary {

// The widths are those of a scalar's digits. A row of a table holds a multiple for each positive odd digit.
struct TableShapes {
  int comb_width;    // secret scalars, with a table: at most this, and one row for each digit of the scalar
  int fresh_width;   // any scalar, at a point that has no table: one row, made each time
  int earned_width;  // public scalars, with a table
  std::size_t earned_rows;
  int generator_width = earned_width;
};

// What the arithmetic is compiled for.
struct FieldPlan {
  gf2x::Modulus modulus;
  TableShapes tables;
  bool has_koblitz_curve = true;
  bool has_other_curve = true;
};

// Each comb is the widest that stays under 170 KiB.
inline constexpr std::array<FieldPlan, 10> all_fields{{
    {{113, {9}}, {6, 5, 8, 8, 9}, false, true},
    {{131, {8, 3, 2}}, {6, 5, 8, 8, 9}, false, true},
    {{163, {7, 6, 3}}, {6, 5, 8, 8, 9}},
    {{193, {15}}, {6, 5, 8, 8, 9}, false, true},
    {{233, {74}}, {6, 5, 8, 8, 9}},
    {{239, {158}}, {6, 5, 8, 8, 9}, true, false},
    {{251, {7, 4, 2}}, {6, 5, 8, 8, 9}, false, true},
    {{283, {12, 7, 5}}, {6, 5, 8, 8, 9}},
    {{409, {87}}, {5, 6, 8, 8}},
    {{571, {10, 5, 2}}, {4, 6, 8, 8}},
}};

constexpr std::size_t index_of_field(int degree) {
  std::size_t i = 0;
  while (all_fields[i].modulus.degree != degree) ++i;
  return i;
}

extern const std::array<CurveParameters, 19> all_curves;

constexpr bool is_koblitz(const CurveParameters& curve) { return curve.b == "1"; }

}  // namespace meshcrypt::ec::binary
