// Zhang, Safavi-Naini and Susilo's signatures (2004): S = g1 / (h + x), under the key x g2.
#pragma once

#include "provider/pairing/curve.hpp"

namespace meshcrypt::pairing {

class Zss {
 public:
  // It is h modulo r.
  using Digest = std::array<std::uint8_t, 48>;

  explicit Zss(const Curve& curve) : curve_(curve) {}

  // False if h + x is zero, which only one who knows x can bring about.
  [[nodiscard]] bool sign(Bytes private_key, const Digest& digest, MutableBytes out) const {
    const ec::Scalars& scalars = curve_.scalars;
    return then_wipe_stack([&] {
      const auto one = Scalar::from_limb(1);
      const Scalar sum = scalars.multiply_add(one, scalars.reduce(digest), Scalar::from_bytes(private_key));
      if (sum.is_zero().declassify()) return false;  // the caller sees the failure
      curve_.g1.encode(curve_.g1.multiply_generator(scalars.divide(one, sum)), out);
      ct::declassify(out.data(), out.size());  // it is the signature
      return true;
    });
  }

  // As e(S, key) e(h S - g1, g2) = 1, in which both points of G2 can keep their lines.
  [[nodiscard]] bool verify_vartime(const G2::NormalPoint& key, const ec::EarnedTable& lines, const Digest& digest,
                                    const G1::NormalPoint& signature) const {
    const G1& g1 = curve_.g1;
    G1::Point other = g1.multiply_vartime(curve_.scalars.reduce(digest), signature);
    g1.add(other, g1.negated(g1.law.lift(g1.generator)));
    if (g1.law.field.is_zero_vartime(other.z)) return false;  // and the first factor is never 1
    PairingProduct product = curve_.product();
    product.include_vartime(g1.law.lift(signature), key, lines);
    product.include_vartime(other, curve_.g2.generator, curve_.g2_lines);
    return product.is_one().declassify();  // all of it is public
  }

 private:
  const Curve& curve_;
};

}  // namespace meshcrypt::pairing
