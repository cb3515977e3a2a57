// BLS through EVP: keys, the three schemes, proofs, sums and aggregates.
#include <openssl/core_names.h>

#include "tests/pairing/evp.hpp"

namespace meshcrypt::test {
namespace {

class BlsAnswers : public BackendTest {};
MESHCRYPT_ON_EVERY_BACKEND(BlsAnswers);

TEST_P(BlsAnswers, SeedsGiveTheirKeys) {
  const auto records = pairing_answers("Key");
  ASSERT_EQ(records.size(), 3);
  for (const Record& record : records) {
    for (const auto& [type, field] : {std::pair{MESHCRYPT_KEY_BLS_MINSIG, "PublicKeyG2"},
                                      {MESHCRYPT_KEY_BLS_MINPK, "PublicKeyG1"},
                                      {MESHCRYPT_KEY_ZSS, "PublicKeyG2"},
                                      {MESHCRYPT_KEY_SOK, "PublicKeyG1"}}) {
      const Pkey key = generate_with(EVP_PKEY_CTX_new_from_name(library(), type, MESHCRYPT_QUERY_REQUIRE),
                                     MESHCRYPT_PKEY_PARAM_SEED, record.bytes("Seed"));
      EXPECT_EQ(raw_private_key(key), record.bytes("PrivateKey")) << type;
      EXPECT_EQ(raw_public_key(key), record.bytes(field)) << type;
    }
  }
}

TEST_P(BlsAnswers, SignSumAndVerify) {
  const std::map<std::string, std::string> schemes{
      {"NUL", "basic"}, {"AUG", "aug"}, {"POP", "pop"}, {"PROOF", "proof"}};
  const std::map<std::string, std::string> causes{{"one message twice", "a message is repeated"},
                                                  {"two keys that cancel on one message", "is infinity"}};
  const auto records = pairing_answers("BLS");
  ASSERT_EQ(records.size(), 24);
  for (const Record& record : records) {
    SCOPED_TRACE(record.line);
    const char* type = bls_type(record.text("Group") == "1");
    const std::string& scheme = schemes.at(record.text("Scheme"));
    std::vector<Buffer> signatures;
    Buffer cosigners;
    for (std::string i = "0"; record.has("PublicKey" + i); ++i[0]) {
      if (i != "0") cosigners = join({cosigners, cosigner(record.bytes("PublicKey" + i), record.bytes("Msg" + i))});
      if (!record.has("PrivateKey" + i)) continue;
      const Pkey key = import_private_key(library(), type, record.bytes("PrivateKey" + i));
      EXPECT_EQ(raw_public_key(key), record.bytes("PublicKey" + i));
      const Buffer& signature = signatures.emplace_back(record.bytes("Sig" + i));
      EXPECT_EQ(bls_sign(library(), key, scheme, record.bytes("Msg" + i)) == signature,
                record.text("Comment") != "messages exchanged after signing");
    }
    const Buffer sum = record.bytes("Sig");
    if (!signatures.empty()) {
      EXPECT_EQ(sum_of(library(), sum.size(), signatures), sum);
    }
    const Pkey first = import_public_key(library(), type, record.bytes("PublicKey0"));
    const bool is_right = record.text("Result") == "P";
    EXPECT_EQ(bls_verify(library(), first, scheme, record.bytes("Msg0"), sum, cosigners), is_right);
    if (!is_right && causes.contains(record.text("Comment"))) {
      EXPECT_TRUE(raised(causes.at(record.text("Comment"))));
    }
    EXPECT_EQ(take_errors(), "");
  }
}

TEST_P(BlsAnswers, BadPointsAreRefusedWhereverTheyComeIn) {
  const std::map<std::string, std::string> causes{
      {"the identity", "infinity"},          {"no compression flag", "not compressed"},
      {"a stray infinity flag", "infinity"}, {"a byte short", "bytes"},
      {"off the curve", "not on the curve"}, {"outside the subgroup", "outside the subgroup"},
      {"x not reduced", "not below p"}};
  const auto records = pairing_answers("Point");
  ASSERT_EQ(records.size(), 14);
  for (const Record& record : records) {
    SCOPED_TRACE(record.line);
    const bool in_g1 = record.text("Group") == "1";
    const Buffer point = record.bytes("Point");
    const std::string& cause = causes.at(record.text("Comment"));
    for (const char* type : {bls_type(!in_g1), in_g1 ? MESHCRYPT_KEY_SOK : MESHCRYPT_KEY_ZSS}) {
      EXPECT_FALSE(import_public_key(library(), type, point));
      EXPECT_TRUE(raised(cause));
    }
    for (const char* type : {bls_type(in_g1), in_g1 ? MESHCRYPT_KEY_ZSS : bls_type(false)}) {
      EXPECT_FALSE(verify_message(library(), sample_key(library(), type), {}, point));
      EXPECT_TRUE(raised(cause));
    }
    EXPECT_TRUE(sum_of(library(), in_g1 ? 48 : 96, {point}).empty());
    EXPECT_TRUE(raised(cause));
    const Buffer generator = pairing_answers("Key")[0].bytes(in_g1 ? "PublicKeyG2" : "PublicKeyG1");
    EXPECT_FALSE(
        bls_verify(library(), sample_key(library(), bls_type(!in_g1)), "aug", {}, generator, cosigner(point, {})));
    EXPECT_TRUE(raised(cause == "bytes" ? "in the middle of cosigner 1" : cause));
  }
}

class BlsContexts : public testing::TestWithParam<bool> {
 protected:
  OSSL_LIB_CTX* library_ = meshcrypt_library(fastest_backend());
  const char* type_ = bls_type(GetParam());
  Pkey key_ = sample_key(library_, type_);
  Buffer public_ = raw_public_key(key_);
  Buffer message_ = bytes_of("message");
  Buffer signature_ = bls_sign(library_, key_, "basic", message_);
};
INSTANTIATE_TEST_SUITE_P(Minsig, BlsContexts, testing::Bool());

TEST_P(BlsContexts, NoSchemeTakesAnothersSignature) {
  const std::array schemes{"basic", "aug", "pop", "proof"};
  EXPECT_EQ(sign_message(library_, key_, message_), signature_);
  EXPECT_EQ(sign_input(library_, key_, message_), signature_);
  const Buffer proof = bls_sign(library_, key_, "proof", {});
  EXPECT_FALSE(bls_verify(library_, key_, "pop", public_, proof));
  const DigestContext careless = start_bls(EVP_DigestVerifyInit_ex, library_, key_, "proof", {});
  EXPECT_NE(EVP_DigestVerifyUpdate(careless.get(), message_.data(), message_.size()), 1);
  EXPECT_NE(EVP_DigestVerifyFinal(careless.get(), proof.data(), proof.size()), 1);
  EXPECT_TRUE(raised("an empty message"));
  for (const char* made : schemes) {
    const Buffer signature = bls_sign(library_, key_, made, {});
    for (const char* asked : schemes) EXPECT_EQ(bls_verify(library_, key_, asked, {}, signature), made == asked);
  }
}

TEST_P(BlsContexts, OneMessageVerifiesUnderTheSumOfTheKeys) {
  const Pkey other = generate_key(library_, type_);
  const Buffer sum =
      sum_of(library_, signature_.size(),
             {join({bls_sign(library_, key_, "pop", message_), bls_sign(library_, other, "pop", message_)})});
  const Pkey both =
      import_public_key(library_, type_, sum_of(library_, public_.size(), {public_, raw_public_key(other)}));
  EXPECT_TRUE(bls_verify(library_, both, "pop", message_, sum));
  EXPECT_FALSE(bls_verify(library_, key_, "pop", message_, sum));
}

// The first key earns its lines, which must not then stand for a sum that it is part of.
TEST_P(BlsContexts, AnAggregateMayRepeatKeysAndMessages) {
  for (int i = 0; i < 3; ++i) EXPECT_TRUE(verify_message(library_, key_, message_, signature_));
  const Pkey other = generate_key(library_, type_);
  std::vector<Buffer> signatures{bls_sign(library_, key_, "pop", {{0}})};
  Buffer cosigners;
  for (std::uint8_t i = 1; i < 14; ++i) {
    const Pkey& signer = i % 2 == 0 ? key_ : other;
    const Buffer message{static_cast<std::uint8_t>(i < 12 ? i % 9 : 0)};
    signatures.push_back(bls_sign(library_, signer, "pop", message));
    cosigners = join({cosigners, cosigner(raw_public_key(signer), message)});
  }
  const Buffer sum = sum_of(library_, signature_.size(), signatures);
  EXPECT_TRUE(bls_verify(library_, key_, "pop", {{0}}, sum, cosigners));
  cosigners.back() ^= 0x80;
  EXPECT_FALSE(bls_verify(library_, key_, "pop", {{0}}, sum, cosigners));
}

TEST_P(BlsContexts, SumsAreCheckedAndLimited) {
  const std::size_t size = signature_.size();
  Buffer negated = signature_;
  negated[0] ^= 0x20;
  EXPECT_EQ(sum_of(library_, size, {signature_, negated, signature_}), signature_);
  const auto refuses = [&](std::size_t out, const std::vector<Buffer>& parts, const char* cause) {
    EXPECT_TRUE(sum_of(library_, out, parts).empty());
    EXPECT_TRUE(raised(cause));
  };
  refuses(size, {signature_, negated}, "the sum is infinity");
  refuses(size, {}, "has 0 bytes");
  refuses(32, {signature_}, "48 or 96 bytes, not 32");
  refuses(size, {Buffer(4097 * size)}, GetParam() ? "1 to 4096 points" : "more than 393216 bytes");
}

TEST_P(BlsContexts, MisuseIsNamed) {
  const Buffer entry = cosigner(public_, {});
  const auto refuses = [&](const char* scheme, const Buffer& cosigners, const char* cause) {
    EXPECT_FALSE(bls_verify(library_, key_, scheme, {}, signature_, cosigners));
    EXPECT_TRUE(raised(cause));
  };
  refuses("other", {}, "no scheme 'other'");
  refuses("proof", entry, "do not add up");
  refuses("aug", join({entry, public_, {0xff, 0xff, 0xff, 0xff}}), "in the middle of cosigner 2");
  refuses("aug", Buffer(4096 * entry.size()), "more than 4096 signers");
  EXPECT_TRUE(bls_sign(library_, key_, "proof", message_).empty());
  EXPECT_TRUE(raised("an empty message"));
  EXPECT_TRUE(bls_sign(library_, key_, "aug", message_, entry).empty());
  EXPECT_TRUE(raised("is for verifying"));
  EXPECT_TRUE(sign_message(library_, key_, message_, "SHA256").empty());
  EXPECT_TRUE(raised("hashes the message itself"));

  const DigestContext context = start_bls(EVP_DigestSignInit_ex, library_, key_, "aug", {});
  EVP_PKEY_CTX* inner = EVP_MD_CTX_get_pkey_ctx(context.get());
  OSSL_PARAM identifier[] = {OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0), OSSL_PARAM_END};
  EXPECT_NE(EVP_PKEY_CTX_get_params(inner, identifier), 1);
  EXPECT_TRUE(raised("basic only"));
  ASSERT_EQ(EVP_DigestSignUpdate(context.get(), "a", 1), 1);
  EXPECT_NE(EVP_PKEY_CTX_ctrl_str(inner, MESHCRYPT_PARAM_SCHEME, "basic"), 1);
  EXPECT_TRUE(raised("in the middle of a message"));
}

TEST_P(BlsContexts, ANewMessageKeepsTheSchemeAndDropsTheCosigners) {
  const DigestContext context = start_bls(EVP_DigestVerifyInit_ex, library_, key_, "aug", cosigner(public_, {}));
  const Buffer alone = bls_sign(library_, key_, "aug", {});
  const Buffer twice = sum_of(library_, alone.size(), {alone, alone});
  EXPECT_EQ(EVP_DigestVerifyFinal(context.get(), twice.data(), twice.size()), 1);  // on a copy of the context
  ASSERT_EQ(EVP_DigestVerifyInit_ex(context.get(), nullptr, nullptr, library_, nullptr, nullptr, nullptr), 1);
  EXPECT_EQ(EVP_DigestVerifyFinal(context.get(), alone.data(), alone.size()), 1);
}

TEST_P(BlsContexts, KeysAndSeedsAreInRange) {
  for (const char* hex : {"00", "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001"}) {
    Buffer key = from_hex(hex);
    key.resize(32);
    EXPECT_FALSE(import_private_key(library_, type_, key));
    EXPECT_TRUE(raised("not from 1 to r - 1"));
  }
  const auto from_seed = [&](std::size_t size) {
    return generate_with(EVP_PKEY_CTX_new_from_name(library_, type_, nullptr), MESHCRYPT_PKEY_PARAM_SEED, Buffer(size));
  };
  EXPECT_TRUE(from_seed(1024));
  for (const std::size_t size : {0, 31, 1025}) {
    EXPECT_FALSE(from_seed(size));
    EXPECT_TRUE(raised(size < 32 ? "at least 32 bytes" : "more than 1024 bytes"));
  }
  EXPECT_NE(raw_public_key(generate_key(library_, type_)), raw_public_key(generate_key(library_, type_)));
}

}  // namespace
}  // namespace meshcrypt::test
