// GF(p), over any kernel of asm/. An Element is its number times the kernel's R. Constant-time unless stated.
#pragma once

#include <optional>

#include "asm/base/gfp_kernel.hpp"
#include "provider/ec/scalars.hpp"

namespace meshcrypt::ec::prime {

using gfp::Element;

// Each result comes before its operands, and may take the place of one.
class Field {
 public:
  using Element = gfp::Element;

  // `residues` is the arithmetic modulo p.
  Field(std::unique_ptr<Scalars> residues, gfp::Fit* fit);

  [[nodiscard]] const Coordinate& p() const { return residues_->order(); }
  [[nodiscard]] const gfp::Kernel& kernel() const { return kernel_; }
  [[nodiscard]] const Element& one() const { return one_; }

  void add(Element& out, const Element& a, const Element& b) const { kernel_.routines.add(kernel_, out, a, b); }
  void subtract(Element& out, const Element& a, const Element& b) const {
    kernel_.routines.subtract(kernel_, out, a, b);
  }
  void three_halves(Element& out, const Element& a) const { kernel_.routines.three_halves(kernel_, out, a); }
  void multiply(Element& out, const Element& a, const Element& b) const {
    kernel_.routines.multiply(kernel_, out, a, b);
  }
  void square(Element& out, const Element& a) const { kernel_.routines.square(kernel_, out, a); }

  // Two at once. The first result is no operand of the second.
  void products(Element& ab, const Element& a, const Element& b, Element& cd, const Element& c,
                const Element& d) const {
    if (has_lanes()) return kernel_.products(kernel_, ab, a, b, cd, c, d);
    multiply(ab, a, b);
    multiply(cd, c, d);
  }
  void squares(Element& aa, const Element& a, Element& bb, const Element& b) const {
    if (has_lanes()) return kernel_.squares(kernel_, aa, a, bb, b);
    square(aa, a);
    square(bb, b);
  }
  void square_and_product(Element& aa, const Element& a, Element& bc, const Element& b, const Element& c) const {
    if (has_lanes()) return kernel_.products(kernel_, aa, a, a, bc, b, c);
    square(aa, a);
    multiply(bc, b, c);
  }

  // a b - c^2, for less than the price of both. Not every kernel has it.
  [[nodiscard]] bool has_product_less_square() const { return kernel_.routines.product_less_square != nullptr; }
  void product_less_square(Element& out, const Element& a, const Element& b, const Element& c) const {
    kernel_.routines.product_less_square(kernel_, out, a, b, c);
  }

  void negate(Element& out, const Element& a) const { subtract(out, zero, a); }

  void assign_if(ct::Mask condition, Element& out, const Element& a) const {
    for (std::size_t i = 0; i < kernel_.limbs; ++i) out.limb[i] = condition.select(a.limb[i], out.limb[i]);
  }

  [[nodiscard]] ct::Mask is_zero(const Element& a) const {
    Limb any = 0;
    for (std::size_t i = 0; i < kernel_.limbs; ++i) any |= a.limb[i];
    return ct::Mask::if_zero(any);
  }

  [[nodiscard]] bool is_zero_vartime(const Element& a) const { return a.limb[0] == 0 && equal_vartime(a, zero); }
  [[nodiscard]] bool equal_vartime(const Element& a, const Element& b) const {
    return std::memcmp(&a, &b, kernel_.bytes()) == 0;
  }

  // These take and give a number below p as it lies in an element, with no factor R put on or taken off.
  [[nodiscard]] static Element raw(const Coordinate& x) { return x.resized<Element::bits / limb_bits>(); }
  [[nodiscard]] Coordinate raw(const Element& a) const;

  // The same functions, for a formula that runs seldom.
  [[nodiscard]] Element element(const Coordinate& x) const { return product(raw(x), r_squared_); }
  [[nodiscard]] Element sum(const Element& a, const Element& b) const;
  [[nodiscard]] Element difference(const Element& a, const Element& b) const;
  [[nodiscard]] Element product(const Element& a, const Element& b) const;

  // Zero gives zero.
  [[nodiscard]] Element inverse(const Element& a) const;
  [[nodiscard]] Element inverse_vartime(const Element& a) const;

  // If p is 3 modulo 4, it is the root that is a square itself.
  [[nodiscard]] std::optional<Element> square_root_vartime(const Element& a) const;

 private:
  static constexpr Element zero{};

  // Where limbs have 64 bits no kernel has lanes, and the test is left out.
  [[nodiscard]] bool has_lanes() const { return limb_bits == 32 && kernel_.products != nullptr; }

  [[nodiscard]] Element power_vartime(const Element& a, const Coordinate& exponent) const;
  [[nodiscard]] Element cipolla_vartime(const Element& a) const;

  gfp::Kernel kernel_;
  std::unique_ptr<Scalars> residues_;
  Element r_squared_{};
  Element one_{};
};

}  // namespace meshcrypt::ec::prime
