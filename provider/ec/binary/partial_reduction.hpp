// Partial reduction on a Koblitz curve over GF(2^m) (Solinas, "Efficient arithmetic on Koblitz curves", 2000).
//
// The points of order n are killed by delta = (tau^m - 1)/(tau - 1), whose norm is n. So a scalar k, whose norm is k^2,
// may be replaced by rho = k - q delta for any q in Z[tau]. A q near k/delta leaves a norm near n, and an expansion of
// half the length.
#pragma once

#include "provider/ec/parameters.hpp"
#include "provider/math/fixed_point.hpp"

namespace meshcrypt::ec::binary {

// A Value holds n. A Half is in two's complement, and holds any number below 2^(m/2 + 3) in size.
template <std::size_t ValueLimbs, std::size_t HalfLimbs>
class PartialReduction {
 public:
  using Value = Uint<ValueLimbs>;
  using Half = Uint<HalfLimbs>;

  // r0 + r1 tau
  struct Element {
    Half r0, r1;
  };

  PartialReduction(int mu, int degree, const Value& order) : mu_(mu) {
    // By Horner's rule, delta = 1 + tau (1 + tau (...)).
    for (int i = 0; i < degree; ++i) {
      delta_ = {Half::from_limb(1) - delta_.r1 - delta_.r1, delta_.r0 + times_mu(delta_.r1)};
    }
    // 1/delta is its conjugate over n, and the conjugate of tau is mu - tau.
    reciprocal0_ = {delta_.r0 + times_mu(delta_.r1), order};
    reciprocal1_ = {Half{} - delta_.r1, order};
  }

  // An odd rho for k in [0, n), in constant time. Each part of it is below 2^(m/2 + 1) in size.
  [[nodiscard]] Element reduce(const Value& k) const {
    const Element product = times_delta(rounded_quotient(k));
    return {k.template resized<HalfLimbs>() - product.r0, Half{} - product.r1};
  }

 private:
  // A part of 1/delta.
  struct Reciprocal {
    Reciprocal() = default;
    Reciprocal(const Half& x, const Value& order)
        : negative(x.bit(Half::bits - 1) != 0), size(negative ? Half{} - x : x, order) {}

    [[nodiscard]] Half with_sign(const Half& x) const { return negative ? Half{} - x : x; }

    bool negative = false;
    Ratio<ValueLimbs, HalfLimbs> size;
  };

  // q1 is the integer nearest to its part of k/delta. q0 is whichever of its part's two neighbours differs from k in
  // parity, which makes rho odd since delta is. They err by at most 1/2 and 1, and the norm of r0 + r1 tau is
  // r0^2 + mu r0 r1 + 2 r1^2, so that of rho is at most about (1 + 1/2 + 1/2) n.
  [[nodiscard]] Element rounded_quotient(const Value& k) const {
    const Half floor0 = reciprocal0_.size.times(k);
    return {reciprocal0_.with_sign(floor0 + Half::from_limb(~(floor0.limb[0] ^ k.limb[0]) & 1)),
            reciprocal1_.with_sign((reciprocal1_.size.times(k, 1) + Half::from_limb(1)) >> 1)};
  }

  // Only the low limbs, which are all that rho needs.
  [[nodiscard]] Element times_delta(const Element& q) const {
    const Half of_tau_squared = multiply<HalfLimbs>(q.r1, delta_.r1);
    return {multiply<HalfLimbs>(q.r0, delta_.r0) - of_tau_squared - of_tau_squared,
            multiply<HalfLimbs>(q.r0, delta_.r1) + multiply<HalfLimbs>(q.r1, delta_.r0) + times_mu(of_tau_squared)};
  }

  [[nodiscard]] Half times_mu(const Half& x) const { return mu_ == 1 ? x : Half{} - x; }

  int mu_;
  Element delta_{};
  Reciprocal reciprocal0_;
  Reciprocal reciprocal1_;
};

}  // namespace meshcrypt::ec::binary
