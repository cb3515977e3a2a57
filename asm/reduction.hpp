// Reduction modulo a sparse polynomial. Kernels stop at a convenient bound rather than at the field's degree, so an
// element has several representations until it is compared or written out.
#pragma once

#include <array>
#include <cstdint>

#include "asm/polynomial.hpp"

namespace meshcrypt::gf2x {

// x^degree + x^taps[0] + x^taps[1] + x^taps[2] + 1, with the taps descending. A trinomial's last two are 0.
struct Modulus {
  int degree;
  std::array<int, 3> taps;

  [[nodiscard]] constexpr bool is_trinomial() const { return taps[1] == 0; }

  // The terms below x^degree, if they fit.
  [[nodiscard]] constexpr std::uint64_t tail() const {
    std::uint64_t terms = 1;
    for (const int tap : taps) terms |= std::uint64_t{1} << tap;
    return terms;
  }
};

// p times x^Shift times the modulus's tail.
template <Modulus M, int Shift, class U, int Bits>
auto times_tail(const Poly<U, Bits>& p) {
  const auto ends = [](const auto& q) {
    return shifted<Shift>(q) ^ shifted<Shift + M.taps[M.is_trinomial() ? 0 : 1]>(q);
  };
  if constexpr (M.is_trinomial()) {
    return ends(p);
  } else if constexpr (M.taps[0] == M.taps[1] + M.taps[2]) {  // the tail has two binomial factors
    return ends(p ^ shifted<M.taps[2]>(p));
  } else {
    return ends(p) ^ shifted<Shift + M.taps[0]>(p) ^ shifted<Shift + M.taps[2]>(p);
  }
}

// For a trinomial: `high`, plus all that folding it down would carry past the fold again.
template <Modulus M, class U, int Bits>
Poly<U, Bits> with_carries(const Poly<U, Bits>& high) {
  constexpr int gap = M.degree - M.taps[0];
  if constexpr (Bits <= gap) {
    return high;
  } else if constexpr (Bits <= M.degree) {
    return high ^ with_carries<M>(shifted<-gap>(high));
  } else {
    return high ^ with_carries<M>(shifted<-gap>(high) ^ shifted<-M.degree>(high));
  }
}

// A polynomial below x^Bound that is congruent to p.
template <Modulus M, int Bound, class U, int Bits>
Poly<U, Bound> reduce_by_shifts(const Poly<U, Bits>& p) {
  if constexpr (Bits <= Bound) {
    return bounded<Bound>(p);
  } else if constexpr (M.is_trinomial()) {
    return low<Bound>(p ^ times_tail<M, Bound - M.degree>(with_carries<M>(shifted<-Bound>(p))));
  } else {
    return reduce_by_shifts<M, Bound>(low<Bound>(p) ^ times_tail<M, Bound - M.degree>(shifted<-Bound>(p)));
  }
}

// With a 64-bit carry-less multiplier: whole words, unless a pentanomial's tail would then need two of them.
constexpr int bound_for_multiplier(Modulus m) {
  const int whole = round_up(m.degree, 64);
  return m.is_trinomial() || whole - m.degree + m.taps[0] < 64 ? whole : round_up(m.degree, 8);
}

// As reduce_by_shifts, but a pentanomial's four shifts become one multiplication a word.
template <Modulus M, int Bound, class U, int Bits>
Poly<U, Bound> reduce_by_multiplier(const Poly<U, Bits>& p) {
  if constexpr (Bits <= Bound || M.is_trinomial()) {
    return reduce_by_shifts<M, Bound>(p);
  } else {
    constexpr int shift = Bound - M.degree;
    const auto tail = U::splat(M.tail() << shift);
    const auto times = [&]<int Word>(const auto& q, auto factor) {
      return U::template product<Word % 2, Word % 2>(q.unit[Word / 2], factor);
    };
    // The top word's product would pass the bound and need a second, dependent, pass. If that word starts just past
    // x^(2 degree), as for degree 283, the tail's square takes it all the way down at once.
    constexpr int top = words(Bits) - 1;
    constexpr int excess = 64 * top - 2 * M.degree;
    constexpr int count = words(Bits - Bound);
    constexpr int product_bits = Bits - Bound + shift + M.taps[0];
    if constexpr (Bound % 64 != 0) {
      const auto high = shifted<-Bound>(p);
      return reduce_by_multiplier<M, Bound>(low<Bound>(p) ^ sum_of_columns<U, count, product_bits>([&]<int K>() {
                                              return times.template operator()<K>(high, tail);
                                            }));
    } else if constexpr (excess >= 0 && excess + 2 * M.taps[0] < 64) {
      constexpr std::uint64_t tail_squared = Modulus{0, {2 * M.taps[0], 2 * M.taps[1], 2 * M.taps[2]}}.tail();
      const Poly<U, 128> from_top { {times.template operator()<top>(p, U::splat(tail_squared << excess))} };
      return low<Bound>(p) ^ from_top ^ sum_of_columns<U, count - 1, Bound>([&]<int K>() {
               return times.template operator()<Bound / 64 + K>(p, tail);
             });
    } else {
      return reduce_by_multiplier<M, Bound>(low<Bound>(p) ^ sum_of_columns<U, count, product_bits>([&]<int K>() {
                                              return times.template operator()<Bound / 64 + K>(p, tail);
                                            }));
    }
  }
}

}  // namespace meshcrypt::gf2x
