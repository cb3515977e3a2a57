// GCM's context: every order of calls that works with the default provider, and a named error for the rest.
#include <openssl/core_dispatch.h>

#include "provider/glue/dispatch.hpp"
#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

class GcmContext : public BackendTest {
 protected:
  // Whether a started encryption, given the rest of the text, ends as the default provider's does.
  [[nodiscard]] bool seals(const Session& session, std::size_t from = 0) const {
    Buffer text = plain;
    return session.crypt(MutableBytes{text}.subspan(from)) && session.tag() == sealed.second;
  }

  // A TLS 1.2 context, with "salt" for its IV's fixed field.
  [[nodiscard]] Session record_session(OSSL_LIB_CTX* from, Way way) const {
    Session session{from, 16, way};
    require(session.set_key(envelope.key) && session.control(EVP_CTRL_GCM_SET_IV_FIXED, bytes_of("salt")));
    return session;
  }

  Random random{6};
  const Envelope envelope = random_envelope(random);
  const Buffer plain = random.bytes(700);
  const std::pair<Buffer, Buffer> sealed = envelope.seal(stock_library(), plain);
};

TEST_P(GcmContext, TakesTheIvBeforeTheKeyAndTheTagBeforeBoth) {
  const Session session{library(), 16, decrypting};
  Buffer text = sealed.first;
  EXPECT_TRUE(session.set_tag(sealed.second) && session.set_iv(envelope.iv) && session.set_key(envelope.key));
  EXPECT_TRUE(session.authenticate(envelope.aad) && session.crypt(text) && session.finish());
  EXPECT_EQ(text, plain);
}

TEST_P(GcmContext, StartsAgainAfterAnAbandonedMessageOrUnderANewKey) {
  const Session session = random_envelope(random, 16, 20).start(library(), encrypting);
  Buffer text = random.bytes(300);
  ASSERT_TRUE(session.crypt(text) && session.set_key(envelope.key));
  EXPECT_TRUE(refused(session.crypt(text), "set a new IV"));
  ASSERT_TRUE(session.set_iv(envelope.iv) && session.crypt(text));
  ASSERT_TRUE(session.set_iv(envelope.iv) && session.authenticate(envelope.aad));
  EXPECT_TRUE(seals(session));
}

TEST_P(GcmContext, ACopyGoesOnAlone) {
  for (const std::size_t done : {0, 5, 112, 401}) {
    std::optional<Session> original{envelope.start(library(), encrypting)};
    Buffer text = plain;
    ASSERT_TRUE(original->crypt({text.data(), done}));
    const Session copy = *original;
    EXPECT_TRUE(seals(*original, done));
    original.reset();
    EXPECT_TRUE(seals(copy, done));
  }
}

TEST_P(GcmContext, WorksThroughTheOneShotCall) {
  const Session session = envelope.start(library(), encrypting);
  Buffer text(plain.size());
  Buffer tag(16);
  EXPECT_EQ(EVP_Cipher(session.get(), text.data(), plain.data(), plain.size()), 700);
  EXPECT_EQ(EVP_Cipher(session.get(), nullptr, nullptr, 0), 0);
  EXPECT_TRUE(session.get_tag(tag));
  EXPECT_EQ(std::pair(text, tag), sealed);
}

// As OpenSSH does it.
TEST_P(GcmContext, CountsIvsAsStockDoes) {
  const auto transcript = [&](OSSL_LIB_CTX* from) {
    const Session session{from, 16, encrypting};
    require(session.control(EVP_CTRL_GCM_SET_IV_FIXED, -1, from_hex("010203fffffffffffffffffe").data()));
    require(session.set_key(envelope.key));
    std::string text;
    for (const std::size_t size : {1, 8, 12}) {
      Buffer iv(size);
      require(session.control(EVP_CTRL_GCM_IV_GEN, iv) && session.authenticate(plain));
      text += to_hex(iv) + ' ' + to_hex(session.tag()) + '\n';
    }
    return text;
  };
  EXPECT_EQ(transcript(library()), transcript(stock_library()));
}

TEST_P(GcmContext, AWrongTagLeavesTheErrorQueueEmptyAsWithStock) {
  for (OSSL_LIB_CTX* from : {library(), stock_library()}) {
    EXPECT_EQ(envelope.open(from, sealed.first, Buffer(16)), std::nullopt);
    EXPECT_EQ(take_errors(), "");
  }
}

TEST_P(GcmContext, SealingWithNoIvDrawsOneThatTheCallerReadsBack) {
  const auto seal = [&](OSSL_LIB_CTX* sealer, int iv_size) -> std::optional<Buffer> {
    const Session session{sealer, 16, encrypting};
    Buffer text = plain;
    Envelope drawn{envelope.key, Buffer(static_cast<std::size_t>(iv_size)), envelope.aad};
    require(session.control(EVP_CTRL_AEAD_SET_IVLEN, iv_size, nullptr) == 1 && session.set_key(drawn.key));
    if (!session.authenticate(drawn.aad) || !session.crypt(text)) return std::nullopt;
    const Buffer tag = session.tag();
    require(EVP_CIPHER_CTX_get_original_iv(session.get(), drawn.iv.data(), drawn.iv.size()));
    EXPECT_EQ(drawn.open(stock_library(), text, tag), plain);
    EXPECT_FALSE(session.crypt(text)) << "an IV seals one message";
    return drawn.iv;
  };
  EXPECT_TRUE(seal(stock_library(), 12));
  for (const int size : {12, 13, 128}) EXPECT_NE(seal(library(), size).value(), seal(library(), size).value());
  take_errors();
  EXPECT_TRUE(refused(seal(library(), 11).has_value(), "at least 12 bytes"));
}

TEST_P(GcmContext, RaisesTheReasonsThatStockDoes) {
  Buffer bytes(17);
  const std::function<bool(const Session&)> faults[] = {
      [&](const Session& s) { return s.set_iv(envelope.iv) && s.crypt(bytes) && s.authenticate(bytes); },
      [&](const Session& s) { return s.set_iv(envelope.iv) && s.set_tag(bytes); },
      [&](const Session& s) { return s.set_iv(envelope.iv) && s.get_tag(MutableBytes{bytes}.first(16)); },
      [&](const Session& s) { return s.control(EVP_CTRL_AEAD_SET_IVLEN, 129, nullptr) > 0; },
      [&](const Session& s) { return s.control(EVP_CTRL_AEAD_TLS1_AAD, bytes); },
      [&](const Session& s) { return s.control(EVP_CTRL_GCM_SET_IV_FIXED, Bytes{bytes}.first(3)); },
  };
  for (const Way way : {encrypting, decrypting}) {
    for (const auto& fault : faults) {
      const auto reason = [&](OSSL_LIB_CTX* answerer) {
        const Session session{answerer, 16, way};
        require(session.set_key(envelope.key));
        EXPECT_FALSE(fault(session));
        return take_first_reason();
      };
      EXPECT_EQ(reason(library()), reason(stock_library())) << "fault " << &fault - faults << ", way " << way;
    }
  }
}

TEST_P(GcmContext, NamesWhatIsMissing) {
  Buffer text(16);
  for (const Way way : {encrypting, decrypting}) {
    const Session keyless{library(), 16, way};
    EXPECT_TRUE(refused(keyless.set_iv(envelope.iv) && keyless.crypt(text), "no key"));
    EXPECT_TRUE(refused(keyless.finish(), "no key"));
    const Session session{library(), 16, way};
    ASSERT_TRUE(session.set_key(envelope.key));
    if (way == decrypting) {
      EXPECT_TRUE(refused(session.crypt(text), "no IV"));
      EXPECT_TRUE(refused(session.finish(), "no IV"));
    }
    EXPECT_TRUE(refused(session.control(EVP_CTRL_GCM_IV_GEN, text), "fixed field"));
    ASSERT_TRUE(session.set_iv(envelope.iv));
    EXPECT_TRUE(refused(session.control(EVP_CTRL_AEAD_SET_IVLEN, 16, nullptr) == 1 && session.crypt(text), "no IV"));
  }
  EXPECT_EQ(text, Buffer(16));
  EXPECT_TRUE(refused(envelope.start(library(), decrypting).finish(), "set the tag"));
}

TEST_P(GcmContext, RefusesCallsOutOfOrderAndLosesNothing) {
  const Session session = envelope.start(library(), encrypting);
  Buffer text = plain;
  Buffer tag(16);
  ASSERT_TRUE(session.crypt({text.data(), 3}));
  EXPECT_TRUE(refused(session.authenticate(plain), "must come before"));
  EXPECT_TRUE(refused(session.get_tag(tag), "no tag until"));
  EXPECT_TRUE(refused(session.set_tag(tag), "only a decrypter"));
  EXPECT_TRUE(seals(session, 3));
  EXPECT_TRUE(refused(session.crypt(text), "set a new IV"));
  EXPECT_TRUE(refused(session.authenticate(text), "set a new IV"));
  EXPECT_TRUE(refused(session.finish(), "set a new IV"));
  EXPECT_TRUE(refused(session.set_iv(Buffer(12)) && session.crypt(text) && session.get_tag(tag), "no tag until"));

  const Session opener = envelope.start(library(), decrypting);
  EXPECT_FALSE(opener.set_tag(tag) && opener.finish());
  EXPECT_TRUE(refused(opener.get_tag(tag), "no tag until"));
  EXPECT_TRUE(refused(opener.set_tag(tag) && opener.finish(), "set a new IV"));
}

TEST_P(GcmContext, RefusesSizesThatGcmLacks) {
  const Session session = record_session(library(), decrypting);
  Buffer bytes(129);
  for (const int size : {0, 129}) {
    EXPECT_TRUE(refused(session.control(EVP_CTRL_AEAD_SET_IVLEN, size, nullptr) > 0, "1 to 128 bytes"));
  }
  const Session sealer = envelope.start(library(), encrypting);
  ASSERT_TRUE(sealer.finish());
  for (const std::size_t size : {0, 17}) {
    EXPECT_TRUE(refused(session.set_tag({bytes.data(), size}), "1 to 16 bytes"));
    EXPECT_TRUE(refused(sealer.get_tag({bytes.data(), size}), "1 to 16 bytes"));
  }
  for (const std::size_t size : {3, 5, 13}) {
    EXPECT_TRUE(refused(session.control(EVP_CTRL_GCM_SET_IV_FIXED, Buffer(size)), "fixed field"));
  }
  EXPECT_TRUE(refused(session.control(EVP_CTRL_GCM_SET_IV_INV, Buffer(13)), "more than the IV"));
  ASSERT_TRUE(session.set_iv(Buffer(7)));
  EXPECT_TRUE(refused(session.control(EVP_CTRL_GCM_SET_IV_FIXED, -1, bytes.data()) > 0, "at least 8"));
  EXPECT_TRUE(refused(session.control(EVP_CTRL_GCM_IV_GEN, bytes), "fixed field"));
}

// EVP passes sizes as int and checks the key's itself, so these go straight to the provider's functions.
TEST_P(GcmContext, RefusesSizesThatEvpCannotPass) {
  const CipherHandle cipher = fetch_cipher(library(), 16);
  const OSSL_PROVIDER* provider = EVP_CIPHER_get0_provider(cipher.get());
  int no_cache = 0;
  const OSSL_DISPATCH* table = OSSL_PROVIDER_query_operation(provider, OSSL_OP_CIPHER, &no_cache)->implementation;
  const auto init = OSSL_FUNC_cipher_encrypt_init(find_function(table, OSSL_FUNC_CIPHER_ENCRYPT_INIT));
  const auto update = OSSL_FUNC_cipher_update(find_function(table, OSSL_FUNC_CIPHER_UPDATE));
  const std::unique_ptr<void, OSSL_FUNC_cipher_freectx_fn*> context{
      OSSL_FUNC_cipher_newctx(find_function(table, OSSL_FUNC_CIPHER_NEWCTX))(OSSL_PROVIDER_get0_provider_ctx(provider)),
      OSSL_FUNC_cipher_freectx(find_function(table, OSSL_FUNC_CIPHER_FREECTX))};

  Buffer bytes(32);
  std::size_t written = 0;
  EXPECT_TRUE(refused(init(context.get(), bytes.data(), 32, nullptr, 0, nullptr), "not 16"));
  ASSERT_TRUE(init(context.get(), bytes.data(), 16, bytes.data(), 12, nullptr));
  EXPECT_TRUE(refused(update(context.get(), bytes.data(), &written, 31, bytes.data(), 32), "too small"));
  if constexpr (sizeof(std::size_t) == 8) {
    const auto aad_size = static_cast<std::size_t>(1ULL << 61);
    const auto text_size = static_cast<std::size_t>((1ULL << 36) - 31);
    EXPECT_TRUE(refused(update(context.get(), nullptr, &written, 0, bytes.data(), aad_size), "GCM takes 2^36"));
    EXPECT_TRUE(
        refused(update(context.get(), bytes.data(), &written, SIZE_MAX, bytes.data(), text_size), "GCM takes 2^36"));
  }
}

MESHCRYPT_ON_EVERY_BACKEND(GcmContext);

}  // namespace
}  // namespace meshcrypt::test
