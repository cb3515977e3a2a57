// SOK through EVP.
#include "tests/pairing/arithmetic.hpp"
#include "tests/pairing/evp.hpp"

namespace meshcrypt::test {
namespace {

class SokAnswers : public CurveTest {};
MESHCRYPT_ON_EVERY_BACKEND(SokAnswers);

TEST_P(SokAnswers, ExtractAndAgree) {
  const auto records = pairing_answers("SOK");
  ASSERT_EQ(records.size(), 5);
  for (const Record& record : records) {
    SCOPED_TRACE(record.line);
    const Pkey authority = import_private_key(library(), MESHCRYPT_KEY_SOK, record.bytes("Master"));
    const Pkey a = sok_extract(library(), authority, record.bytes("IdentityA"));
    const Pkey b = sok_extract(library(), authority, record.bytes("IdentityB"));
    EXPECT_EQ(raw_private_key(a), record.bytes("NodeA"));
    EXPECT_EQ(raw_private_key(b), record.bytes("NodeB"));
    EXPECT_EQ(raw_public_key(b), join({raw_public_key(authority), record.bytes("IdentityB")}));
    EXPECT_EQ(sok_agree(library(), a, import_public_key(library(), MESHCRYPT_KEY_SOK, raw_public_key(b))),
              record.bytes("Key"));
    EXPECT_EQ(sok_agree(library(), b, nullptr, record.bytes("IdentityA")), record.bytes("Key"));
  }
}

TEST_P(SokAnswers, ANodesKeyMustFitItsAuthorityAndIdentity) {
  const auto records = pairing_answers("SOKNode");
  ASSERT_EQ(records.size(), 4);
  for (const Record& record : records) {
    const bool is_sound = record.text("Result") == "P";
    EXPECT_EQ(import_private_key(library(), MESHCRYPT_KEY_SOK, record.bytes("Node")) != nullptr, is_sound)
        << record.line;
    EXPECT_TRUE(is_sound || raised("not what its authority gives its identity")) << record.line;
  }
}

class SokContexts : public testing::Test {
 protected:
  OSSL_LIB_CTX* library_ = meshcrypt_library(fastest_backend());
  Pkey authority_ = generate_key(library_, MESHCRYPT_KEY_SOK);
  Pkey alice_ = sok_extract(library_, authority_, bytes_of("alice"));
};

TEST_F(SokContexts, OnlyTwoNodesOfOneAuthorityAgree) {
  const auto refuses = [&](const Pkey& key, const Pkey& peer, const Buffer& identity, const char* cause) {
    EXPECT_TRUE(sok_agree(library_, key, peer, identity).empty());
    EXPECT_TRUE(raised(cause));
  };
  refuses(alice_, sok_extract(library_, generate_key(library_, MESHCRYPT_KEY_SOK), bytes_of("bob")), {},
          "different authorities");
  refuses(alice_, alice_, {}, "this node's own");
  refuses(alice_, nullptr, bytes_of("alice"), "this node's own");
  refuses(alice_, nullptr, {}, "1 to 255 bytes, not 0");
  refuses(alice_, nullptr, Buffer(256), "1 to 255 bytes, not 256");
  refuses(alice_, authority_, {}, "is an authority's");
  refuses(authority_, alice_, {}, "is an authority's");
  refuses(import_public_key(library_, MESHCRYPT_KEY_SOK, raw_public_key(alice_)), nullptr, {1}, "no private part");
  EXPECT_TRUE(sign_message(library_, alice_, {}).empty());
  EXPECT_NE(take_errors(), "");
}

TEST_F(SokContexts, APeerThatIsRefusedLeavesNone) {
  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library_, alice_.get(), nullptr)};
  ASSERT_EQ(EVP_PKEY_derive_init(context.get()), 1);
  ASSERT_EQ(EVP_PKEY_CTX_ctrl_str(context.get(), MESHCRYPT_EXCHANGE_PARAM_PEER_IDENTITY, "bob"), 1);
  const PkeyContext copy{EVP_PKEY_CTX_dup(context.get())};
  Buffer secret(32);
  const auto derive = [&](const PkeyContext& with, std::size_t room) {
    return EVP_PKEY_derive(with.get(), secret.data(), &room) == 1;
  };
  EXPECT_FALSE(derive(context, 31));
  EXPECT_TRUE(raised("room for 32 bytes"));
  EXPECT_NE(EVP_PKEY_derive_set_peer(context.get(), authority_.get()), 1);
  EXPECT_FALSE(derive(context, 32));
  EXPECT_TRUE(raised("there is no peer"));
  EXPECT_TRUE(derive(copy, 32));
  EXPECT_EQ(secret, sok_agree(library_, alice_, nullptr, bytes_of("bob")));
}

TEST_F(SokContexts, OnlyAnAuthorityExtracts) {
  const Pkey public_only = import_public_key(library_, MESHCRYPT_KEY_SOK, raw_public_key(authority_));
  for (const Pkey* key : {&std::as_const(alice_), &public_only}) {
    EXPECT_FALSE(sok_extract(library_, *key, bytes_of("bob")));
    EXPECT_TRUE(raised("its authority's private key"));
  }
  EXPECT_FALSE(
      generate_with(EVP_PKEY_CTX_new_from_pkey(library_, authority_.get(), nullptr), "identiy", bytes_of("bob")));
  EXPECT_TRUE(raised("'identity'"));
  for (const std::size_t size : {0, 256}) {
    EXPECT_FALSE(sok_extract(library_, authority_, Buffer(size)));
    EXPECT_TRUE(raised("1 to 255 bytes"));
  }
}

TEST_F(SokContexts, BothRolesSurviveAFileAndNoOtherSizeIsAKey) {
  for (const Pkey* key : {&authority_, &alice_}) {
    EXPECT_EQ(raw_private_key(decode_key(library_, encode_key(*key, EVP_PKEY_KEYPAIR, "PEM"))), raw_private_key(*key));
    EXPECT_EQ(EVP_PKEY_eq(decode_key(library_, encode_key(*key, EVP_PKEY_PUBLIC_KEY, "DER")).get(), key->get()), 1);
  }
  EXPECT_EQ(EVP_PKEY_eq(authority_.get(), alice_.get()), 0);
  for (const std::size_t size : {31, 33, 192, 448}) {
    EXPECT_FALSE(import_private_key(library_, MESHCRYPT_KEY_SOK, Buffer(size)));
    EXPECT_TRUE(raised("32 bytes, or a node's 193 to 447"));
  }
  EXPECT_FALSE(import_public_key(library_, MESHCRYPT_KEY_SOK, Buffer(304)));
  EXPECT_TRUE(raised("48 bytes, or a node's 49 to 303"));
  for (const std::size_t share : {std::size_t{0}, G1::size}) {
    Buffer damaged = raw_private_key(alice_);
    damaged[share] |= 0x40;
    EXPECT_FALSE(import_private_key(library_, MESHCRYPT_KEY_SOK, damaged));
    EXPECT_TRUE(raised("a secret point is marked as infinity"));
  }
}

}  // namespace
}  // namespace meshcrypt::test
