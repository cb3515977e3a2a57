// Programs test reason codes, so each fault must raise the one that the default provider does.
#include "tests/ec/reference.hpp"
#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

class Reasons : public GlueTest {
 protected:
  static constexpr const char* curve = "sect163k1";

  // `fault` returns whether it succeeded.
  template <class Fault>
  static void expect_as_stock(const Fault& fault) {
    const auto reason = [&](const Evp& evp) {
      EXPECT_FALSE(fault(evp));
      return take_first_reason();
    };
    EXPECT_EQ(reason(ours()), reason(stock()));
  }

  const Buffer generator_ = ReferenceCurve{curve}.generator();
};

TEST_F(Reasons, OfBadPoints) {
  const auto changed = [&](std::size_t position, std::uint8_t flip) {
    Buffer point = generator_;
    point[position] ^= flip;
    return point;
  };
  for (const Buffer& point : {changed(0, 1), changed(0, 6), changed(1, 0x08), changed(22, 0x80), changed(42, 1)}) {
    SCOPED_TRACE(to_hex(point));
    expect_as_stock([&](const Evp& evp) { return evp.import_public(curve, point) != nullptr; });
  }
}

TEST_F(Reasons, OfBadPointsOnAPrimeCurve) {
  Buffer off_curve = ReferenceCurve{"prime256v1"}.generator();
  off_curve.back() ^= 1;
  Buffer too_large(33, 0xff);
  Buffer no_y = Bignum{1}.bytes(33);
  too_large[0] = no_y[0] = POINT_CONVERSION_COMPRESSED;
  for (const Buffer& point : {off_curve, too_large, no_y}) {
    SCOPED_TRACE(to_hex(point));
    expect_as_stock([&](const Evp& evp) { return evp.import_public("P-256", point) != nullptr; });
  }
}

TEST_F(Reasons, OfAPeerOfSmallOrder) {
  Buffer order_two(generator_.size());
  order_two.front() = POINT_CONVERSION_UNCOMPRESSED;
  order_two.back() = 1;
  const Params cofactor{{OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, 1}};
  for (const bool validate : {false, true}) {
    expect_as_stock([&](const Evp& evp) {
      return evp.derive(evp.generate(curve), evp.import_public(curve, order_two), cofactor, validate).has_value();
    });
  }
}

TEST_F(Reasons, OfKeysThatDoNotFit) {
  expect_as_stock([](const Evp& evp) { return evp.derive(evp.generate(curve), evp.generate("B-163")).has_value(); });
  expect_as_stock(
      [&](const Evp& evp) { return evp.sign(evp.import_public(curve, generator_), Buffer(20)).has_value(); });
  expect_as_stock([](const Evp& evp) { return evp.check(EVP_PKEY_private_check, evp.import_private(curve, 0)); });
  expect_as_stock([&](const Evp& evp) {
    const Params mismatched{{OSSL_PKEY_PARAM_GROUP_NAME, curve},
                            {OSSL_PKEY_PARAM_PUB_KEY, generator_},
                            {OSSL_PKEY_PARAM_PRIV_KEY, Bignum{2}}};
    return evp.check(EVP_PKEY_pairwise_check, evp.import(mismatched.get()));
  });
}

}  // namespace
}  // namespace meshcrypt::test
