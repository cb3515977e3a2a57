// The two groups against doubling and adding, and the pairing against its laws.
#include "provider/pairing/bls.hpp"
#include "tests/pairing/arithmetic.hpp"

namespace meshcrypt::test {
namespace {

class PairingGroups : public CurveTest {
 protected:
  template <class G>
  static typename G::Point plain_multiple(const G& group, const Bignum& k, const typename G::Point& p) {
    typename G::Point sum{};
    for (int i = BN_num_bits(k.get()); i-- > 0;) {
      group.law.twice(sum);
      if (BN_is_bit_set(k.get(), i) != 0) group.add(sum, p);
    }
    return sum;
  }

  static ec::Scalar scalar(const Bignum& k) { return k.to_uint<ec::Scalar::bits / limb_bits>(); }

  template <class G>
  static typename G::Point times_generator(const Bignum& k) {
    return curve().group<G>().multiply_generator(scalar(k));
  }

  // Near the multiples of the endomorphisms' eigenvalues, the parts of a scalar are at their extremes.
  template <class G>
  void check_multiples() {
    const G& group = curve().group<G>();
    const auto p = times_generator<G>(below(r_));
    for (const Bignum& middle : {r_, z_, z_ * z_, z_ * z_ * z_, z_ * z_ * z_ + z_, below(r_)}) {
      const int reach = slow_build ? 1 : 34;
      auto expected = plain_multiple(group, middle - Bignum{static_cast<BN_ULONG>(reach)}, p);
      for (int i = 0; i <= 2 * reach; ++i, group.add(expected, p)) {
        const Bignum k = (middle + static_cast<BN_ULONG>(i) - static_cast<BN_ULONG>(reach)) % r_;
        if (k == 0) continue;
        ASSERT_EQ(hex_of(group, group.multiply(scalar(k), p)), hex_of(group, expected)) << k;
      }
    }
  }

  // A point of the whole curve is r times one of the cofactor's orders, and only the rest of it lies in the group.
  template <class G>
  void check_membership(const Bignum& cofactor, std::initializer_list<BN_ULONG> prime_powers) {
    const G& group = curve().group<G>();
    const auto fault_of = [&](const typename G::Point& p) {
      typename G::NormalPoint read;
      const pairing::Fault fault = group.decode(from_hex(hex_of(group, p)), read);
      return std::string{fault != nullptr ? fault : "none"};
    };
    using Element = typename G::Element;
    for (const BN_ULONG order : prime_powers) {
      const Bignum rest = Bignum::of(BN_div, nullptr, cofactor.get(), Bignum{order}.get(), Bignum::scratch());
      ASSERT_EQ(rest * order, cofactor);
      typename G::Point small{};
      while (group.law.field.is_zero_vartime(small.z)) {
        small = plain_multiple(group, rest * r_, group.map.map({random_element<Element>(), Element{}})[0]);
      }
      ASSERT_EQ(hex_of(group, plain_multiple(group, order, small)), "infinity");
      EXPECT_EQ(fault_of(small), "is outside the subgroup") << order;
      group.add(small, group.law.lift(group.generator));
      EXPECT_EQ(fault_of(small), "is outside the subgroup") << order;
      EXPECT_EQ(fault_of(plain_multiple(group, order, small)), "none") << order;
    }

    // The map's one exceptional input. Its image has the curve's order only if it lies on the curve.
    const auto image = group.map.map({Element{}, Element{}})[0];
    EXPECT_EQ(fault_of(image), "is outside the subgroup");
    EXPECT_EQ(hex_of(group, plain_multiple(group, cofactor * r_, image)), "infinity");
  }

  Bignum z_{from_hex("d201000000010000")};
};
MESHCRYPT_ON_EVERY_BACKEND(PairingGroups);

TEST_P(PairingGroups, MultiplyRightlyAtTheEdges) {
  check_multiples<G1>();
  check_multiples<G2>();
}

TEST_P(PairingGroups, RefusePointsOfSmallOrderAndTheirSums) {
  check_membership<G1>(Bignum{from_hex("396c8c005555e1568c00aaab0000aaab")}, {3, 121});
  check_membership<G2>(
      Bignum{from_hex("05d543a95414e7f1091d50792876a202cd91de4547085abaa68a205b2e5a7ddfa628f1cb4d9e82ef"
                      "21537e293a6691ae1616ec6e786f0c70cf1c38e31c7238e5")},
      {169});
}

TEST_P(PairingGroups, ThePairingIsBilinearAndHasOrderR) {
  const Fp12 base = pair(times_generator<G1>(1), times_generator<G2>(1));
  EXPECT_FALSE(curve().tower.is_one(base).declassify());
  EXPECT_TRUE(curve().tower.is_one(power(base, r_)).declassify());
  for (int round = 0; round < (slow_build ? 2 : 20); ++round) {
    const Bignum a = below(r_), b = below(r_);
    EXPECT_EQ(hex_of(pair(times_generator<G1>(a), times_generator<G2>(b))), hex_of(power(base, a * b % r_)));
  }
}

// It has more pairs than one batch of loops takes, and the table is earned on the way.
TEST_P(PairingGroups, AProductIsTheSameWithKeptLines) {
  ec::TableBudget budget{1 << 20};
  const ec::EarnedTable lines{3, budget};
  const auto q = times_generator<G2>(below(r_));
  pairing::PairingProduct product = curve().product();
  Bignum total;
  for (int i = 0; i < 10; ++i) {
    const Bignum a = below(r_);
    total = total + a;
    product.include_vartime(times_generator<G1>(a), curve().g2.normal(q), lines);
  }
  EXPECT_LT(budget.left(), 1 << 20);
  EXPECT_EQ(hex_of(product.value()), hex_of(pair(times_generator<G1>(total % r_), q)));
}

// Work is counted in calls of one routine of GF(p^2), which hashing to G1 does not use.
TEST(PairingCost, AnAggregateTakesOneLoopMoreThanItsTextsAndOneFinalPower) {
  static const pairing::Arithmetic& plain = kernels_of(fastest_backend()).pairing;
  static int calls = 0;
  fp2::Routines counting = plain.quadratic;
  counting.narrow.multiply = [](const gfp::Kernel& field, Fp2& out, const Fp2& a, const Fp2& b) {
    ++calls;
    plain.quadratic.narrow.multiply(field, out, a, b);
  };
  const auto cost = [&](auto work) {
    const auto curve = pairing::Curve::make({plain.make_scalars, plain.fit, counting});
    calls = 0;
    work(*curve);
    return calls;
  };
  const auto pairs = [&](int count) {
    return cost([&](const pairing::Curve& curve) {
      pairing::PairingProduct product = curve.product();
      for (int i = 0; i < count; ++i) product.include(curve.g1.generator, curve.g2.generator);
      static_cast<void>(product.value());
    });
  };
  const int loop = pairs(2) - pairs(1);
  const int final_power = pairs(1) - loop;
  ASSERT_GT(loop, 200);
  ASSERT_GT(final_power, 1000);
  for (const int texts : {1, 9}) {
    const int measured = cost([&](const pairing::Curve& curve) {
      std::vector<pairing::Bls<G1>::Claim> claims(texts, {{}, curve.g2.generator, nullptr});
      for (int i = 0; i < texts; ++i) claims[i].text[0] = static_cast<std::uint8_t>(i);
      EXPECT_EQ(pairing::Bls<G1>{curve}.verify_vartime(claims, curve.g1.generator, true), pairing::Verdict::wrong);
    });
    EXPECT_EQ(measured, (texts + 1) * loop + final_power) << texts;
  }
}

}  // namespace
}  // namespace meshcrypt::test
