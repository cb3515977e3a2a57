// What the raw key types share: key management, file formats and signature contexts.
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/x509.h>

#include <algorithm>

#include "tests/rawkey/evp.hpp"

namespace meshcrypt::test {
namespace {

struct Facts {
  const char* type;
  const char* key_arcs;
  const char* signature_arcs;
  int security_bits;
  int max_signature_size;
  const char* warning;
};

void PrintTo(const Facts& facts, std::ostream* out) {
  std::ranges::replace_copy(std::string_view{facts.type}, std::ostreambuf_iterator{*out}, '-', '_');
}

// By libcrypto, so that it shares nothing with the code under test.
Buffer der(int tag, const Buffer& content) {
  const auto size = static_cast<int>(content.size());
  Buffer out(8);
  std::uint8_t* next = out.data();
  ASN1_put_object(&next, static_cast<int>(tag == V_ASN1_SEQUENCE), size, tag, V_ASN1_UNIVERSAL);
  out.resize(static_cast<std::size_t>(next - out.data()));
  return join({out, content});
}

Buffer algorithm_identifier(const std::string& arcs, const Buffer& parameters = {}) {
  const std::string text = "1.2.840.113556.1.8000.2554.38615.4957.15606.17535.47535.7047817.7188320." + arcs;
  const Handle<ASN1_OBJECT, ASN1_OBJECT_free> oid{OBJ_txt2obj(text.c_str(), 1)};
  const std::uint8_t* data = OBJ_get0_data(oid.get());
  return der(V_ASN1_SEQUENCE, join({der(V_ASN1_OBJECT, {data, data + OBJ_length(oid.get())}), parameters}));
}

std::string text_of(const Buffer& bytes) { return {bytes.begin(), bytes.end()}; }

class RawKey : public testing::TestWithParam<Facts> {
 protected:
  void SetUp() override {
    ERR_clear_error();
    ASSERT_TRUE(key_);
  }

  [[nodiscard]] Buffer public_key_info(const Buffer& raw, std::uint8_t unused_bits = 0, const Buffer& rest = {}) const {
    return der(V_ASN1_SEQUENCE, join({algorithm_, der(V_ASN1_BIT_STRING, join({{unused_bits}, raw})), rest}));
  }

  [[nodiscard]] Buffer private_key_info(const Buffer& raw, std::uint8_t version = 0, const Buffer& rest = {}) const {
    return der(V_ASN1_SEQUENCE,
               join({der(V_ASN1_INTEGER, {version}), algorithm_, der(V_ASN1_OCTET_STRING, raw), rest}));
  }

  void expect_refusal(const Buffer& encoded, const std::string& error) {
    EXPECT_FALSE(decode_key(library_, encoded)) << error;
    EXPECT_TRUE(raised(error));
  }

  DigestContext start_signing() {
    DigestContext context{EVP_MD_CTX_new()};
    EXPECT_EQ(EVP_DigestSignInit_ex(context.get(), nullptr, nullptr, library_, nullptr, key_.get(), nullptr), 1);
    return context;
  }

  static Buffer finish(const DigestContext& context) {
    Buffer signature(GetParam().max_signature_size);
    std::size_t size = signature.size();
    signature.resize(EVP_DigestSignFinal(context.get(), signature.data(), &size) == 1 ? size : 0);
    return signature;
  }

  OSSL_LIB_CTX* library_ = meshcrypt_library(fastest_backend());
  const char* type_ = GetParam().type;
  Pkey key_ = sample_key(library_, type_);
  Buffer private_ = raw_private_key(key_);
  Buffer public_ = raw_public_key(key_);
  Buffer algorithm_ = algorithm_identifier(GetParam().key_arcs);
};

INSTANTIATE_TEST_SUITE_P(Types, RawKey,
                         testing::Values(Facts{"xtr170", "1.1", "1.1.1", 64, 48, "too weak"},
                                         Facts{"xtr512", "1.2", "1.2.1", 112, 72, "an estimate"},
                                         Facts{"ntrusign127", "2.1", "2.1", 0, 128, "is broken"},
                                         Facts{"ntrusign439", "2.2", "2.2", 0, 440, "is broken"},
                                         Facts{"bls12381-minsig", "4.1", "4.1", 126, 48, "a draft"},
                                         Facts{"bls12381-minpk", "4.2", "4.2", 126, 96, "a draft"},
                                         Facts{"zss-bls12381", "4.3", "4.3", 126, 48, "unreviewed"}),
                         testing::PrintToStringParamName());

TEST_P(RawKey, StatesItsStrength) {
  EXPECT_EQ(EVP_PKEY_get_security_bits(key_.get()), GetParam().security_bits);
  EXPECT_EQ(EVP_PKEY_get_size(key_.get()), GetParam().max_signature_size);
  for (const int selection : {EVP_PKEY_KEYPAIR, EVP_PKEY_PUBLIC_KEY}) {
    const std::string text = text_of(encode_key(key_, selection, "TEXT"));
    EXPECT_NE(text.find("Security: " + std::to_string(GetParam().security_bits) + " bits."), std::string::npos) << text;
    EXPECT_NE(text.find(GetParam().warning), std::string::npos) << text;
    EXPECT_EQ(text.find("priv:") != std::string::npos, selection == EVP_PKEY_KEYPAIR);
    std::string digits = text.substr(text.find("pub:") + 4);
    std::erase_if(digits, [](char c) { return c == ':' || c == ' ' || c == '\n'; });
    EXPECT_EQ(digits, to_hex(public_));
  }
}

TEST_P(RawKey, HasTheSpecifiedEncodings) {
  EXPECT_EQ(encode_key(key_, EVP_PKEY_PUBLIC_KEY, "DER"), public_key_info(public_));
  EXPECT_EQ(encode_key(key_, EVP_PKEY_KEYPAIR, "DER"), private_key_info(private_));
  EXPECT_EQ(raw_public_key(decode_key(library_, public_key_info(public_))), public_);
  const Pkey decoded = decode_key(library_, private_key_info(private_));
  EXPECT_EQ(raw_private_key(decoded), private_);
  EXPECT_STREQ(EVP_PKEY_get0_type_name(decoded.get()), type_);

  Buffer identifier(64);
  OSSL_PARAM params[] = {OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, identifier.data(), 64),
                         OSSL_PARAM_END};
  ASSERT_EQ(EVP_PKEY_CTX_get_params(EVP_MD_CTX_get_pkey_ctx(start_signing().get()), params), 1);
  identifier.resize(params[0].return_size);
  EXPECT_EQ(identifier, algorithm_identifier(GetParam().signature_arcs));
}

TEST_P(RawKey, IsEncryptedWhenAskedOrNotWrittenAtAll) {
  for (const char* structure : {"PrivateKeyInfo", "EncryptedPrivateKeyInfo"}) {
    const Buffer pem = encode_key(key_, EVP_PKEY_KEYPAIR, "PEM", structure, "AES-128-CBC");
    EXPECT_TRUE(text_of(pem).starts_with("-----BEGIN ENCRYPTED PRIVATE KEY-----\n"));
    EXPECT_EQ(raw_private_key(decode_key(library_, pem)), private_);
  }
  const Buffer sealed = encode_key(key_, EVP_PKEY_KEYPAIR, "DER", nullptr, "AES-256-CBC");
  EXPECT_EQ(raw_private_key(decode_key(library_, sealed)), private_);
  EXPECT_FALSE(decode_key(library_, sealed, "wrong"));

  EXPECT_TRUE(encode_key(key_, EVP_PKEY_KEYPAIR, "PEM", nullptr, "no such cipher").empty());
  EXPECT_TRUE(raised("no such cipher"));
  EXPECT_TRUE(encode_key(key_, EVP_PKEY_KEYPAIR, "PEM", "EncryptedPrivateKeyInfo").empty());
  EXPECT_TRUE(raised("needs a cipher"));
}

TEST_P(RawKey, IgnoresAttributes) {
  EXPECT_EQ(raw_private_key(decode_key(library_, private_key_info(private_, 0, {0xa0, 0x00}))), private_);
}

TEST_P(RawKey, SaysWhatIsWrongWithAFile) {
  const Buffer whole = private_key_info(private_);
  expect_refusal({whole.begin(), whole.end() - 1}, "truncated");
  expect_refusal(private_key_info(join({private_, {0}})), "bytes, not " + std::to_string(private_.size() + 1));
  expect_refusal(public_key_info({public_.begin() + 1, public_.end()}), "not " + std::to_string(public_.size() - 1));
  expect_refusal(public_key_info(Buffer(100000)), "the limit is 4096");
  expect_refusal(private_key_info(private_, 1), "version");
  expect_refusal(public_key_info(public_, 1), "whole number of bytes");
  expect_refusal(public_key_info(public_, 0, {0xa0, 0x00}), "something follows");
  expect_refusal(private_key_info(private_, 0, {0x05, 0x00}), "something follows");
  expect_refusal(der(V_ASN1_SEQUENCE, join({algorithm_, der(V_ASN1_INTEGER, public_)})), "tag or length");
  algorithm_ = algorithm_identifier(GetParam().key_arcs, {0x05, 0x00});
  expect_refusal(public_key_info(public_), "no parameters");
}

TEST_P(RawKey, IsRefusedAsAnotherType) {
  for (const std::string other : raw_key_types) {
    if (other == type_) continue;
    const Pkey other_key = sample_key(library_, other);
    EXPECT_NE(EVP_PKEY_eq(key_.get(), other_key.get()), 1);
    ERR_clear_error();
    if (raw_private_key(other_key).size() == private_.size()) continue;  // a number is a number
    EXPECT_FALSE(import_private_key(library_, other, private_));
    EXPECT_TRUE(raised("a private key of " + other + " has"));
  }
}

TEST_P(RawKey, NeedsItsPartsToMatch) {
  const auto import_with = [&](Buffer public_key) {
    OSSL_PARAM params[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, private_.data(), private_.size()),
                           OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, public_key.data(), public_key.size()),
                           OSSL_PARAM_END};
    const PkeyContext context{EVP_PKEY_CTX_new_from_name(library_, type_, nullptr)};
    EVP_PKEY* key = nullptr;
    EVP_PKEY_fromdata_init(context.get());
    EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, params);
    return Pkey{key};
  };
  EXPECT_EQ(EVP_PKEY_eq(import_with(public_).get(), key_.get()), 1);

  const auto records = known_answers(type_);
  const Buffer other = std::ranges::find_if(records, [&](const Record& each) {
                         return each.bytes("PublicKey") != public_;
                       })->bytes("PublicKey");
  EXPECT_EQ(EVP_PKEY_eq(import_public_key(library_, type_, other).get(), key_.get()), 0);
  EXPECT_FALSE(import_with(other));
  EXPECT_TRUE(raised("not that of the private key"));
}

TEST_P(RawKey, CannotSignWithoutItsPrivatePart) {
  const Pkey key = import_public_key(library_, type_, public_);
  EXPECT_TRUE(sign_message(library_, key, public_).empty());
  EXPECT_TRUE(raised("no private part"));
  EXPECT_TRUE(encode_key(key, EVP_PKEY_KEYPAIR, "PEM").empty());
  EXPECT_TRUE(raised("no private part"));

  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library_, key.get(), nullptr)};
  EXPECT_EQ(EVP_PKEY_public_check(context.get()), 1);
  EXPECT_EQ(EVP_PKEY_check(context.get()), 0);
}

TEST_P(RawKey, CanBeCopiedAndUsedInAnotherLibraryContext) {
  const Pkey copy{EVP_PKEY_dup(key_.get())};
  EXPECT_EQ(raw_private_key(copy), private_);
  const Library other{std::nullopt};
  const Buffer signature = sign_message(other.get(), import_private_key(other.get(), type_, private_), public_);
  EXPECT_TRUE(verify_message(library_, copy, public_, signature));
}

TEST_P(RawKey, SignsAStreamThatIsCopiedMidway) {
  const DigestContext first = start_signing();
  const DigestContext second{EVP_MD_CTX_new()};
  ASSERT_EQ(EVP_DigestSignUpdate(first.get(), "one ", 4), 1);
  ASSERT_EQ(EVP_MD_CTX_copy_ex(second.get(), first.get()), 1);
  ASSERT_EQ(EVP_DigestSignUpdate(first.get(), "way", 3), 1);
  ASSERT_EQ(EVP_DigestSignUpdate(second.get(), "or another", 10), 1);
  EXPECT_TRUE(verify_message(library_, key_, bytes_of("one way"), finish(first)));
  EXPECT_TRUE(verify_message(library_, key_, bytes_of("one or another"), finish(second)));
}

TEST_P(RawKey, ForgetsAnAbandonedMessage) {
  const DigestContext context = start_signing();
  ASSERT_EQ(EVP_DigestSignUpdate(context.get(), "abandoned", 9), 1);
  ASSERT_EQ(EVP_DigestSignInit_ex(context.get(), nullptr, nullptr, library_, nullptr, nullptr, nullptr), 1);
  EXPECT_TRUE(verify_message(library_, key_, {}, finish(context)));
}

TEST_P(RawKey, RefusesTooLittleRoomForASignature) {
  Buffer signature(GetParam().max_signature_size - 1);
  std::size_t size = signature.size();
  EXPECT_NE(EVP_DigestSignFinal(start_signing().get(), signature.data(), &size), 1);
  EXPECT_TRUE(raised("needs room for"));
}

TEST(RawKeyDecoders, LeaveOtherKeysAlone) {
  ERR_clear_error();
  const Pkey key{EVP_PKEY_Q_keygen(stock_library(), nullptr, "ED25519")};
  for (const int selection : {EVP_PKEY_KEYPAIR, EVP_PKEY_PUBLIC_KEY}) {
    const Buffer encoded = encode_key(key, selection, "DER");
    EXPECT_EQ(raw_public_key(decode_key(meshcrypt_library(fastest_backend()), encoded)), raw_public_key(key));
    EXPECT_EQ(take_errors(), "");
  }
}

}  // namespace
}  // namespace meshcrypt::test
