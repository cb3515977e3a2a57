// Reduction modulo a sparse polynomial x^m + t, whose lower terms t are its tail (Hankerson, Menezes and Vanstone,
// "Guide to Elliptic Curve Cryptography", 2004, 2.3.5).
//
// A kernel stops at a convenient bound B >= m, so an element has several representations until it is compared or
// written out. Everything here is a fold:
//
//   low + x^B high  =  low + x^(B - m) t high    in the field.
//
// A fold keeps the residue, and takes a polynomial below x^n to one below x^max(B, n - gap), where gap = m - deg t.
// Bounds are in the types, so the number of folds is fixed at compile time, and nothing depends on a value.
#pragma once

#include <array>
#include <cstdint>

#include "asm/base/polynomial.hpp"

namespace meshcrypt::gf2x {

// x^degree + x^taps[0] + x^taps[1] + x^taps[2] + 1, with the taps descending. A trinomial's last two are 0.
struct Modulus {
  int degree;
  std::array<int, 3> taps;

  [[nodiscard]] constexpr bool is_trinomial() const { return taps[1] == 0; }

  [[nodiscard]] constexpr int gap() const { return degree - taps[0]; }

  // The terms below x^degree, if they fit in a word.
  [[nodiscard]] constexpr std::uint64_t tail() const {
    std::uint64_t terms = 1;
    for (const int tap : taps) terms |= std::uint64_t{1} << tap;
    return terms;
  }
};

// x^Shift t p, by one shift for each term of t.
template <Modulus M, int Shift, class U, int Bits>
auto times_tail(const Poly<U, Bits>& p) {
  constexpr int high = M.taps[0];
  constexpr int middle = M.taps[1];
  constexpr int lowest = M.taps[2];
  if constexpr (M.is_trinomial()) {
    return shifted<Shift>(p) ^ shifted<Shift + high>(p);
  } else if constexpr (high == middle + lowest) {  // t = (1 + x^lowest)(1 + x^middle), which saves a shift
    const auto half_done = p ^ shifted<lowest>(p);
    return shifted<Shift>(half_done) ^ shifted<Shift + middle>(half_done);
  } else {
    return shifted<Shift>(p) ^ shifted<Shift + middle>(p) ^ shifted<Shift + high>(p) ^ shifted<Shift + lowest>(p);
  }
}

// For a trinomial, the sum of the high parts that repeated folds would meet, given the first. Folding `high` carries
// high / x^gap + high / x^m past the bound again, and that is the next.
template <Modulus M, class U, int Bits>
Poly<U, Bits> all_high_parts(const Poly<U, Bits>& high) {
  if constexpr (Bits <= M.gap()) {
    return high;
  } else if constexpr (Bits <= M.degree) {
    return high ^ all_high_parts<M>(shifted<-M.gap()>(high));
  } else {
    return high ^ all_high_parts<M>(shifted<-M.gap()>(high) ^ shifted<-M.degree>(high));
  }
}

// A polynomial below x^Bound that is congruent to p. A trinomial's gap may be small, so its folds are made as one, and
// what that carries past the bound, being counted already, is dropped.
template <Modulus M, int Bound, class U, int Bits>
Poly<U, Bound> reduce_by_shifts(const Poly<U, Bits>& p) {
  static_assert(Bound >= M.degree);
  if constexpr (Bits <= Bound) {
    return bounded<Bound>(p);
  } else if constexpr (M.is_trinomial()) {
    return low<Bound>(p ^ times_tail<M, Bound - M.degree>(all_high_parts<M>(shifted<-Bound>(p))));
  } else {
    return reduce_by_shifts<M, Bound>(low<Bound>(p) ^ times_tail<M, Bound - M.degree>(shifted<-Bound>(p)));
  }
}

// The bound for a 64-bit carry-less multiplier: whole words, unless a pentanomial's x^(B - m) t would then need two.
constexpr int bound_for_multiplier(Modulus m) {
  const int whole = round_up(m.degree, 64);
  return m.is_trinomial() || whole - m.gap() < 64 ? whole : round_up(m.degree, 8);
}

// The polynomial in `Count` words of p, from word `First`, times a factor of one word. The caller knows the product to
// lie below x^ProductBits.
template <int First, int Count, int ProductBits, class U, int Bits>
Poly<U, ProductBits> words_times(const Poly<U, Bits>& p, std::uint64_t factor) {
  const auto in_each_word = U::splat(factor);
  return sum_of_columns<U, Count, ProductBits>([&]<int K>() {
    return U::template product<(First + K) % 2, (First + K) % 2>(p.unit[(First + K) / 2], in_each_word);
  });
}

// As reduce_by_shifts, but a pentanomial's four shifts become one multiplication a word.
template <Modulus M, int Bound, class U, int Bits>
Poly<U, Bound> reduce_by_multiplier(const Poly<U, Bits>& p) {
  if constexpr (Bits <= Bound || M.is_trinomial()) {
    return reduce_by_shifts<M, Bound>(p);
  } else {
    static_assert(Bound - M.gap() < 64);
    constexpr std::uint64_t fold = M.tail() << (Bound - M.degree);
    constexpr int high_words = words(Bits - Bound);
    constexpr int folded_bits = Bits - M.gap();

    // The top word's product would pass the bound and need a second, dependent, fold. If that word starts at
    // x^(2m + excess) for a small excess, as with degree 283, then x^excess t^2 takes it all the way down at once.
    constexpr int top = words(Bits) - 1;
    constexpr int excess = 64 * top - 2 * M.degree;
    constexpr bool top_folds_twice = excess >= 0 && excess + 2 * M.taps[0] < 64;

    if constexpr (Bound % 64 != 0) {
      const auto high = shifted<-Bound>(p);
      return reduce_by_multiplier<M, Bound>(low<Bound>(p) ^ words_times<0, high_words, folded_bits>(high, fold));
    } else if constexpr (top_folds_twice) {
      static_assert(64 * top - M.gap() <= Bound);  // one fold is enough for the words below the top
      constexpr std::uint64_t tail_squared = Modulus{0, {2 * M.taps[0], 2 * M.taps[1], 2 * M.taps[2]}}.tail();
      const auto from_top = words_times<top, 1, 128>(p, tail_squared << excess);
      return low<Bound>(p) ^ from_top ^ words_times<Bound / 64, high_words - 1, Bound>(p, fold);
    } else {
      return reduce_by_multiplier<M, Bound>(low<Bound>(p) ^ words_times<Bound / 64, high_words, folded_bits>(p, fold));
    }
  }
}

}  // namespace meshcrypt::gf2x
