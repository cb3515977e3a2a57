// A public point's odd multiples, and Horner's rule over them, for the group law over any field.
#pragma once

#include "provider/ec/digits.hpp"

namespace meshcrypt::ec::prime {

// For a secret scalar and a point with no table.
inline constexpr int window_width = 5;
inline constexpr std::size_t window_size = 1 << (window_width - 1);

// Calls write(i, (2i + 1) P) for each i below `size`, and returns 2P. Each multiple's z is that of the one before times
// a ratio, so one inversion serves them all. Until then they wait in the same places, which read(i, entry) gives back.
template <std::size_t MaxSize, class AnyLaw, class Read, class Write>
auto odd_multiples(const AnyLaw& law, const typename AnyLaw::Point& p, std::size_t size, Read read, Write write) {
  const auto& f = law.field;
  auto doubled = p;
  law.twice(doubled);
  typename AnyLaw::NormalPoint step{doubled.x, doubled.y};
  typename AnyLaw::NormalPoint multiple{p.x, p.y};
  law.scale(multiple, p.y);  // as doubling scaled z

  std::array<typename AnyLaw::Element, MaxSize> ratios;
  auto z = doubled.z;
  for (std::size_t i = 1; i < size; ++i) {
    write(i - 1, multiple);
    law.add_with_same_z(step, multiple, ratios[i]);
    f.multiply(z, z, ratios[i]);
  }
  auto inverse = f.inverse_vartime(z);
  for (std::size_t i = size; i-- > 0;) {
    if (i + 1 < size) {
      read(i, multiple);
      f.multiply(inverse, inverse, ratios[i + 1]);
    }
    law.scale(multiple, inverse);
    write(i, multiple);
  }
  return doubled;
}

// The sum of each secret part times its point, whose multiples look_up(entry, part, digit) gives. The caller must know
// that no sum before the last digit's can meet its own entry or the opposite.
template <class AnyLaw, class LookUp>
auto by_windows(const AnyLaw& law, LookUp look_up, std::span<const OddDigits> parts) {
  typename AnyLaw::NormalPoint entry{};
  typename AnyLaw::Point sum{};
  const std::size_t top = parts[0].count - 1;
  for (std::size_t i = top + 1; i-- > 0;) {
    if (i < top) law.twice(sum, window_width);
    for (std::size_t part = 0; part < parts.size(); ++part) {
      look_up(entry, part, parts[part][i]);
      if (i == top && part == 0) {
        sum = law.lift(entry);
      } else {
        i > 0 ? law.add_distinct(sum, entry) : law.add(sum, entry);
      }
    }
  }
  return sum;
}

}  // namespace meshcrypt::ec::prime
