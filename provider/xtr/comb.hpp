// Constant-time powers of the generator from a table: Lim and Lee's comb, with every binary digit +1 or -1.
//
// It works in the torus, where a nonzero a of GF(p^6) stands for a / conjugate(a). Factors from GF(p^3) then cancel, so
// each entry is scaled to x + w and only x is stored. That halves the table, and the cost of multiplying by an entry.
// No sum is exceptional, and one inversion at the end returns to the group.
#pragma once

#include "provider/xtr/tower.hpp"
#include "provider/xtr/traces.hpp"

namespace meshcrypt::xtr {

template <class F>
class Comb {
 public:
  using Set = typename F::Set;

  // Tooth i is g^(2^(i spacing)), and a comb takes the next `comb_teeth` of them. Its entry j is the product of its
  // last tooth and of each other, or its inverse, as the matching bit of j is set or clear.
  static void build(CombTable<Set>& table) {
    Value tooth = T::add(T::one, T::generator);  // stands for g, since the conjugate of g is 1/g
    for (Row& row : table) {
      std::array<Value, comb_teeth> squares;
      Value first_entry = T::one;
      for (std::size_t i = 0; i < comb_teeth; ++i) {
        first_entry = T::multiply(first_entry, i + 1 < comb_teeth ? T::conjugate(tooth) : tooth);
        tooth = squares[i] = T::square(tooth);
        for (std::size_t j = 1; j < Set::spacing; ++j) tooth = T::square(tooth);
      }
      fill(row, first_entry, squares);
    }
  }

  // c(k), in Montgomery form.
  static Trace<Set> power(const CombTable<Set>& table, const Scalar<Set>& k) {
    // 2m + 1 is the sum of 2^i or -2^i, for i below `digits`, as bit i of m + 2^(digits - 1) is set or clear.
    constexpr std::size_t digits = Set::combs * comb_teeth * Set::spacing;
    static_assert(digits > Set::q_bits);
    auto signs = half_of_odd_form<Set>(k).template resized<limbs_for(digits)>();
    signs.limb.back() |= Limb{1} << ((digits - 1) % limb_bits);

    Value a = T::one;
    for (std::size_t offset = Set::spacing; offset-- > 0;) {
      for (std::size_t comb = 0; comb < Set::combs; ++comb) {
        const Limb window = signs.limb_at(offset + comb * comb_teeth * Set::spacing);
        static_assert(comb_teeth * Set::spacing <= limb_bits);
        Limb bits = 0;
        for (std::size_t i = 0; i < comb_teeth; ++i) bits |= (window >> (i * Set::spacing) & 1) << i;
        a = T::multiply_monic(a, look_up(table[comb], bits));
      }
      if (offset != 0) a = T::square(a);
    }
    return T::trace(T::divide(T::square(a), T::norm(a)));
  }

 private:
  using T = Tower<F>;
  using Half = typename T::Half;
  using Value = typename T::Value;
  using Row = typename CombTable<Set>::value_type;
  static constexpr std::size_t entries = std::tuple_size_v<Row>;

  static constexpr std::size_t gray_code(std::size_t i) { return i ^ (i >> 1); }

  // Entries in Gray's order differ by the square of one tooth. Each x is second / (second - first), and Montgomery's
  // trick shares one inversion among the divisions.
  static void fill(Row& row, Value entry, const std::array<Value, comb_teeth>& squares) {
    Row divisors;
    Half product = T::half_one;
    for (std::size_t i = 0; i < entries; ++i) {
      if (i != 0) {
        const auto changed = static_cast<std::size_t>(std::countr_zero(i));
        entry =
            T::multiply(entry, (gray_code(i) >> changed & 1) != 0 ? squares[changed] : T::conjugate(squares[changed]));
      }
      divisors[i] = T::subtract(entry.second, entry.first);
      const Value scaled = T::scale({entry.second, divisors[i]}, product);
      row[gray_code(i)] = scaled.first;
      product = scaled.second;
    }
    Half inverse = T::divide({T::half_one, T::half_one}, product).first;
    for (std::size_t i = entries; i-- > 0;) {
      const Value scaled = T::scale({row[gray_code(i)], divisors[i]}, inverse);
      row[gray_code(i)] = scaled.first;
      inverse = scaled.second;
    }
  }

  // Reads the whole row. If the last tooth is negative, the opposite entry is inverted: x + w^2 is -(1 - x + w).
  [[gnu::noinline]] static Half look_up(const Row& row, Limb bits) {
    const auto positive = ct::Mask::from_bit(bits >> (comb_teeth - 1));
    const Limb index = (bits ^ (~positive).bits()) % entries;

    constexpr std::size_t size = sizeof(Half) / sizeof(Limb);
    std::array<Limb, size> found{};
    for (std::size_t i = 0; i < entries; ++i) {
      const Limb mask = ct::Mask::if_equal(i, index).bits();
      const auto limbs = std::bit_cast<std::array<Limb, size>>(row[i]);
#pragma GCC unroll 48
      for (std::size_t j = 0; j < size; ++j) found[j] |= limbs[j] & mask;
    }
    Half x = std::bit_cast<Half>(found);
    const Half opposite = T::subtract(T::half_one, x);
    for (std::size_t j = 0; j < x.size(); ++j) x[j] = select(positive, x[j], opposite[j]);
    return x;
  }
};

}  // namespace meshcrypt::xtr
