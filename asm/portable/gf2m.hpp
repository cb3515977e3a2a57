// GF(2^m) in plain C++.
#pragma once

#include "asm/base/reduction.hpp"
#include "asm/portable/clmul.hpp"

namespace meshcrypt::portable {

using namespace gf2x;

struct LimbUnit {
  using Type = Limb;
  static constexpr int bits = limb_bits;
  static constexpr int lane_bits = limb_bits;

  template <int Shift>
  static Limb left(Limb a) {
    return a << Shift;
  }
  template <int Shift>
  static Limb join(Limb a, Limb b) {
    return (a >> Shift) | (b << (bits - Shift));
  }
  template <int Count>
  static Limb low_mask() {
    return (Limb{1} << Count) - 1;
  }

  static Limb load(const Limb* from) { return *from; }
  static Limb splat_index(std::uint32_t index) { return index; }
  static Limb equal_indices(Limb a, Limb b) { return ct::Mask::if_equal(a, b).bits(); }
  static Limb splat_mask(ct::Mask mask) { return mask.bits(); }
  static Limb pick(Limb sum, Limb mask, Limb entry) { return sum | (mask & entry); }
};

struct Gf2m {
  using Unit = LimbUnit;

  static constexpr int max_comb_width = 6;
  static constexpr int bound(Modulus m) { return m.degree; }

  // Karatsuba's method on all pairs of limbs: a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j.
  template <int Bits>
  static Poly<Unit, 2 * Bits - 1> multiply(const Poly<Unit, Bits>& a, const Poly<Unit, Bits>& b) {
    constexpr int n = Poly<Unit, Bits>::size;
    Poly<Unit, 2 * n * Unit::bits> result{};
    std::array<DoubleLimb, n> diagonal{};
    const auto add = [&](int position, DoubleLimb product) {
      result.unit[position] ^= static_cast<Limb>(product);
      result.unit[position + 1] ^= static_cast<Limb>(product >> limb_bits);
    };
    for (int i = 0; i < n; ++i) {
      diagonal[i] = carryless_product(a.unit[i], b.unit[i]);
      add(2 * i, diagonal[i]);
      for (int j = 0; j < i; ++j) {
        add(i + j, carryless_product(a.unit[i] ^ a.unit[j], b.unit[i] ^ b.unit[j]) ^ diagonal[i] ^ diagonal[j]);
      }
    }
    return bounded<2 * Bits - 1>(result);
  }

  template <int Bits>
  static Poly<Unit, 2 * Bits - 1> square(const Poly<Unit, Bits>& a) {
    return generate<Unit, 2 * Bits - 1>([&]<int I>() { return spread(a.unit[I / 2] >> (I % 2 * limb_bits / 2)); });
  }

  template <Modulus M, int Bits>
  static auto reduce(const Poly<Unit, Bits>& p) {
    return reduce_by_shifts<M, M.degree>(p);
  }

 private:
  // Moves bit i of the low half to bit 2i.
  [[gnu::noinline]] static Limb spread(Limb x) {
    x &= ~Limb{0} >> (limb_bits / 2);
    unrolled<std::countr_zero(limb_bits) - 1>([&]<int I>() {
      constexpr unsigned shift = limb_bits / 4 >> I;
      x = (x | (x << shift)) & (~Limb{0} / ((Limb{1} << shift) + 1));
    });
    return x;
  }
};

}  // namespace meshcrypt::portable
