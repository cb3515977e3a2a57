// What a back end gives GF(p^2) = GF(p)[u]/(u^2 + 1), for the p of BLS12-381, all in constant time. Each part is an
// element of a gfp::Kernel, which the routines take their constants from.
#pragma once

#include "asm/base/gfp_kernel.hpp"

namespace meshcrypt::fp2 {

using gfp::Kernel;

// The constant part, and that of u.
using Element = std::array<gfp::Element, 2>;

// A product that may still await its reduction, so that a sum of several needs only one. Its form is the routines' own.
struct Wide {
  Element first, second;
};

// The functions that give a T. A result may take the place of an operand, except in times_xi.
template <class T>
struct Giving {
  void (*add)(const Kernel& field, T& out, const T& a, const T& b);
  void (*subtract)(const Kernel& field, T& out, const T& a, const T& b);
  void (*times_xi)(const Kernel& field, T& out, const T& a);  // by 1 + u
  void (*multiply)(const Kernel& field, T& out, const Element& a, const Element& b);
  void (*square)(const Kernel& field, T& out, const Element& a);
};

// The assembly knows the order of the members.
struct Routines {
  Giving<Element> narrow;
  Giving<Wide> wide;
  void (*reduce)(const Kernel& field, Element& out, const Wide& a);
};

// asm/x86/fp2_adx.S and asm/arm/fp2_aarch64.S both define it.
extern "C" const Routines meshcrypt_fp2_words;

}  // namespace meshcrypt::fp2
