// Polynomials over GF(2) in machine registers, with a bound on the degree in the type. Shifts and sums then compile to
// straight-line code with no work on parts that are known to be zero, for any field and any instruction set.
//
// A unit U describes one register:
//   Type, bits      the register and the coefficients that it holds, lowest first
//   lane_bits       the width within which Type's own >> works
//   left<s>(a)      in each lane, a << s
//   join<s>(a, b)   in each lane, (a >> s) | (b << (lane_bits - s))
//   slide<n>(a, b)  the register that starts n bytes into a and runs on into b (only if bits > lane_bits)
//   low_mask<n>()   n ones
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace meshcrypt::gf2x {

// Straight-line code comes from expanding these. Each field and back end instantiates it anew, so the commonest
// operations expand them directly: a lambda would be one more function for the compiler to make for each register.
template <int... I>
using Indices = std::integer_sequence<int, I...>;
template <int Count>
using IndicesBelow = std::make_integer_sequence<int, Count>;

// Calls body.operator()<i>() for i = 0 .. Count - 1.
template <int Count, class Body>
[[gnu::always_inline]] inline void unrolled(Body&& body) {
  [&]<int... I>(Indices<I...>) { (body.template operator()<I>(), ...); }(IndicesBelow<Count>{});
}

constexpr int round_up(int value, int step) { return (value + step - 1) / step * step; }
constexpr int floor_to(int value, int step) { return value >= 0 ? value / step * step : -round_up(-value, step); }

// A word with `count` ones, clamped to 0 .. 64.
constexpr std::uint64_t low_ones(int count) { return count <= 0 ? 0 : ~std::uint64_t{0} >> (64 - std::min(count, 64)); }

// The part of a 128-bit unit that needs no intrinsic, for a vector of 64-bit words; a longer one holds several units.
template <class Vector>
struct WordLanes {
  static constexpr int bits = 128;
  static constexpr int lane_bits = 64;

  template <int Shift>
  static Vector left(Vector a) {
    return a << Shift;
  }
  template <int Shift>
  static Vector join(Vector a, Vector b) {
    return (a >> Shift) ^ (b << (64 - Shift));
  }
  template <int Count>
  static Vector low_mask() {
    return []<int... I>(Indices<I...>) {
      return Vector{low_ones(Count - I % 2 * 64)...};
    }(IndicesBelow<sizeof(Vector) / 8>{});
  }
  static Vector splat(std::uint64_t word) { return Vector{} | word; }
};

// The degree is below Bits.
template <class U, int Bits>
struct Poly {
  static constexpr int bits = Bits;
  static constexpr int size = round_up(Bits, U::bits) / U::bits;
  using Units = IndicesBelow<size>;

  typename U::Type unit[size];
};

// The polynomial whose register i is function.operator()<i>().
template <class U, int Bits, class Function>
Poly<U, Bits> generate(Function&& function) {
  return [&]<int... I>(Indices<I...>) {
    return Poly<U, Bits> { {function.template operator()<I>()...} };
  }(typename Poly<U, Bits>::Units{});
}

// The register's worth of coefficients that starts at x^Position, which may lie outside the polynomial.
template <int Position, class U, int Bits>
typename U::Type window(const Poly<U, Bits>& p) {
  constexpr int unit = floor_to(Position, U::bits);
  constexpr int lane = floor_to(Position, U::lane_bits);
  constexpr int shift = Position - lane;
  if constexpr (Position >= Bits || Position + U::bits <= 0) {
    return typename U::Type{};
  } else if constexpr (Position == unit) {
    return p.unit[unit / U::bits];
  } else if constexpr (U::bits > U::lane_bits && Position % 8 == 0) {
    return U::template slide<(Position - unit) / 8>(window<unit>(p), window<unit + U::bits>(p));
  } else if constexpr (Position < 0 && Bits - Position <= U::lane_bits) {
    return U::template left<-Position>(p.unit[0]);
  } else if constexpr (lane + U::lane_bits >= Bits) {
    return window<lane>(p) >> shift;
  } else if constexpr (lane + U::bits <= 0) {
    return U::template left<U::lane_bits - shift>(window<lane + U::lane_bits>(p));
  } else {
    return U::template join<shift>(window<lane>(p), window<lane + U::lane_bits>(p));
  }
}

template <int Count, class U, int Bits, int... I>
Poly<U, Bits + Count> shifted(const Poly<U, Bits>& p, Indices<I...> /*units*/) {
  return {{window<I * U::bits - Count>(p)...}};
}

// p times x^Count. A negative count divides, dropping the remainder.
template <int Count, class U, int Bits>
Poly<U, Bits + Count> shifted(const Poly<U, Bits>& p) {
  return shifted<Count>(p, typename Poly<U, Bits + Count>::Units{});
}

template <int NewBits, class U, int Bits, int... I>
Poly<U, NewBits> bounded(const Poly<U, Bits>& p, Indices<I...> /*units*/) {
  constexpr int size = Poly<U, Bits>::size;
  return {{(I < size ? p.unit[I % size] : typename U::Type{})...}};
}

// The same polynomial under another bound, which the caller knows to hold.
template <int NewBits, class U, int Bits>
Poly<U, NewBits> bounded(const Poly<U, Bits>& p) {
  return bounded<NewBits>(p, typename Poly<U, NewBits>::Units{});
}

// p modulo x^Count.
template <int Count, class U, int Bits>
auto low(const Poly<U, Bits>& p) {
  auto result = bounded<std::min(Count, Bits)>(p);
  if constexpr (Count < Bits && Count % U::bits != 0) {
    result.unit[Count / U::bits] &= U::template low_mask<Count % U::bits>();
  }
  return result;
}

template <class U, int A, int B, int... I>
auto sum(const Poly<U, A>& a, const Poly<U, B>& b, Indices<I...> /*units*/) {
  constexpr int m = Poly<U, A>::size;
  constexpr int n = Poly<U, B>::size;
  return Poly<U, std::max(A, B)>{
      {((I < m ? a.unit[I % m] : typename U::Type{}) ^ (I < n ? b.unit[I % n] : typename U::Type{}))...}};
}

template <class U, int A, int B>
auto operator^(const Poly<U, A>& a, const Poly<U, B>& b) {
  return sum(a, b, typename Poly<U, std::max(A, B)>::Units{});
}

// One level of Karatsuba's method, splitting at x^Half. `multiply` takes two Poly<U, Half>.
template <int Half, class U, int Bits, class Multiply>
Poly<U, 2 * Bits - 1> karatsuba(const Poly<U, Bits>& a, const Poly<U, Bits>& b, Multiply multiply) {
  const auto a_high = bounded<Half>(shifted<-Half>(a));
  const auto b_high = bounded<Half>(shifted<-Half>(b));
  const auto lows = multiply(low<Half>(a), low<Half>(b));
  const auto highs = multiply(a_high, b_high);
  const auto middle = multiply(low<Half>(a) ^ a_high, low<Half>(b) ^ b_high) ^ lows ^ highs;
  return bounded<2 * Bits - 1>(lows ^ shifted<Half>(middle ^ shifted<Half>(highs)));
}

// For 128-bit units: the sum of column<k>() times x^(64 k), where a column is a 128-bit product of 64-bit words.
template <class U, int Columns, int Bits, class Column>
Poly<U, Bits> sum_of_columns(Column&& column) {
  const auto even = generate<U, (Columns + 1) / 2 * 128>([&]<int I>() { return column.template operator()<2 * I>(); });
  if constexpr (Columns == 1) {
    return bounded<Bits>(even);
  } else {
    const auto odd = generate<U, Columns / 2 * 128>([&]<int I>() { return column.template operator()<2 * I + 1>(); });
    return bounded<Bits>(even ^ shifted<64>(odd));
  }
}

constexpr int words(int bits) { return round_up(bits, 64) / 64; }

// The sum of word i of a times word K - i of b, for i = First + I. U::product<i, j>(x, y) multiplies word i of register
// x by word j of register y.
template <class U, int K, int First, int... I>
typename U::Type column(const typename U::Type* a, const typename U::Type* b, Indices<I...> /*terms*/) {
  return (... ^ U::template product<(First + I) % 2, (K - First - I) % 2>(a[(First + I) / 2], b[(K - First - I) / 2]));
}

// Column K of the product of a and b, which may lie above it.
template <int K, class U, int A, int B>
typename U::Type column_of(const Poly<U, A>& a, const Poly<U, B>& b) {
  constexpr int first = std::max(0, K + 1 - words(B));
  constexpr int terms = std::min(K + 1, words(A)) - first;
  if constexpr (terms <= 0) {
    return typename U::Type{};
  } else {
    return column<U, K, first>(a.unit, b.unit, IndicesBelow<terms>{});
  }
}

template <class U, int A, int B>
Poly<U, A + B - 1> schoolbook(const Poly<U, A>& a, const Poly<U, B>& b) {
  return sum_of_columns<U, words(A) + words(B) - 1, A + B - 1>([&]<int K>() { return column_of<K>(a, b); });
}

// a b + c d, whose columns are lined up only once.
template <class U, int A, int B, int C, int D>
auto schoolbook(const Poly<U, A>& a, const Poly<U, B>& b, const Poly<U, C>& c, const Poly<U, D>& d) {
  return sum_of_columns<U, std::max(words(A) + words(B), words(C) + words(D)) - 1, std::max(A + B, C + D) - 1>(
      [&]<int K>() { return column_of<K>(a, b) ^ column_of<K>(c, d); });
}

// Squaring is linear, so it is U::product of each word with itself, whether that multiplies words or bytes.
template <class U, int Bits>
Poly<U, 2 * Bits - 1> square_by_words(const Poly<U, Bits>& a) {
  return generate<U, 2 * Bits - 1>(
      [&]<int I>() { return U::template product<I % 2, I % 2>(a.unit[I / 2], a.unit[I / 2]); });
}

}  // namespace meshcrypt::gf2x
