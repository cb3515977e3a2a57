// BLS12-381 on a back end, without EVP.
#pragma once

#include <map>

#include "provider/backends/selector.hpp"
#include "provider/pairing/curve.hpp"
#include "tests/support/bignum.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {

using pairing::Fp;
using pairing::Fp12;
using pairing::Fp2;
using pairing::G1;
using pairing::G2;

inline const pairing::Curve& curve_on(Backend backend) {
  static std::map<Backend, std::unique_ptr<pairing::Curve>> curves;
  auto& curve = curves[backend];
  if (!curve) curve = pairing::Curve::make(kernels_of(backend).pairing);
  return *curve;
}

class CurveTest : public BackendTest {
 protected:
  static const pairing::Curve& curve() { return curve_on(GetParam()); }

  static Fp12 pair(const G1::Point& p, const G2::Point& q) {
    pairing::PairingProduct product = curve().product();
    product.include(curve().g1.normal(p), curve().g2.normal(q));
    return product.value();
  }

  static std::string hex_of(const Fp12& x) {
    std::array<std::uint8_t, sizeof x> bytes{};
    curve().tower.encode(x, bytes);
    return to_hex(bytes);
  }

  template <class F>
  static std::string hex_of(const pairing::Group<F>& group, const typename pairing::Group<F>::Point& p) {
    if (group.law.field.is_zero_vartime(p.z)) return "infinity";
    Buffer bytes(group.size);
    group.encode(p, bytes);
    return to_hex(bytes);
  }

  static Fp12 power(const Fp12& x, const Bignum& exponent) {
    Fp12 result = curve().tower.one();
    for (int i = BN_num_bits(exponent.get()); i-- > 0;) {
      curve().tower.square(result);
      if (BN_is_bit_set(exponent.get(), i) != 0) curve().tower.multiply(result, x);
    }
    return result;
  }

  Bignum below(const Bignum& limit) { return Bignum{random_.bytes(64)} % limit; }

  template <class Element>
  Element random_element() {
    Element element;
    for (Fp& part : pairing::parts_of(element)) part = below(p_).to_uint<Fp::bits / limb_bits>();
    return element;
  }

  Random random_{381};
  Bignum p_{pairing::base_field.modulus};
  Bignum r_{ec::Scalar::from_hex(pairing::base_curve.order)};
};

}  // namespace meshcrypt::test
