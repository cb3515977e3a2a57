// GF(p^2) from the routines of GF(p), with each product reduced at once. A Wide is its first member.
#pragma once

#include "asm/base/fp2_kernel.hpp"

namespace meshcrypt::fp2::eager {

inline void add(const Kernel& field, Element& out, const Element& a, const Element& b) {
  field.routines.add(field, out[0], a[0], b[0]);
  field.routines.add(field, out[1], a[1], b[1]);
}

inline void subtract(const Kernel& field, Element& out, const Element& a, const Element& b) {
  field.routines.subtract(field, out[0], a[0], b[0]);
  field.routines.subtract(field, out[1], a[1], b[1]);
}

inline void times_xi(const Kernel& field, Element& out, const Element& a) {
  field.routines.subtract(field, out[0], a[0], a[1]);
  field.routines.add(field, out[1], a[0], a[1]);
}

inline void multiply(const Kernel& field, Element& out, const Element& a, const Element& b) {
  const gfp::Routines& f = field.routines;
  gfp::Element mixed, real, imaginary;
  f.add(field, mixed, a[0], a[1]);
  f.add(field, real, b[0], b[1]);
  f.multiply(field, mixed, mixed, real);
  f.multiply(field, real, a[0], b[0]);
  f.multiply(field, imaginary, a[1], b[1]);
  f.subtract(field, out[0], real, imaginary);
  f.subtract(field, mixed, mixed, real);
  f.subtract(field, out[1], mixed, imaginary);
}

inline void square(const Kernel& field, Element& out, const Element& a) {
  const gfp::Routines& f = field.routines;
  Element factors;
  times_xi(field, factors, a);
  f.multiply(field, out[1], a[0], a[1]);
  f.add(field, out[1], out[1], out[1]);
  f.multiply(field, out[0], factors[0], factors[1]);
}

template <auto Multiply = multiply, auto Square = square>
constexpr Routines routines{
    .narrow = {add, subtract, times_xi, Multiply, Square},
    .wide = {[](const Kernel& f, Wide& out, const Wide& a, const Wide& b) { add(f, out.first, a.first, b.first); },
             [](const Kernel& f, Wide& out, const Wide& a, const Wide& b) { subtract(f, out.first, a.first, b.first); },
             [](const Kernel& f, Wide& out, const Wide& a) { times_xi(f, out.first, a.first); },
             [](const Kernel& f, Wide& out, const Element& a, const Element& b) { Multiply(f, out.first, a, b); },
             [](const Kernel& f, Wide& out, const Element& a) { Square(f, out.first, a); }},
    .reduce = [](const Kernel& /*field*/, Element& out, const Wide& a) { out = a.first; },
};

}  // namespace meshcrypt::fp2::eager
