// ECDSA through EVP, against the default provider.
#include <set>

#include "tests/ec/reference.hpp"
#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

Buffer encode_signature(const Bignum& r, const Bignum& s) {
  const Handle<ECDSA_SIG, ECDSA_SIG_free> signature{ECDSA_SIG_new()};
  ECDSA_SIG_set0(signature.get(), BN_dup(r.get()), BN_dup(s.get()));
  Buffer der(static_cast<std::size_t>(i2d_ECDSA_SIG(signature.get(), nullptr)));
  std::uint8_t* out = der.data();
  i2d_ECDSA_SIG(signature.get(), &out);
  return der;
}

std::pair<Bignum, Bignum> decode_signature(const Buffer& der) {
  const std::uint8_t* in = der.data();
  const Handle<ECDSA_SIG, ECDSA_SIG_free> signature{d2i_ECDSA_SIG(nullptr, &in, static_cast<long>(der.size()))};
  return {Bignum{ECDSA_SIG_get0_r(signature.get())}, Bignum{ECDSA_SIG_get0_s(signature.get())}};
}

Buffer some_digest() { return Random{7}.bytes(32); }

class Signatures : public EvpTest {};

TEST_P(Signatures, EachProviderAcceptsTheOthers) {
  Random random{1};
  for (const char* curve : our_curves) {
    SCOPED_TRACE(curve);
    const Pkey our_key = ours().generate(curve);
    const Pkey stock_key = stock().copy(our_key);
    const ReferenceCurve reference{curve};
    std::vector<Buffer> digests{random.bytes(32)};
    if (!slow_build) {
      const auto bits = static_cast<std::size_t>(BN_num_bits(reference.order().get()));
      const Buffer order_on_the_left = (reference.order() << (640 - bits)).bytes(80);
      digests.insert(digests.end(), {Buffer(32, 0), Buffer(64, 0xff), order_on_the_left, random.bytes(1),
                                     random.bytes(20), random.bytes(reference.field_bytes()), random.bytes(200)});
    }
    for (Buffer& digest : digests) {
      EXPECT_TRUE(stock().verify(stock_key, digest, ours().sign(our_key, digest).value())) << to_hex(digest);
      const Buffer signature = stock().sign(stock_key, digest).value();
      EXPECT_TRUE(ours().verify(our_key, digest, signature)) << to_hex(digest);
      digest[0] ^= 1;
      EXPECT_FALSE(ours().verify(our_key, digest, signature));
    }
    EXPECT_EQ(take_errors(), "");
  }
}

TEST_P(Signatures, AKeyGivesTheSameAnswersOnceItHasATable) {
  for (const char* curve : {"sect163k1", "sect193r1", "secp160k1", "prime256v1"}) {
    const Pkey key = ours().generate(curve);
    for (std::uint8_t i = 0; i < 12; ++i) {
      const Buffer signature = ours().sign(key, Buffer{i}).value();
      EXPECT_TRUE(ours().verify(key, Buffer{i}, signature));
      EXPECT_FALSE(ours().verify(key, Buffer{i, 1}, signature));
    }
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Signatures);

class Signing : public GlueTest {
 protected:
  Pkey key = ours().generate("sect163k1");
  Buffer digest = some_digest();
};

TEST_F(Signing, ScalarsOutOfRangeAndLooseDerAreRefused) {
  const Buffer good = ours().sign(key, digest).value();
  const auto [r, s] = decode_signature(good);
  const Bignum n = ReferenceCurve{"sect163k1"}.order();
  EXPECT_TRUE(ours().verify(key, digest, encode_signature(r, n - s)));
  for (const Buffer& bad : {encode_signature(0, s), encode_signature(r, 0), encode_signature(r + n, s),
                            encode_signature(r, s + n), encode_signature(n, n), encode_signature(r << 600, s)}) {
    EXPECT_FALSE(ours().verify(key, digest, bad));
    EXPECT_TRUE(errors_mention("r or s is out of range"));
  }
  Buffer loose = good;
  loose.insert(loose.begin() + 1, 0x81);
  Buffer longer = good;
  longer.push_back(0);
  for (const Buffer& bad : {loose, longer, Buffer{good.begin(), good.end() - 1}, Buffer{}}) {
    EXPECT_FALSE(ours().verify(key, digest, bad));
    EXPECT_TRUE(errors_mention("bad signature"));
  }
}

TEST_F(Signing, MessagesWithEveryDigestAndTheSameAlgorithmId) {
  const Pkey stock_key = stock().copy(key);
  const auto algorithm_id = [](const Evp& evp, const Pkey& with, const char* hash) {
    return context_param(evp.start(EVP_PKEY_sign_init_ex, with, {{OSSL_SIGNATURE_PARAM_DIGEST, hash}}),
                         OSSL_SIGNATURE_PARAM_ALGORITHM_ID);
  };
  for (const char* hash :
       {"SHA1", "SHA224", "SHA256", "SHA384", "SHA512", "SHA512-256", "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512"}) {
    SCOPED_TRACE(hash);
    EXPECT_TRUE(stock().verify_message(stock_key, hash, digest, ours().sign_message(key, hash, digest).value()));
    EXPECT_EQ(algorithm_id(ours(), key, hash), algorithm_id(stock(), stock_key, hash));
  }
  EXPECT_TRUE(ours().verify_message(key, nullptr, {}, stock().sign_message(stock_key, "SHA256", {}).value()));
}

TEST_F(Signing, AContextCanBeCopiedInMidMessageAndUsedAgain) {
  for (const char* curve : {"sect163k1", "P-256", "secp112r1"}) {
    key = ours().generate(curve);
    const DigestContext first{EVP_MD_CTX_new()};
    const DigestContext second{EVP_MD_CTX_new()};
    const auto finish = [](const DigestContext& context, std::string_view rest) {
      Buffer signature(100);
      std::size_t size = signature.size();
      EXPECT_EQ(EVP_DigestSignUpdate(context.get(), rest.data(), rest.size()), 1);
      EXPECT_EQ(EVP_DigestSignFinal(context.get(), signature.data(), &size), 1);
      signature.resize(size);
      return signature;
    };
    ASSERT_EQ(EVP_DigestSignInit_ex(first.get(), nullptr, "SHA384", ours().library(), nullptr, key.get(), nullptr), 1);
    ASSERT_EQ(EVP_DigestSignUpdate(first.get(), "ab", 2), 1);
    ASSERT_EQ(EVP_MD_CTX_copy_ex(second.get(), first.get()), 1);
    EXPECT_TRUE(ours().verify_message(key, "SHA384", bytes_of("abc"), finish(first, "c")));
    EXPECT_TRUE(ours().verify_message(key, "SHA384", bytes_of("abd"), finish(second, "d")));
    ASSERT_EQ(EVP_DigestSignInit(first.get(), nullptr, nullptr, nullptr, nullptr), 1);
    EXPECT_TRUE(ours().verify_message(key, "SHA384", bytes_of("e"), finish(first, "e")));
  }
}

TEST_F(Signing, MistakesAreNamed) {
  EXPECT_FALSE(ours().sign(key, digest, {{OSSL_SIGNATURE_PARAM_DIGEST, "SHA1"}}));
  EXPECT_TRUE(errors_mention("the digest has 32 bytes, not 20"));
  EXPECT_FALSE(ours().sign(key, digest, {{"nonce-type", 1}}));
  EXPECT_TRUE(errors_mention("RFC 6979 needs the name of the digest"));
  EXPECT_FALSE(ours().sign(key, digest, {{"nonce-type", 2}}));
  EXPECT_TRUE(errors_mention("'nonce-type' must be 0 or 1"));
  EXPECT_FALSE(ours().sign(ours().import_public("sect163k1", octets(key, OSSL_PKEY_PARAM_PUB_KEY)), digest));
  EXPECT_TRUE(errors_mention("the key has no private part"));
  EXPECT_FALSE(ours().verify(ours().import_private("sect163k1", 5), digest, ours().sign(key, digest).value()));
  EXPECT_TRUE(errors_mention("the key has no public part"));

  Buffer out(47);
  std::size_t size = out.size();
  EXPECT_NE(EVP_PKEY_sign(ours().start(EVP_PKEY_sign_init_ex, key).get(), out.data(), &size, digest.data(), 32), 1);
  EXPECT_TRUE(errors_mention("a signature needs 48 bytes, not 47"));
}

TEST_F(Signing, OneContextNeverRepeatsItself) {
  const PkeyContext context = ours().start(EVP_PKEY_sign_init_ex, key);
  std::set<Buffer> signatures;
  for (int i = 0; i < 20; ++i) {
    signatures.insert(sign_with(PkeyContext{EVP_PKEY_CTX_dup(context.get())}, digest).value());
    signatures.insert(sign_with(context, digest).value());
  }
  EXPECT_EQ(signatures.size(), 40U);
}

TEST(Nonces, DependOnKeyDigestAndRandomnessAndNeedAllThree) {
  const Library library{std::nullopt};
  const ScriptedRandom generator{library.get()};
  const Evp evp{library.get()};
  const auto r_of = [&](BN_ULONG scalar, std::uint8_t digest, std::uint8_t random) {
    generator.feed(Buffer(32, random));
    return decode_signature(evp.sign(evp.import_private("sect283k1", scalar), Buffer(32, digest)).value())
        .first.bytes(36);
  };
  EXPECT_EQ(r_of(1, 1, 0), r_of(1, 1, 0)) << "the generator is not really stuck";
  EXPECT_EQ((std::set{r_of(1, 1, 0), r_of(2, 1, 0), r_of(1, 2, 0), r_of(1, 1, 1)}).size(), 4U);

  EXPECT_FALSE(evp.sign(evp.import_private("sect283k1", 1), some_digest()));
  EXPECT_TRUE(errors_mention("the random generator failed"));
  EXPECT_FALSE(evp.generate("sect283k1"));
  EXPECT_TRUE(errors_mention("the random generator failed"));
}

}  // namespace
}  // namespace meshcrypt::test
