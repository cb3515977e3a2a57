// ECDH through EVP, against the default provider.
#include "tests/ec/reference.hpp"
#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

class Agreements : public EvpTest {};

TEST_P(Agreements, MatchTheDefaultProvider) {
  for (const char* curve : our_curves) {
    SCOPED_TRACE(curve);
    const Pkey alice = ours().generate(curve);
    const Pkey bob = ours().generate(curve);
    for (int mode = slow_build ? 1 : 0; mode <= 1; ++mode) {
      const Params params{{OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, mode}};
      EXPECT_EQ(ours().derive(alice, bob, params).value(),
                stock().derive(stock().copy(bob), stock().copy(alice), params, false));
    }
  }
}

TEST_P(Agreements, APeerGivesTheSameSecretOnceItHasATable) {
  for (const char* curve : {"sect163k1", "sect131r1", "secp160r1", "opf192"}) {
    const Pkey alice = ours().generate(curve);
    const Pkey bob = ours().generate(curve);
    const Buffer secret = ours().derive(bob, alice).value();
    for (int i = 0; i < 34; ++i) EXPECT_EQ(ours().derive(alice, bob), secret);
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Agreements);

class Agreeing : public GlueTest {
 protected:
  Pkey alice = ours().generate("sect233k1");
  Pkey bob = ours().generate("sect233k1");

  [[nodiscard]] std::optional<Buffer> stocks(const Params& params) const {
    return stock().derive(stock().copy(alice), stock().copy(bob), params, false);
  }
};

TEST_F(Agreeing, TheKeysCofactorFlagIsTheDefaultMode) {
  const Buffer plain = stocks({}).value();
  ASSERT_EQ(EVP_PKEY_set_int_param(alice.get(), OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, 1), 1);
  const Buffer multiplied = stocks({}).value();
  EXPECT_NE(plain, multiplied);
  EXPECT_EQ(ours().derive(alice, bob), multiplied);
  EXPECT_EQ(ours().derive(ours().copy(alice), bob), multiplied);
  EXPECT_EQ(ours().derive(Pkey{EVP_PKEY_dup(alice.get())}, bob), multiplied);
  EXPECT_EQ(ours().derive(alice, bob, {{OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, 0}}), plain);

  alice = ours().generate({{OSSL_PKEY_PARAM_GROUP_NAME, "sect233k1"}, {OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, 1}});
  EXPECT_EQ(ours().derive(alice, bob).value(), stocks({{OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, 1}}));
}

TEST_F(Agreeing, TheKdfMatchesAndSurvivesACopy) {
  Params params{{OSSL_EXCHANGE_PARAM_KDF_TYPE, "X963KDF"},
                {OSSL_EXCHANGE_PARAM_KDF_DIGEST, "SHA256"},
                {OSSL_EXCHANGE_PARAM_KDF_OUTLEN, 100}};
  EXPECT_EQ(ours().derive(alice, bob, params).value(), stocks(params));
  params.add(OSSL_EXCHANGE_PARAM_KDF_UKM, bytes_of("shared info"));

  PkeyContext context = ours().start(EVP_PKEY_derive_init_ex, alice, params);
  ASSERT_EQ(EVP_PKEY_derive_set_peer(context.get(), bob.get()), 1);
  context.reset(EVP_PKEY_CTX_dup(context.get()));
  Buffer out(100);
  std::size_t size = 99;
  EXPECT_NE(EVP_PKEY_derive(context.get(), out.data(), &size), 1);
  EXPECT_TRUE(errors_mention("needs 100 bytes, not 99"));
  size = 100;
  ASSERT_EQ(EVP_PKEY_derive(context.get(), out.data(), &size), 1);
  EXPECT_EQ(out, stocks(params));
  EXPECT_EQ(EVP_PKEY_CTX_get_ecdh_kdf_type(context.get()), EVP_PKEY_ECDH_KDF_X9_63);
}

TEST_F(Agreeing, AShortBufferGetsTheStartOfTheSecret) {
  const PkeyContext context = ours().start(EVP_PKEY_derive_init_ex, alice);
  Buffer out(16);
  std::size_t size = out.size();
  EXPECT_NE(EVP_PKEY_derive(context.get(), out.data(), &size), 1);
  EXPECT_TRUE(errors_mention("ECDH needs the peer's key"));
  ASSERT_EQ(EVP_PKEY_derive_set_peer(context.get(), bob.get()), 1);
  ASSERT_EQ(EVP_PKEY_derive(context.get(), out.data(), &size), 1);
  Buffer whole = stocks({}).value();
  whole.resize(size);
  EXPECT_EQ(out, whole);
}

TEST_F(Agreeing, APeerOnAnotherCurveIsRefused) {
  for (const char* curve : {"sect233r1", "P-256", "P-224"}) {
    EXPECT_FALSE(ours().derive(alice, ours().generate(curve)));
    EXPECT_TRUE(errors_mention("the peer's key is not on sect233k1"));
  }
  EXPECT_FALSE(ours().derive(ours().generate("P-224"), alice));
  EXPECT_TRUE(errors_mention("mismatching domain parameters"));
}

TEST_F(Agreeing, APeerOutsideTheSubgroupIsRefusedEvenUnchecked) {
  const ReferenceCurve reference{"sect233k1"};
  for (const Buffer& small : reference.small_order_points()) {
    for (const Buffer& point : {small, reference.add(small, reference.generator())}) {
      const Pkey peer = ours().import_public("sect233k1", point);
      ASSERT_TRUE(peer);
      for (const bool validate : {true, false}) {
        EXPECT_FALSE(ours().derive(alice, peer, {{OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, 1}}, validate));
        EXPECT_TRUE(errors_mention("not in the prime-order subgroup of sect233k1"));
      }
      EXPECT_FALSE(ours().verify(peer, small, from_hex("3006020101020101")));
      EXPECT_TRUE(errors_mention("not in the prime-order subgroup of sect233k1"));
    }
  }
}

}  // namespace
}  // namespace meshcrypt::test
