// Schnorr's signatures through EVP: signing, nonces, and what is refused. answers_test.cpp has the known answers.
#include <meshcrypt.h>
#include <set>

#include "tests/ec/reference.hpp"
#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

constexpr std::array iso_schemes{"ecsdsa", "ecsdsa-opt", "ecfsdsa"};

Params with_scheme(const char* scheme) { return {{MESHCRYPT_PARAM_SCHEME, scheme}}; }

class Schnorr : public EvpTest {};

TEST_P(Schnorr, SignsOnEveryCurve) {
  Random random{1};
  for (const char* curve : every_curve) {
    const Pkey key = ours().generate(curve);
    for (const char* scheme : iso_schemes) {
      SCOPED_TRACE(std::string{curve} + " " + scheme);
      const Params params = with_scheme(scheme);
      Buffer message = random.bytes(1 + random.below(300));
      const Buffer signature = ours().sign(key, message, params).value();
      EXPECT_TRUE(ours().verify_message(key, "SHA256", message, signature, params));
      if (slow_build) break;
      EXPECT_TRUE(
          ours().verify_message(key, "SHA512", {}, ours().sign_message(key, "SHA512", {}, params).value(), params));
      message.back() ^= 1;
      EXPECT_FALSE(ours().verify(key, message, signature, params));
      EXPECT_EQ(take_errors(), "");
    }
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Schnorr);

class SchnorrContexts : public GlueTest {
 protected:
  [[nodiscard]] DigestContext begin(const char* scheme, EVP_PKEY_CTX** inner = nullptr) const {
    DigestContext context{EVP_MD_CTX_new()};
    EXPECT_EQ(EVP_DigestSignInit_ex(context.get(), inner, "SHA256", ours().library(), nullptr, key.get(),
                                    with_scheme(scheme).get()),
              1);
    return context;
  }

  static Buffer finish(const DigestContext& context, std::string_view rest) {
    EXPECT_EQ(EVP_DigestSignUpdate(context.get(), rest.data(), rest.size()), 1);
    return output_of(
               [&](std::uint8_t* out, std::size_t* size) { return EVP_DigestSignFinal(context.get(), out, size); })
        .value();
  }

  Pkey key = ours().generate("secp256k1");
  Buffer message = bytes_of("abc");
};

TEST_F(SchnorrContexts, KeepTheirSchemeAndMessageThroughCopiesAndRestarts) {
  for (const char* scheme : {"ecsdsa", "ecfsdsa", "bip340"}) {
    const DigestContext first = begin(scheme);
    const DigestContext second{EVP_MD_CTX_new()};
    ASSERT_EQ(EVP_DigestSignUpdate(first.get(), "ab", 2), 1);
    ASSERT_EQ(EVP_MD_CTX_copy_ex(second.get(), first.get()), 1);
    EXPECT_TRUE(ours().verify(key, bytes_of("abc"), finish(first, "c"), with_scheme(scheme)));
    EXPECT_TRUE(ours().verify(key, bytes_of("abd"), finish(second, "d"), with_scheme(scheme)));
    ASSERT_EQ(EVP_DigestSignInit(first.get(), nullptr, nullptr, nullptr, nullptr), 1);
    EXPECT_TRUE(ours().verify(key, bytes_of("e"), finish(first, "e"), with_scheme(scheme)));
  }
}

TEST_F(SchnorrContexts, SayWhichSchemeTheyHave) {
  const auto scheme_of = [&](const Params& params) {
    return context_param(ours().start(EVP_PKEY_sign_init_ex, key, params), MESHCRYPT_PARAM_SCHEME,
                         OSSL_PARAM_UTF8_STRING);
  };
  EXPECT_EQ(scheme_of({}), bytes_of("ecdsa"));
  EXPECT_EQ(scheme_of(with_scheme("ecsdsa-opt")), bytes_of("ecsdsa-opt"));
}

TEST_F(SchnorrContexts, NoSchemeAcceptsAnothersSignature) {
  for (const char* signer : {"ecdsa", "ecsdsa", "ecsdsa-opt", "ecfsdsa", "bip340"}) {
    const Buffer signature = ours().sign(key, message, with_scheme(signer)).value();
    for (const char* verifier : {"ecdsa", "ecsdsa", "ecsdsa-opt", "ecfsdsa", "bip340"}) {
      EXPECT_EQ(ours().verify(key, message, signature, with_scheme(verifier)), std::string_view{signer} == verifier);
    }
  }
}

TEST_F(SchnorrContexts, MistakesAreNamed) {
  const auto refused = [&](const Pkey& with, const Params& params, const char* cause) {
    return ours().sign(with, message, params) ? testing::AssertionFailure() << "it signed" : errors_mention(cause);
  };
  EXPECT_TRUE(refused(key, with_scheme("schnorr"), "there is no scheme 'schnorr'"));
  EXPECT_TRUE(refused(key, {{"scheme", "ecsdsa"}, {"nonce-type", 1}}, "RFC 6979's nonces are for ECDSA alone"));
  EXPECT_TRUE(refused(key, {{"scheme", "bip340"}, {"digest", "SHA512"}}, "bip340 needs SHA-256"));
  EXPECT_TRUE(refused(key, {{"scheme", "bip340"}, {"aux-rand", Buffer(31)}}, "'aux-rand' has 31 bytes, not 32"));
  EXPECT_TRUE(refused(ours().generate("P-256"), with_scheme("bip340"), "bip340 needs secp256k1, not prime256v1"));
  EXPECT_FALSE(ours().verify(key, message, Buffer(65, 1), with_scheme("ecsdsa")));
  EXPECT_TRUE(errors_mention("the signature has 65 bytes, not 64"));
  EXPECT_EQ(context_param(ours().start(EVP_PKEY_sign_init_ex, key, with_scheme("ecsdsa")), "algorithm-id"), Buffer{});
  EXPECT_TRUE(errors_mention("ecsdsa has no identifier for certificates"));

  EVP_PKEY_CTX* inner = nullptr;
  const DigestContext context = begin("ecdsa", &inner);
  ASSERT_EQ(EVP_DigestSignUpdate(context.get(), "a", 1), 1);
  EXPECT_NE(EVP_PKEY_CTX_set_params(inner, with_scheme("ecsdsa").get()), 1);
  EXPECT_TRUE(errors_mention("cannot change to ecsdsa in the middle of a message"));
  EXPECT_NE(EVP_DigestSignUpdate(begin("ecsdsa").get(), "a", (1 << 30) + 1), 1);
  EXPECT_TRUE(errors_mention("at most 1073741824 bytes"));
}

TEST_F(SchnorrContexts, ARefusedParameterIsNotIgnored) {
  const PkeyContext context = ours().start(EVP_PKEY_sign_init_ex, key, {{"nonce-type", 1}, {"digest", "SHA256"}});
  EXPECT_NE(EVP_PKEY_CTX_set_params(context.get(), with_scheme("ecsdsa").get()), 1);
  EXPECT_FALSE(sign_with(context, Buffer(32)));
}

TEST_F(SchnorrContexts, ACurveThatIsHandedOnTakesNoScheme) {
  const Pkey other = ours().generate("secp112r1");
  EXPECT_FALSE(ours().sign(other, message, with_scheme("ecsdsa")));
  EXPECT_TRUE(errors_mention("ecsdsa needs a curve that meshcrypt serves itself"));
  EXPECT_NE(EVP_PKEY_CTX_set_params(ours().start(EVP_PKEY_sign_init_ex, other).get(), with_scheme("ecsdsa").get()), 1);
  EXPECT_FALSE(ours().derive(other, other, with_scheme("mqv")));
  EXPECT_TRUE(errors_mention("mqv needs a curve that meshcrypt serves itself"));
  EXPECT_TRUE(ours().sign(other, message, with_scheme("ecdsa")));
}

TEST_F(SchnorrContexts, AKeyOutsideTheSubgroupIsRefused) {
  for (const char* curve : {"sect163k1", "curve2251"}) {
    const ReferenceCurve reference{curve};
    for (const Buffer& small : reference.small_order_points()) {
      for (const char* scheme : iso_schemes) {
        const Buffer signature = ours().sign(ours().import_private(curve, 1), message, with_scheme(scheme)).value();
        const Pkey shifted = ours().import_public(curve, reference.add(small, reference.generator()));
        EXPECT_FALSE(ours().verify(shifted, message, signature, with_scheme(scheme)));
        EXPECT_TRUE(errors_mention("not in the prime-order subgroup"));
      }
    }
  }
}

// With the key 1, each equation gives its nonce away. The generator is stuck, and the message is also ECDSA's digest.
TEST(SchnorrNonces, AreNeverSharedEvenIfTheGeneratorIsStuck) {
  const Library library{std::nullopt};
  const ScriptedRandom generator{library.get()};
  const Evp evp{library.get()};
  const Pkey key = evp.import_private("secp256k1", 1);
  const ReferenceCurve reference{"secp256k1"};
  const Bignum n = reference.order();
  const auto x_of = [&](const char* scheme, const char* hash, std::uint8_t last = 0, std::uint8_t random = 0) {
    Buffer message(32, 1);
    message.back() = last;
    generator.feed(Buffer(32, random));
    const Buffer signature = evp.sign(key, message, {{"scheme", scheme}, {"digest", hash}}).value();
    const Bytes bytes{signature};
    if (std::string_view{scheme} == "ecdsa") return Bignum{bytes.subspan(4, bytes[3])}.bytes(32);
    if (!std::string_view{scheme}.starts_with("ecsdsa")) return Bignum{bytes.first(32)}.bytes(32);
    const Buffer w = reference.multiply((Bignum{bytes.last(32)} - Bignum{bytes.first(32)}) % n, reference.generator());
    return Bignum{Bytes{w}.subspan(1, 32)}.bytes(32);
  };
  ASSERT_EQ(x_of("ecsdsa", "SHA256"), x_of("ecsdsa", "SHA256")) << "the generator is not really stuck";
  const std::set all{x_of("ecdsa", "SHA256"),       x_of("ecsdsa", "SHA256"),    x_of("ecsdsa-opt", "SHA256"),
                     x_of("ecfsdsa", "SHA256"),     x_of("bip340", "SHA256"),    x_of("ecsdsa", "SHA3-256"),
                     x_of("ecsdsa", "SHA256", 1),   x_of("bip340", "SHA256", 1), x_of("ecsdsa", "SHA256", 0, 1),
                     x_of("bip340", "SHA256", 0, 1)};
  EXPECT_EQ(all.size(), 10U);
}

}  // namespace
}  // namespace meshcrypt::test
