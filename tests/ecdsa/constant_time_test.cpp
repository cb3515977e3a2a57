// No branch or address depends on a private key or a nonce, in the same object code that the module is linked from.
#include "provider/ec/naf.hpp"
#include "provider/ecdsa/ecqv.hpp"
#include "provider/ecdsa/mqv.hpp"
#include "provider/ecdsa/schnorr.hpp"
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

// Whether anything that ECDSA or ECDH does with a secret leaks it.
bool basic_schemes_leak(const Curve& curve) {
  Scalar k = Scalar::from_limb(1);
  while (curve.table_bytes() == 0) static_cast<void>(curve.public_point(k));
  Buffer shared(curve.field_bytes());
  return leaks(secrets_for(curve), [&](Bytes secret) {
    curve.scalar_from_random(secret, k);
    static_cast<void>(curve.sign(k, Scalar::from_limb(12345), k));  // by the comb
    curve.agree(k, {curve.generator().point}, true, shared);        // by windows, tau or the ladder
  });
}

class ConstantTime : public BackendTest {};

TEST_P(ConstantTime, KeysSignaturesAndSharedSecrets) {
  for (const std::string name : every_curve) {
    // Between them these two have each binary method and kind of modulus. Valgrind takes the prime curves.
    if (single_stepping() && name != "sect283k1" && name != "sect113r1") continue;
    EXPECT_FALSE(basic_schemes_leak(*our_curve(GetParam(), name.c_str()))) << name;
  }
}

#ifdef __x86_64__
// Valgrind runs ADX and AVX2, though it hides the first from CPUID. The prime curves need no more of their back ends.
TEST(ConstantTimeWithAdx, PrimeCurves) {
  for (const Backend backend : {Backend::x86_clmul, Backend::x86_vaes}) {
    if (backend == Backend::x86_vaes && !__builtin_cpu_supports("avx2")) continue;
    const CurveSet& set = kernels_of(backend, {.avx = true, .adx = true}).prime_curves;
    for (const CurveParameters& curve : set.curves)
      EXPECT_FALSE(basic_schemes_leak(*Curve::make(set, curve))) << curve.name;
  }
}
#endif

// Their public points are fixed here, since what is then done with those may differ.
TEST_P(ConstantTime, SchnorrMqvAndEcqv) {
  for (const char* name : {"sect163k1", "secp160k1"}) {
    if (single_stepping()) break;
    const auto curve = our_curve(GetParam(), name);
    const BasePoint peer{curve->generator().point};
    const Scalar e = Scalar::from_limb(12345);
    Scalar k = e;
    Scalar key{};
    while (curve->table_bytes() == 0) static_cast<void>(curve->public_point(k));
    Buffer shared(curve->field_bytes());
    EXPECT_FALSE(leaks(secrets_for(*curve), [&](Bytes secret) {
      curve->scalar_from_random(secret, k);
      make_y_even(*curve, k);
      static_cast<void>(respond(*curve, k, k, e));
      static_cast<void>(agree_by_mqv(*curve, k, k, peer.point, peer, peer, shared));
      static_cast<void>(reconstruction_value(*curve, k, k, e));
      static_cast<void>(reconstruct_private(*curve, k, e, Scalar{}, {}, key));
    })) << name;
  }
}

TEST_P(ConstantTime, TheCheckerCatchesVerificationRunOnASecret) {
  const auto curve = our_curve(GetParam(), "sect163k1");
  const Scalars& scalars = curve->scalars();
  EXPECT_TRUE(leaks(secrets_for(*curve), [&](Bytes secret) { Naf::of_vartime(scalars.reduce(secret), 5); }));
  EXPECT_TRUE(leaks(secrets_for(*curve), [&](Bytes secret) {
    static_cast<void>(scalars.divide_vartime(Scalar::from_limb(1), scalars.reduce(secret)));
  }));
}

// Signatures differ in length, which is public but would change an address trace, so only taint can follow a secret
// through the whole module.
TEST_P(ConstantTime, ThroughEvp) {
  if (!under_valgrind()) GTEST_SKIP() << "needs the taint checker";
  const Library library{GetParam()};
  const ScriptedRandom generator{library.get()};
  const Evp evp{library.get()};
  for (const char* curve : {"sect283k1", "sect163r2", "secp256k1", "brainpoolP256r1"}) {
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

TEST_P(ConstantTime, SchemesThroughEvp) {
  if (!under_valgrind()) GTEST_SKIP() << "needs the taint checker";
  const Library library{GetParam()};
  const ScriptedRandom generator{library.get()};
  const Evp evp{library.get()};
  EXPECT_FALSE(leaks(varied_secrets(512), [&](Bytes secret) {
    generator.feed(secret);
    const Pkey key = evp.generate("secp256k1");
    const Buffer point = compressed_point(key);
    const Buffer scalar{secret.begin(), secret.begin() + 32};
    for (const char* scheme : {"ecsdsa", "ecsdsa-opt", "ecfsdsa", "bip340"}) {
      EXPECT_TRUE(evp.verify(key, point, evp.sign(key, point, {{"scheme", scheme}}).value(), {{"scheme", scheme}}));
    }
    EXPECT_TRUE(
        evp.derive(key, key, {{"scheme", "mqv"}, {"mqv-ephemeral-priv", scalar}, {"mqv-peer-ephemeral", point}}));
    EXPECT_FALSE(
        context_param(evp.start(EVP_PKEY_derive_init_ex, key, {{"scheme", "mqv"}}), "mqv-ephemeral-pub").empty());

    const Buffer issued = evp.sign(key, point, {{"scheme", "ecqv"}}).value();
    const Params wrong_request{{"group", "secp256k1"},
                               {"ecqv-cert", Buffer{issued.begin(), issued.begin() + 33}},
                               {"ecqv-r", Buffer{issued.begin() + 33, issued.end()}},
                               {"ecqv-ca-pub", point},
                               {"ecqv-request-priv", scalar}};
    EXPECT_FALSE(evp.import(wrong_request.get()));
    EXPECT_TRUE(errors_mention("do not fit this request"));
  }));
}

MESHCRYPT_ON_EVERY_BACKEND(ConstantTime);

}  // namespace
}  // namespace meshcrypt::test
