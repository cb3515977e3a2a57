// No branch or address depends on a private key or a nonce, in the same object code that the module is linked from.
#include "provider/ec/binary/curves.hpp"
#include "tests/ec/our_curve.hpp"
#include "tests/ecdsa/evp.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

using namespace ecdsa;

// Random strings that become the scalars 1 and n - 1, and two others.
std::vector<Buffer> secrets_for(const Curve& curve) {
  std::vector<Buffer> secrets = varied_secrets(curve.scalars().bytes() + 12);
  secrets.back() = (Bignum{curve.scalars().order()} - 1).bytes(secrets.back().size());
  return secrets;
}

class ConstantTime : public BackendTest {};

TEST_P(ConstantTime, KeysSignaturesAndSharedSecrets) {
  for (const CurveParameters& parameters : binary::all_curves) {
    // Between them these two have each method, and each kind of modulus.
    if (single_stepping() && !parameters.is_named("sect283k1") && !parameters.is_named("sect113r1")) continue;
    SCOPED_TRACE(parameters.name);
    const auto curve = our_curve(GetParam(), parameters.name);
    TableBudget no_tables{0};
    const BasePoint peer{
        {Coordinate::from_hex(parameters.x), Coordinate::from_hex(parameters.y)}, {~0U, no_tables}, {~0U, no_tables}};
    Scalar k = Scalar::from_limb(1);
    while (curve->table_bytes() == 0) static_cast<void>(curve->public_point(k));
    Buffer shared(curve->field_bytes());
    EXPECT_FALSE(leaks(secrets_for(*curve), [&](Bytes secret) {
      curve->scalar_from_random(secret, k);
      static_cast<void>(curve->sign(k, Scalar::from_limb(12345), k));  // by the comb
      curve->agree(k, peer, true, shared);                             // by tau or the ladder
    }));
  }
}

TEST_P(ConstantTime, TheCheckerCatchesVerificationRunOnASecret) {
  const auto curve = our_curve(GetParam(), "sect163k1");
  std::array<Digit, max_bits> digits{};
  EXPECT_TRUE(leaks(secrets_for(*curve), [&](Bytes secret) {
    curve->scalars().non_adjacent_form_vartime(curve->scalars().reduce(secret), 5, digits);
  }));
}

// Signatures differ in length, which is public but would change an address trace, so only taint can follow a secret
// through the whole module.
TEST_P(ConstantTime, ThroughEvp) {
  if (!under_valgrind()) GTEST_SKIP() << "needs the taint checker";
  const Library library{GetParam()};
  const ScriptedRandom generator{library.get()};
  const Evp evp{library.get()};
  for (const char* curve : {"sect283k1", "sect163r2"}) {
    const Buffer digest(32, 1);
    EXPECT_FALSE(leaks(varied_secrets(512), [&](Bytes secret) {
      generator.feed(secret);
      const Pkey generated = evp.generate(curve);
      OSSL_PARAM params[] = {
          OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, const_cast<char*>(curve), 0),
          OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, const_cast<std::uint8_t*>(secret.data()), 20),
          OSSL_PARAM_END};
      const Pkey imported = evp.import(params);
      EXPECT_TRUE(evp.check(EVP_PKEY_check, generated));
      EXPECT_TRUE(evp.verify(generated, digest, evp.sign(generated, digest).value()));
      EXPECT_TRUE(evp.sign_message(imported, "SHA256", digest, {{"nonce-type", 1}}));
      EXPECT_TRUE(evp.derive(imported, generated));
    }));
  }
}

MESHCRYPT_ON_EVERY_BACKEND(ConstantTime);

}  // namespace
}  // namespace meshcrypt::test
