#pragma once

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

// SplitMix64, for jitter and for simulations, which must come out the same with every standard library. Never for keys.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t operator()() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
  }

  // In [0, 1).
  double fraction() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }

  // From nothing up to, and without, a time that is above nothing.
  Duration part_of(Duration whole) { return Duration{(*this)() % whole.count()}; }

 private:
  std::uint64_t state_;
};

}  // namespace meshcrypt::scpd
