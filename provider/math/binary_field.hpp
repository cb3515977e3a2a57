// GF(2^m) in a polynomial basis, for an odd m, over any kernel of asm/. Constant-time.
//
// A kernel gives Unit (asm/base/polynomial.hpp), multiply, square, reduce, and the bound to which it reduces. It may
// add a sum_of_products that beats two products, and divsteps (asm/base/polynomial_inverse.hpp) if it multiplies words
// on a 64-bit CPU. If it has a PairUnit, which holds two Units, then independent operations run two at a time. For
// masks and table scans a Unit also has splat_mask, splat_index, equal_indices and pick(sum, mask, entry), which adds
// `entry` to a sum of at most one.
#pragma once

#include <cstring>

#include "asm/base/polynomial_inverse.hpp"
#include "asm/base/uint.hpp"

namespace meshcrypt {

template <class Kernel, gf2x::Modulus M>
class BinaryField {
 public:
  using Unit = typename Kernel::Unit;
  static constexpr int degree = M.degree;
  static constexpr int bound = Kernel::bound(M);
  using Poly = gf2x::Poly<Unit, bound>;
  using Element = BinaryField;
  using Kernels = Kernel;
  static constexpr bool has_pairs = requires { typename Kernel::PairUnit; };
  static constexpr bool multiplies_words = limb_bits == 64 && requires { Kernel::multiplies_words; };

  struct Pair {
    Element first, second;
  };

  Poly poly;

  // `value` is below 2^degree.
  template <std::size_t N>
  static Element from_uint(const Uint<N>& value) {
    Element e{};
    std::memcpy(&e.poly, &value, std::min(sizeof value, sizeof e.poly));
    return e;
  }

  template <std::size_t N>
  [[nodiscard, gnu::noinline, gnu::flatten]] Uint<N> to_uint() const {
    const auto canonical = gf2x::reduce_by_shifts<M, degree>(poly);
    Uint<N> value{};
    std::memcpy(&value, &canonical, std::min(sizeof value, sizeof canonical));
    return value;
  }

  static Element one() { return from_uint(Uint<1>::from_limb(1)); }

  [[nodiscard]] ct::Mask is_zero() const { return to_uint<limbs>().is_zero(); }
  [[nodiscard]] Limb constant_term() const { return to_uint<limbs>().bit(0); }

  [[gnu::always_inline]] friend Element operator+(const Element& a, const Element& b) {
    Element sum;
#pragma GCC unroll 18
    for (int i = 0; i < Poly::size; ++i) sum.poly.unit[i] = a.poly.unit[i] ^ b.poly.unit[i];
    return sum;
  }

  // This element, or zero.
  [[nodiscard, gnu::always_inline]] Element masked(ct::Mask keep) const {
    const auto mask = Unit::splat_mask(keep);
    Element result;
#pragma GCC unroll 18
    for (int i = 0; i < Poly::size; ++i) result.poly.unit[i] = poly.unit[i] & mask;
    return result;
  }

  friend Element select(ct::Mask mask, const Element& if_set, const Element& if_clear) {
    return if_clear + (if_set + if_clear).masked(mask);
  }

  friend void swap_if(ct::Mask mask, Element& a, Element& b) {
    const Element difference = (a + b).masked(mask);
    a = a + difference;
    b = b + difference;
  }

  // The products, for a caller that flattens them into one stretch of code. Those outside this struct are calls.
  struct Inlined {
    [[gnu::flatten]] static Element product(const Element& a, const Element& b) { return {multiply(a.poly, b.poly)}; }

    [[gnu::flatten]] static Pair products(const Element& a, const Element& b, const Element& c, const Element& d) {
      if constexpr (has_pairs) {
        return unpack(multiply(pack(a, c), pack(b, d)));
      } else {
        return {product(a, b), product(c, d)};
      }
    }

    [[gnu::flatten]] static Element sum_of_products(const Element& a, const Element& b, const Element& c,
                                                    const Element& d) {
      if constexpr (has_pairs) {
        const auto both = Kernel::multiply(pack(a, c), pack(b, d));
        return {Kernel::template reduce<M>(half<0>(both) ^ half<1>(both))};
      } else if constexpr (requires { Kernel::sum_of_products(a.poly, b.poly, c.poly, d.poly); }) {
        return {Kernel::template reduce<M>(Kernel::sum_of_products(a.poly, b.poly, c.poly, d.poly))};
      } else {
        return {Kernel::template reduce<M>(Kernel::multiply(a.poly, b.poly) ^ Kernel::multiply(c.poly, d.poly))};
      }
    }

    [[gnu::flatten]] static Pair squares(const Element& a, const Element& b) {
      if constexpr (has_pairs) {
        return unpack(square(pack(a, b)));
      } else {
        return {{square(a.poly)}, {square(b.poly)}};
      }
    }
  };

  [[gnu::noinline, gnu::flatten]] static Element product(const Element& a, const Element& b) {
    return Inlined::product(a, b);
  }
  [[gnu::always_inline]] friend Element operator*(const Element& a, const Element& b) { return product(a, b); }

  // {a b, c d}
  [[gnu::always_inline]] static Pair products(const Element& a, const Element& b, const Element& c, const Element& d) {
    if constexpr (has_pairs) {
      return paired_products(a, b, c, d);
    } else {
      return {a * b, c * d};
    }
  }

  // a b + c d, with one reduction.
  [[gnu::noinline, gnu::flatten]] static Element sum_of_products(const Element& a, const Element& b, const Element& c,
                                                                 const Element& d) {
    return Inlined::sum_of_products(a, b, c, d);
  }

  [[nodiscard, gnu::noinline, gnu::flatten]] Element squared() const { return {square(poly)}; }

  // This to the power 2^count.
  [[nodiscard, gnu::noinline, gnu::flatten]] Element squared(int count) const {
    Poly power = poly;
    for (; count > 0; --count) power = square(power);
    return {power};
  }

  [[gnu::noinline, gnu::flatten]] static Pair squares(const Element& a, const Element& b) {
    return Inlined::squares(a, b);
  }

  // These raise all to the power 2^count. One loop keeps the multiplier busy where one chain would wait on it.
  [[gnu::noinline, gnu::flatten]] static void square_two(Element& a, Element& b, int count) {
    if constexpr (has_pairs) {
      auto both = pack(a, b);
      for (; count > 0; --count) both = Kernel::template reduce<M>(Kernel::spread(both));
      a.poly = half<0>(both);
      b.poly = half<1>(both);
    } else if constexpr (Unit::bits > limb_bits && degree < 400) {
      auto [first, second] = std::pair{a.poly, b.poly};
      for (; count > 0; --count) first = square(first), second = square(second);
      a.poly = first;
      b.poly = second;
    } else {
      a = a.squared(count);
      b = b.squared(count);
    }
  }

  [[gnu::noinline, gnu::flatten]] static void square_three(Element& a, Element& b, Element& c, int count) {
    if constexpr (has_pairs) {
      auto both = pack(a, b);
      Poly third = c.poly;
      for (; count > 0; --count) {
        both = Kernel::template reduce<M>(Kernel::spread(both));
        third = Kernel::template reduce<M>(Kernel::spread(third));
      }
      a.poly = half<0>(both);
      b.poly = half<1>(both);
      c.poly = third;
    } else {
      square_two(a, b, count);
      c = c.squared(count);
    }
  }

  // Zero gives zero.
  [[nodiscard]] Element inverse() const {
    if constexpr (multiplies_words) {
      return inverse_by_divsteps();
    } else {
      return inverse_by_powers();
    }
  }

  [[nodiscard]] Element square_root() const { return squared(degree - 1); }

  // Solves z^2 + z = this, if the trace is 0.
  [[nodiscard]] Element half_trace() const {
    Element sum = *this;
    for (int i = 0; i < degree / 2; ++i) sum = sum.squared(2) + *this;
    return sum;
  }

 private:
  static_assert(degree % 2 == 1);
  static constexpr std::size_t limbs = limbs_for(degree);

  static auto multiply(const auto& a, const auto& b) { return Kernel::template reduce<M>(Kernel::multiply(a, b)); }
  static auto square(const auto& a) { return Kernel::template reduce<M>(Kernel::square(a)); }

  static auto pack(const Element& a, const Element& b) {
    using Wide = typename Kernel::PairUnit;
    return gf2x::generate<Wide, bound>([&]<int I>() { return Wide::pack(a.poly.unit[I], b.poly.unit[I]); });
  }

  template <int Half, class Wide, int Bits>
  static auto half(const gf2x::Poly<Wide, Bits>& both) {
    return gf2x::generate<Unit, Bits>([&]<int I>() { return Wide::template half<Half>(both.unit[I]); });
  }

  static Pair unpack(const auto& both) { return {{half<0>(both)}, {half<1>(both)}}; }

  [[gnu::noinline, gnu::flatten]] static Pair paired_products(const Element& a, const Element& b, const Element& c,
                                                              const Element& d) {
    return Inlined::products(a, b, c, d);
  }

  [[nodiscard, gnu::noinline, gnu::flatten]] Element inverse_by_divsteps() const {
    using Divsteps = gf2x::Divsteps<Kernel, M, bound>;
    return Element{Divsteps::scaled_inverse(gf2x::reduce_by_shifts<M, degree>(poly))} *
           from_uint(Uint<Divsteps::unscale.size()>{Divsteps::unscale});
  }

  // Itoh and Tsujii's chain for the power 2^degree - 2.
  [[nodiscard]] Element inverse_by_powers() const {
    Element power = *this;  // to the power 2^ones - 1
    int ones = 1;
    for (int bit = std::bit_width(unsigned{degree - 1}) - 2; bit >= 0; --bit) {
      power = power.squared(ones) * power;
      ones *= 2;
      if (((degree - 1) >> bit & 1) != 0) {
        power = power.squared() * *this;
        ++ones;
      }
    }
    return power.squared();
  }
};

}  // namespace meshcrypt
