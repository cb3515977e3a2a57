// What a back end gives the field of a prime curve, all in constant time.
//
// The routines are whole functions, which the group law reaches through pointers. Beside a product such a call costs
// little, and so one copy of the group's code serves every prime and every back end.
#pragma once

#include "asm/base/uint.hpp"

namespace meshcrypt::gfp {

// A field uses the first 24, 32 or 48 bytes, and they hold a number below p.
using Element = Uint<limbs_for(384)>;

struct Kernel;
using Unary = void(const Kernel& field, Element& out, const Element& a);
using Binary = void(const Kernel& field, Element& out, const Element& a, const Element& b);

// A result may take the place of an operand. Products are divided by some constant R of the kernel's choosing.
struct Routines {
  Binary* multiply;
  Unary* square;
  Binary* add;
  Binary* subtract;
  Unary* three_halves;

  // a b - c^2, with one reduction. It may be null.
  void (*product_less_square)(const Kernel& field, Element& out, const Element& a, const Element& b,
                              const Element& c) = nullptr;
};

// The assembly knows where the first three members lie.
struct Kernel {
  Element p;
  Limb minus_inverse;                        // -1/p modulo one limb
  std::array<std::int32_t, 18> constants{};  // for the routines' own use
  std::size_t limbs = 0;

  Routines routines{};

  // Two products, or two squares, for the price of one. Null unless a vector unit does the multiplying.
  void (*products)(const Kernel& field, Element& ab, const Element& a, const Element& b, Element& cd, const Element& c,
                   const Element& d) = nullptr;
  void (*squares)(const Kernel& field, Element& aa, const Element& a, Element& bb, const Element& b) = nullptr;

  // Reads `count` pairs of elements, which lie end to end from a multiple of 32 bytes, and keeps one.
  void (*scan)(Element& x, Element& y, const Limb* row, std::size_t count, std::uint32_t wanted) = nullptr;

  [[nodiscard]] constexpr std::size_t bytes() const { return limbs * sizeof(Limb); }
};

// Fills in the rest of a kernel that has its p, minus_inverse and limbs.
using Fit = void(Kernel& kernel);

// Calls function<Bytes>() for the size of the kernel's elements.
template <class Function>
auto for_size(const Kernel& kernel, Function function) {
  if (kernel.bytes() == 24) return function.template operator()<24>();
  return kernel.bytes() == 32 ? function.template operator()<32>() : function.template operator()<48>();
}

}  // namespace meshcrypt::gfp
