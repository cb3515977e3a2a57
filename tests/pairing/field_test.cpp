// The kernels of GF(p^2) against libcrypto's integers, and the roots and the tower against their definitions.
#include "provider/pairing/final_power.hpp"
#include "tests/pairing/arithmetic.hpp"

namespace meshcrypt::test {
namespace {

class PairingFields : public CurveTest {
 protected:
  static const pairing::QuadraticField& f() { return curve().tower.field; }

  // As they lie in memory: the extremes of every limb and digit, and numbers whose sums land on p.
  [[nodiscard]] std::vector<Fp> extremes() const {
    const Bignum below_top = (Bignum{1} << 377) - 1;
    std::vector<Fp> parts;
    for (const Bignum& x : {Bignum{}, Bignum{1}, p_ - 1, p_ >> 1, (p_ >> 1) + 1, (Bignum{12} << 377) + below_top,
                            (Bignum{1} << 380) - 1, p_ - (Bignum{1} << 320), Bignum{1} << 64}) {
      parts.push_back(x.to_uint<Fp::bits / limb_bits>());
    }
    return parts;
  }

  Fp2 edgy_element() {
    Fp2 element = random_element<Fp2>();
    for (Fp& part : element) {
      if (random_.below(4) != 0) part = extremes_[random_.below(extremes_.size())];
    }
    return element;
  }

  Fp12 random_unit() {
    Fp12 x;
    for (auto& half : x) std::ranges::generate(half, [&] { return random_element<Fp2>(); });
    return x;
  }

  void expect_parts(const char* what, const Fp2& got, const Bignum& real, const Bignum& imaginary) const {
    EXPECT_EQ(Bignum{got[0]}, real % p_) << what;
    EXPECT_EQ(Bignum{got[1]}, imaginary % p_) << what;
  }

  template <class F>
  void check_roots(const F& field, const pairing::MapParameters& map, const std::vector<typename F::Element>& values) {
    using Element = typename F::Element;
    const auto product = [&](const Element& a, const Element& b) {
      Element out;
      field.multiply(out, a, b);
      return out;
    };
    const auto same = [&](Element a, const Element& b) {
      field.subtract(a, a, b);
      return field.is_zero_vartime(a);
    };
    const Element non_square = pairing::constant(field, map.non_square);
    for (const Element& value : values) {
      const Element square = product(value, value);
      std::array<pairing::Rooted<Element>, 2> both{{{square}, {product(square, non_square)}}};
      curve().roots.find(both);
      EXPECT_TRUE(both[0].is_square.declassify());
      EXPECT_TRUE(same(product(both[0].root, both[0].root), square));
      EXPECT_EQ(both[1].is_square.declassify(), field.is_zero_vartime(value));
      EXPECT_TRUE(same(product(both[1].root, both[1].root), product(both[1].value, non_square)));
      for (const auto& each : both) EXPECT_TRUE(same(each.inverse, field.inverse(each.value)));
    }
  }

  std::vector<Fp> extremes_ = extremes();
};
MESHCRYPT_ON_EVERY_BACKEND(PairingFields);

TEST_P(PairingFields, KernelsAgreeWithIntegers) {
  const Bignum over_r = Bignum{f().base.one()}.inverse(p_);
  for (int round = 0; round < (slow_build ? 300 : 3000) && !HasFailure(); ++round) {
    const Fp2 a = edgy_element(), b = edgy_element();
    const Bignum a0{a[0]}, a1{a[1]}, b0{b[0]}, b1{b[1]};
    const Bignum ab0 = (a0 * b0 - a1 * b1) * over_r, ab1 = (a0 * b1 + a1 * b0) * over_r;
    const Bignum aa0 = (a0 * a0 - a1 * a1) * over_r, aa1 = (a0 + a0) * a1 * over_r;
    Fp2 x = a;
    f().add(x, x, b);
    expect_parts("sum", x, a0 + b0, a1 + b1);
    f().subtract(x, a, x = b);
    expect_parts("difference", x, a0 - b0, a1 - b1);
    f().times_xi(x, a);
    expect_parts("times xi", x, a0 - a1, a0 + a1);
    f().multiply(x, x = a, b);
    expect_parts("product", x, ab0, ab1);
    f().multiply(x, a, x = b);
    expect_parts("product in the second's place", x, ab0, ab1);
    f().square(x, x = a);
    expect_parts("square", x, aa0, aa1);

    // Long enough to wrap round p R.
    fp2::Wide product, square, sum;
    f().multiply(product, a, b);
    f().square(square, a);
    f().times_xi(sum, product);
    for (int i = 0; i < 12; ++i) f().add(sum, sum, product);
    for (int i = 0; i < 3; ++i) f().subtract(sum, sum, square);
    f().reduce(x, sum);
    expect_parts("wide", x, ab0 * 13 - ab1 - aa0 * 3, ab0 + ab1 * 13 - aa1 * 3);
  }
}

// The squares of real and of imaginary elements are the two cases in which a norm's root may cancel.
TEST_P(PairingFields, FindsRootsAndInverses) {
  const Fp any = random_element<Fp>();
  check_roots(f().base, pairing::g1_parameters.map, {Fp{}, f().base.one(), any, random_element<Fp>()});
  std::vector<Fp2> values{Fp2{}, f().one(), {any, {}}, {Fp{}, any}, {any, any}};
  for (int i = 0; i < 4; ++i) values.push_back(random_element<Fp2>());
  check_roots(f(), pairing::g2_parameters.map, values);
}

TEST_P(PairingFields, TheTowerKeepsItsLaws) {
  const pairing::Tower& tower = curve().tower;
  const Fp12 x = random_unit();
  Fp12 y = x;
  tower.invert(y);
  tower.multiply(y, x);
  EXPECT_TRUE(tower.is_one(y).declassify());
  EXPECT_FALSE(tower.is_one(x).declassify());
  tower.frobenius(y = x);
  EXPECT_EQ(hex_of(y), hex_of(power(x, p_)));

  const Fp2 a = random_element<Fp2>(), b = random_element<Fp2>(), c = random_element<Fp2>();
  Fp12 whole = x;
  tower.multiply(whole, {{{a, b}, {Fp2{}, c}}});
  tower.multiply_by_line(y = x, a, b, c);
  EXPECT_EQ(hex_of(y), hex_of(whole));
  tower.multiply(whole = x, {{{a, b}, {Fp2{}, f().one()}}});
  tower.multiply_by_line(y = x, a, b);
  EXPECT_EQ(hex_of(y), hex_of(whole));
}

// Its compressed form is all zeros. Two lines that cancel give such a value.
TEST_P(PairingFields, TheFinalPowerTakesASubfieldToOne) {
  for (Fp12 x : {curve().tower.one(), Fp12{random_unit()[0]}}) {
    raise_to_final_power(curve().tower, x);
    EXPECT_TRUE(curve().tower.is_one(x).declassify());
  }
}

}  // namespace
}  // namespace meshcrypt::test
