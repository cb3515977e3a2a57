// Constant-time powers of the generator from a table: Lim and Lee's comb, with every binary digit +1 or -1.
//
// It works in the torus, where a nonzero a of GF(p^6) stands for a / conjugate(a). Factors from GF(p^3) then cancel, so
// each entry is scaled to x + w and only x is stored. That halves the table, and the cost of multiplying by an entry.
// No sum is exceptional, and one inversion at the end returns to the group.
#pragma once

#include "provider/xtr/tower.hpp"
#include "provider/xtr/trace_powers.hpp"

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

    Value a{};
    for (std::size_t offset = Set::spacing; offset-- > 0;) {
      for (std::size_t comb = 0; comb < Set::combs; ++comb) {
        const Limb window = signs.limb_at(offset + comb * comb_teeth * Set::spacing);
        static_assert(comb_teeth * Set::spacing <= limb_bits);
        Limb bits = 0;
#pragma GCC unroll 6
        for (std::size_t i = 0; i < comb_teeth; ++i) bits |= (window >> (i * Set::spacing) & 1) << i;
        const Half x = look_up(table[comb], bits);
        a = offset + 1 == Set::spacing && comb == 0 ? T::monic(x) : T::multiply_monic(a, x);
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

  // Reads the whole row, in vectors where the CPU has them. The last one overlaps if they do not fit evenly.
  static Half scan(const Row& row, Limb index) {
    using Chunk [[gnu::vector_size(16)]] = std::uint32_t;
    constexpr std::size_t chunks = ceil_div(sizeof(Half), sizeof(Chunk));
    const auto offset = [](std::size_t j) { return std::min(j * sizeof(Chunk), sizeof(Half) - sizeof(Chunk)); };
    Chunk found[chunks]{};
    for (std::size_t i = 0; i < entries; ++i) {
      const Chunk mask = Chunk{} + ct::Mask::if_equal(ct::barrier(i), index).bits<std::uint32_t>();
#pragma GCC unroll 12
      for (std::size_t j = 0; j < chunks; ++j) {
        Chunk chunk;
        std::memcpy(&chunk, reinterpret_cast<const std::uint8_t*>(&row[i]) + offset(j), sizeof chunk);
        found[j] |= chunk & mask;
      }
    }
    Half x;
#pragma GCC unroll 12
    for (std::size_t j = 0; j < chunks; ++j)
      std::memcpy(reinterpret_cast<std::uint8_t*>(&x) + offset(j), &found[j], sizeof(Chunk));
    return x;
  }

  // If the last tooth is negative, the opposite entry is inverted: x + w^2 is -(1 - x + w).
  [[gnu::noinline]] static Half look_up(const Row& row, Limb bits) {
    const auto positive = ct::Mask::from_bit(bits >> (comb_teeth - 1));
    const Limb index = (bits ^ (~positive).bits()) % entries;

    const Half x = scan(row, index);
    const Half opposite = T::subtract(T::half_one, x);
    return {select(positive, x[0], opposite[0]), select(positive, x[1], opposite[1]),
            select(positive, x[2], opposite[2])};
  }
};

}  // namespace meshcrypt::xtr
