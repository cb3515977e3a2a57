// GF(p) in plain C++.
#pragma once

#include "asm/base/gfp_kernel.hpp"
#include "asm/base/modular.hpp"

namespace meshcrypt::portable {

template <std::size_t N>
class Gfp {
  using Element = gfp::Element;
  using Kernel = gfp::Kernel;

  static Uint<N> in(const Element& a) { return a.resized<N>(); }
  static void put(Element& out, const Uint<N>& value) { std::ranges::copy(value.limb, out.limb.begin()); }

  static void multiply(const Kernel& field, Element& out, const Element& a, const Element& b) {
    put(out, modular::product(in(a), in(b), in(field.p), field.minus_inverse));
  }
  static void square(const Kernel& field, Element& out, const Element& a) { multiply(field, out, a, a); }
  static void add(const Kernel& field, Element& out, const Element& a, const Element& b) {
    put(out, modular::sum(in(a), in(b), in(field.p)));
  }
  static void subtract(const Kernel& field, Element& out, const Element& a, const Element& b) {
    put(out, modular::difference(in(a), in(b), in(field.p)));
  }
  static void three_halves(const Kernel& field, Element& out, const Element& a) {
    put(out, modular::sum(in(a), modular::half(in(a), in(field.p)), in(field.p)));
  }

 public:
  static constexpr gfp::Routines routines{multiply, square, add, subtract, three_halves};
};

inline void fit_routines(gfp::Kernel& kernel) {
  kernel.routines = for_size(kernel, []<std::size_t Bytes> { return Gfp<Bytes / sizeof(Limb)>::routines; });
}

}  // namespace meshcrypt::portable
