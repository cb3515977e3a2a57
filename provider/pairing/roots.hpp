// Square roots in both fields, in constant time. The power that gives a root gives the inverse too.
#pragma once

#include "provider/pairing/fields.hpp"

namespace meshcrypt::pairing {

template <class Element>
struct Rooted {
  Element value;
  Element root{};  // of the value if that is a square, and else of the value times the field's non-square
  Element inverse{};
  ct::Mask is_square = ct::Mask::from_bit(0);
};

class Roots {
 public:
  // With the non-squares of the maps to the curves.
  explicit Roots(const QuadraticField& f);

  // Each fills in the rest from one value, or from two, which on lanes cost no more.
  void find(std::span<Rooted<Fp>> values) const;
  void find(std::span<Rooted<Fp2>> values) const;

 private:
  // As find(), with -1 for the non-square.
  void find_either_sign(std::span<Rooted<Fp>> values) const;

  const QuadraticField& f_;
  Fp2 non_square_;
  Fp base_correction_;  // a root of minus GF(p)'s non-square
  Fp norm_correction_;  // a root of minus the norm of GF(p^2)'s
};

}  // namespace meshcrypt::pairing
