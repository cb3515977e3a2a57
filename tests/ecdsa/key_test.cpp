// Key management: what an application can see of a key must be what the default provider would show it.
#include "provider/ecdsa/offer.hpp"
#include "tests/ec/our_curve.hpp"
#include "tests/ec/reference.hpp"
#include "tests/ecdsa/description.hpp"

namespace meshcrypt::test {
namespace {

// The curve with no name.
Params explicit_parameters(const char* curve, const Bignum& generator_multiple = 1) {
  const ReferenceCurve reference{curve};
  Bignum p;
  Bignum a;
  Bignum b;
  EC_GROUP_get_curve(reference.group(), p.get(), a.get(), b.get(), nullptr);
  return {{OSSL_PKEY_PARAM_EC_FIELD_TYPE, OBJ_nid2sn(EC_GROUP_get_field_type(reference.group()))},
          {OSSL_PKEY_PARAM_EC_P, p},
          {OSSL_PKEY_PARAM_EC_A, a},
          {OSSL_PKEY_PARAM_EC_B, b},
          {OSSL_PKEY_PARAM_EC_GENERATOR, reference.multiply(generator_multiple, reference.generator())},
          {OSSL_PKEY_PARAM_EC_ORDER, reference.order()},
          {OSSL_PKEY_PARAM_EC_COFACTOR, Bignum{EC_GROUP_get0_cofactor(reference.group())}}};
}

class Keys : public GlueTest {};

TEST_F(Keys, EveryCurveIsServedAndDescribedAsStockDoes) {
  for (const char* curve : our_curves) {
    SCOPED_TRACE(curve);
    const Pkey key = ours().generate(curve);
    EXPECT_TRUE(is_served(ours(), key));
    EXPECT_TRUE(ours().check(EVP_PKEY_check, key));
    EXPECT_EQ(describe(key), describe(stock().copy(key)));
  }
  for (const char* nist :
       {"K-163", "B-163", "K-233", "B-233", "K-283", "B-283", "K-409", "B-409", "K-571", "B-571", "P-256", "P-384"}) {
    const Pkey key = ours().generate(nist);
    EXPECT_TRUE(is_served(ours(), key));
    EXPECT_EQ(describe(key)["group"], describe(ours().generate(OBJ_nid2sn(EC_curve_nist2nid(nist))))["group"]);
  }
}

TEST_F(Keys, SettingsGivenOnImportOrLaterShowAsInStock) {
  const ReferenceCurve reference{"sect163k1"};
  const Buffer point = reference.multiply(12345, reference.generator());
  const std::vector<Params::Entry> settings{
      {OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "compressed"},
      {OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "hybrid"},
      {OSSL_PKEY_PARAM_EC_ENCODING, "explicit"},
      {OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, 0},
      {OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, 1},
      {OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE, "named-nist"},
      {OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, reference.generator()},
      {OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, reference.convert(point, POINT_CONVERSION_COMPRESSED)}};
  for (const auto& setting : settings) {
    SCOPED_TRACE(setting.first);
    const auto views = [&](const Evp& evp) {
      Params params{{OSSL_PKEY_PARAM_GROUP_NAME, "sect163k1"},
                    {OSSL_PKEY_PARAM_PUB_KEY, point},
                    {OSSL_PKEY_PARAM_PRIV_KEY, Bignum{12345}}};
      const Pkey later = evp.import(params.get());
      EXPECT_EQ(EVP_PKEY_set_params(later.get(), Params{setting}.get()), 1);
      params.add(setting.first, setting.second);
      const Pkey at_once = evp.import(params.get());
      return std::vector{describe(Pkey{EVP_PKEY_dup(at_once.get())}), describe(at_once),
                         describe(Pkey{EVP_PKEY_dup(later.get())}), describe(later)};
    };
    EXPECT_EQ(views(ours()), views(stock()));
  }
}

TEST_F(Keys, SettingsGivenOnGenerationShowAsInStock) {
  const auto shape = [](const Pkey& key) {
    Description all = describe(key);
    for (const char* random : {"priv", "pub", "encoded-pub-key", "qx", "qy", "text"}) all.erase(random);
    for (const char* random : {"PKCS#8", "SEC 1", "public"}) all[random] = std::to_string(all[random].size());
    return all;
  };
  for (const char* encoding : {"named_curve", "explicit"}) {
    for (const char* format : {"uncompressed", "compressed"}) {
      const Params params{{OSSL_PKEY_PARAM_GROUP_NAME, "sect163r2"},
                          {OSSL_PKEY_PARAM_EC_ENCODING, encoding},
                          {OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, format}};
      const Pkey key = ours().generate(params);
      const Pkey stock_key = stock().generate(params);
      const Pkey next_key = ours().generate_like(key.get());
      EXPECT_EQ(shape(key), shape(stock_key));
      EXPECT_EQ(shape(next_key), shape(stock().generate_like(stock_key.get())));
      EXPECT_TRUE(is_served(ours(), next_key));
      EXPECT_TRUE(ours().check(EVP_PKEY_check, next_key));
      EXPECT_TRUE(stock().check(EVP_PKEY_pairwise_check, stock().copy(next_key)));
    }
  }
}

TEST_F(Keys, ExplicitParametersAreServedOnlyIfTheyMatch) {
  for (const char* curve : {"sect113r1", "sect163k1", "sect283k1", "secp256k1", "brainpoolP256r1"}) {
    const Pkey key = ours().generate(explicit_parameters(curve));
    EXPECT_TRUE(is_served(ours(), key));
    Params params = explicit_parameters(curve);
    params.add(OSSL_PKEY_PARAM_PUB_KEY, octets(key, OSSL_PKEY_PARAM_PUB_KEY));
    const Pkey imported = ours().import(params.get());
    EXPECT_TRUE(is_served(ours(), imported));
    EXPECT_EQ(describe(imported), describe(stock().import(params.get())));
    const Pkey named = ours().generate(curve);
    EXPECT_EQ(ours().derive(named, imported).value(), ours().derive(key, named));
  }
  EXPECT_TRUE(is_served(ours(), ours().generate(explicit_parameters("opf160"))));
  for (const char* curve : {"sect163k1", "secp160k1", "opf160"}) {
    const Pkey other = ours().generate(explicit_parameters(curve, 2));
    EXPECT_FALSE(is_served(ours(), other));
    EXPECT_FALSE(is_served(ours(), ours().copy(other)));
    EXPECT_TRUE(stock().verify(stock().copy(other), Buffer(20, 1), ours().sign(other, Buffer(20, 1)).value()));
  }
}

TEST_F(Keys, P256IsHandedOnWhereWeHaveNoKernelForIt) {
  const auto served = [](const char* curve, Backend backend, Machine machine) {
    return ecdsa::worth_serving(our_curve(Backend::portable, curve)->parameters(), backend, machine);
  };
  EXPECT_FALSE(served("P-256", Backend::portable, {.avx = true, .adx = true}));
  EXPECT_FALSE(served("P-256", Backend::x86_clmul, {.avx = true}));
  EXPECT_TRUE(served("P-256", Backend::x86_clmul, {.avx = true, .adx = true}));
  EXPECT_TRUE(served("P-256", Backend::neon, {}));
  EXPECT_TRUE(served("P-384", Backend::portable, {}));
  EXPECT_FALSE(served("P-384", Backend::portable, {.foreign = true}));
  EXPECT_TRUE(served("secp256k1", Backend::portable, {.foreign = true}));

  const Library unforced{std::nullopt};
  const Evp evp{unforced.get()};
  EXPECT_EQ(is_served(evp, evp.generate("P-256")), served("P-256", fastest_backend(), this_machine()));
}

TEST_F(Keys, OtherCurvesAreHandedOn) {
  for (const char* curve : {"P-224", "secp160r2", "brainpoolP256t1", "c2pnb163v1", "wap-wsg-idm-ecid-wtls3"}) {
    SCOPED_TRACE(curve);
    const Pkey key = ours().generate(curve);
    const Pkey peer = ours().generate_like(key.get());
    const Pkey stock_key = stock().copy(key);
    const Buffer message = bytes_of("message");
    EXPECT_FALSE(is_served(ours(), key));
    EXPECT_EQ(describe(key), describe(stock_key));
    EXPECT_TRUE(
        stock().verify_message(stock_key, "SHA256", message, ours().sign_message(key, "SHA256", message).value()));
    EXPECT_TRUE(ours().verify(ours().copy(stock_key), message, stock().sign(stock_key, message).value()));
    EXPECT_EQ(ours().derive(key, peer).value(), stock().derive(stock().copy(peer), stock_key));
  }
  EXPECT_NE(describe(ours().generate("SM2"))["PKCS#8"], "refused");
  EXPECT_FALSE(ours().generate("sect284k1"));
  EXPECT_TRUE(errors_mention("invalid curve"));
}

TEST_F(Keys, OnTheSm2CurveSignUnderEitherType) {
  const Pkey as_ec = ours().generate("SM2");
  const Pkey as_sm2{EVP_PKEY_Q_keygen(ours().library(), nullptr, "SM2")};
  EXPECT_EQ(name_of(EVP_PKEY_get0_provider(as_ec.get())), "meshcrypt");
  const Buffer digest(32, 1);
  for (const Pkey* key : {&as_ec, &as_sm2}) {
    for (const char* query : {"", "?provider=meshcrypt", "?provider=default"}) {
      const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(ours().library(), key->get(), query)};
      ASSERT_EQ(EVP_PKEY_sign_init(context.get()), 1) << query;
      const Buffer signature = sign_with(context, digest).value();
      ASSERT_EQ(EVP_PKEY_verify_init(context.get()), 1) << query;
      EXPECT_EQ(EVP_PKEY_verify(context.get(), signature.data(), signature.size(), digest.data(), digest.size()), 1);
    }
  }
}

TEST_F(Keys, AreComparedAcrossProviders) {
  const Pkey key = ours().generate("sect163k1");
  const Pkey other = ours().generate("sect163k1");
  const Pkey from_pem = ours().read_pem(describe(key)["public"]);
  EXPECT_EQ(EVP_PKEY_eq(key.get(), ours().copy(key).get()), 1);
  EXPECT_EQ(EVP_PKEY_eq(key.get(), from_pem.get()), 1);
  EXPECT_EQ(EVP_PKEY_eq(from_pem.get(), key.get()), 1);
  EXPECT_EQ(EVP_PKEY_eq(key.get(), other.get()), 0);
  EXPECT_EQ(EVP_PKEY_eq(ours().import_private("K-163", 5).get(), ours().import_private("K-163", 5).get()), 1);
  EXPECT_EQ(EVP_PKEY_eq(ours().import_private("K-163", 5).get(), ours().import_private("K-163", 6).get()), 0);
  EXPECT_EQ(EVP_PKEY_parameters_eq(key.get(), other.get()), 1);
  EXPECT_EQ(EVP_PKEY_parameters_eq(key.get(), ours().generate("sect163r2").get()), 0);
  EXPECT_EQ(EVP_PKEY_parameters_eq(key.get(), ours().generate("P-256").get()), 0);

  const Pkey share{EVP_PKEY_new()};  // as libssl takes a peer's key
  const Buffer point = octets(key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY);
  ASSERT_EQ(EVP_PKEY_copy_parameters(share.get(), other.get()), 1);
  ASSERT_EQ(EVP_PKEY_set1_encoded_public_key(share.get(), point.data(), point.size()), 1);
  EXPECT_EQ(EVP_PKEY_eq(key.get(), share.get()), 1);
  EXPECT_FALSE(ours().check(EVP_PKEY_private_check, share));
}

TEST_F(Keys, BadPointsAreRefusedWithTheCause) {
  const Buffer good = ReferenceCurve{"sect163k1"}.generator();
  const auto changed = [&](std::size_t position, std::uint8_t flip) {
    Buffer point = good;
    point[position] ^= flip;
    return point;
  };
  const std::pair<Buffer, const char*> cases[] = {
      {{}, "is empty"},
      {{0}, "at infinity"},
      {changed(0, 1), "names no form"},
      {changed(0, 6), "wrong length"},
      {{good.begin(), good.end() - 1}, "wrong length"},
      {changed(1, 0x08), "too large for the field"},
      {changed(22, 0x80), "too large for the field"},
      {changed(42, 1), "not on the curve"},
  };
  const Pkey key = ours().generate("sect163k1");
  for (const auto& [point, cause] : cases) {
    EXPECT_FALSE(ours().import_public("sect163k1", point));
    EXPECT_TRUE(errors_mention(cause));
    EXPECT_NE(EVP_PKEY_set_params(key.get(), Params{{OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, point}}.get()), 1);
    EXPECT_TRUE(errors_mention(cause));
  }
  EXPECT_TRUE(ours().check(EVP_PKEY_check, key)) << "a refused change must leave the key whole";
}

TEST_F(Keys, PointsOfOtherCurvesAreRefusedOnEveryPrimeCurve) {
  for (const ec::CurveParameters& curve : kernels_of(Backend::portable).prime_curves.curves) {
    SCOPED_TRACE(curve.name);
    const ReferenceCurve reference{curve.name};
    Buffer on_the_twist(1 + reference.field_bytes());
    for (on_the_twist.front() = 2; !reference.convert(on_the_twist).empty();) ++on_the_twist.back();
    EXPECT_FALSE(ours().import_public(curve.name, on_the_twist));
    EXPECT_TRUE(errors_mention("the point is not on the curve"));

    Buffer point = reference.generator();
    point.back() ^= 1;
    EXPECT_FALSE(ours().import_public(curve.name, point));
    EXPECT_TRUE(errors_mention("the point is not on the curve"));
    std::ranges::copy(Bignum{curve.field.modulus}.bytes(reference.field_bytes()), point.begin() + 1);
    EXPECT_FALSE(ours().import_public(curve.name, point));
    EXPECT_TRUE(errors_mention("too large for the field"));
  }
}

TEST_F(Keys, BadScalarsAreRefusedWithTheCause) {
  const ReferenceCurve reference{"sect163k1"};
  const Pkey peer = ours().generate("sect163k1");
  for (const Bignum& scalar : {Bignum{}, reference.order(), reference.order() + 1, (Bignum{1} << 168) - 1}) {
    const Pkey key = ours().import_private("sect163k1", scalar);
    EXPECT_FALSE(ours().check(EVP_PKEY_private_check, key));
    EXPECT_TRUE(errors_mention("the scalar is out of range"));
    EXPECT_FALSE(ours().sign(key, Buffer(20)));
    EXPECT_TRUE(errors_mention("the scalar is out of range"));
    EXPECT_FALSE(ours().derive(key, peer));
    EXPECT_TRUE(errors_mention("the scalar is out of range"));
  }
  EXPECT_FALSE(ours().import_private("sect163k1", Bignum{1} << 168));
  EXPECT_TRUE(errors_mention("the scalar is out of range"));

  const Params mismatched{{OSSL_PKEY_PARAM_GROUP_NAME, "sect163k1"},
                          {OSSL_PKEY_PARAM_PUB_KEY, reference.generator()},
                          {OSSL_PKEY_PARAM_PRIV_KEY, Bignum{2}}};
  EXPECT_FALSE(ours().check(EVP_PKEY_pairwise_check, ours().import(mismatched.get())));
  EXPECT_TRUE(errors_mention("does not belong to the private scalar"));
}

}  // namespace
}  // namespace meshcrypt::test
