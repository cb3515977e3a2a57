// The cipher context: every order of calls that works with the default provider, and a named error for the rest.
#include <openssl/core_dispatch.h>

#include "provider/glue/dispatch.hpp"
#include "tests/gcm/session.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

testing::AssertionResult refused(bool succeeded, std::string_view cause) {
  const std::string errors = take_errors();
  if (!succeeded && errors.find(cause) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << (succeeded ? "it succeeded" : "it failed with: " + errors);
}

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

  static int set_header(const Session& session, std::size_t length) {
    Buffer header(13, 7);
    header[11] = length >> 8;
    header[12] = length;
    return session.control(EVP_CTRL_AEAD_TLS1_AAD, 13, header.data());
  }

  // The number of bytes reported, or -1.
  static int crypt_record(const Session& session, Buffer& record) {
    const bool sealing = EVP_CIPHER_CTX_is_encrypting(session.get()) == 1;
    EXPECT_EQ(set_header(session, record.size() - (sealing ? 16 : 0)), 16);
    int written = 0;
    const int size = static_cast<int>(record.size());
    return EVP_CipherUpdate(session.get(), record.data(), &written, record.data(), size) == 1 ? written : -1;
  }

  Random random{6};
  const Envelope envelope = random_envelope(random);
  const Buffer plain = random.bytes(700);
  const std::pair<Buffer, Buffer> sealed = envelope.seal(stock_library(), plain);
};

TEST_P(GcmContext, DescribesItselfAsStockDoes) {
  const auto describe = [](OSSL_LIB_CTX* from, std::size_t key_size) {
    const Session session{from, key_size, encrypting};
    const EVP_CIPHER* cipher = EVP_CIPHER_CTX_get0_cipher(session.get());
    return std::tuple{EVP_CIPHER_get_nid(cipher),
                      EVP_CIPHER_get_flags(cipher),
                      EVP_CIPHER_get_block_size(cipher),
                      EVP_CIPHER_get_key_length(cipher),
                      EVP_CIPHER_get_iv_length(cipher),
                      EVP_CIPHER_CTX_get_key_length(session.get()),
                      EVP_CIPHER_CTX_get_iv_length(session.get()),
                      EVP_CIPHER_CTX_get_tag_length(session.get())};
  };
  for (const std::size_t size : {16, 24, 32}) EXPECT_EQ(describe(library(), size), describe(stock_library(), size));

  const Session ours = envelope.start(library(), encrypting);
  for (const auto get : {EVP_CIPHER_CTX_get_original_iv, EVP_CIPHER_CTX_get_updated_iv}) {
    Buffer iv(12);
    EXPECT_EQ(get(ours.get(), iv.data(), iv.size()), 1);
    EXPECT_EQ(iv, envelope.iv);
    EXPECT_TRUE(refused(get(ours.get(), iv.data(), 11) == 1, "wrong type or size"));
  }
}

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

TEST_P(GcmContext, ExchangesTlsRecordsWithStock) {
  for (const auto& [from, to] : {std::pair{library(), stock_library()}, std::pair{stock_library(), library()}}) {
    const Session sender = record_session(from, encrypting);
    const Session receiver = record_session(to, decrypting);
    std::string last_iv;
    for (const int size : {0, 1, 112, 700, 16384}) {
      const Buffer original = random.bytes(8 + size + 16);
      Buffer record = original;
      ASSERT_EQ(crypt_record(sender, record), 8 + size + 16);
      const std::string iv = to_hex({record.data(), 8});
      EXPECT_NE(iv, std::exchange(last_iv, iv));
      ASSERT_EQ(crypt_record(receiver, record), size);
      EXPECT_EQ(to_hex(Bytes{record}.subspan(8, size)), to_hex(Bytes{original}.subspan(8, size)));
    }
  }
}

TEST_P(GcmContext, RefusesABadTlsRecordAndGivesAwayNoneOfIt) {
  const Session receiver = record_session(library(), decrypting);
  Buffer genuine = random.bytes(8 + 20 + 16);
  ASSERT_GT(crypt_record(record_session(stock_library(), encrypting), genuine), 0);
  for (std::size_t bit = 0; bit < 8 * genuine.size(); ++bit) {
    Buffer record = genuine;
    record[bit / 8] ^= 1 << bit % 8;
    EXPECT_TRUE(refused(crypt_record(receiver, record) >= 0, "not authentic")) << bit;
    EXPECT_EQ(Buffer(&record[8], &record[28]), Buffer(20));
  }
  EXPECT_TRUE(refused(set_header(receiver, 23) > 0, "too short"));
  EXPECT_TRUE(refused(receiver.control(EVP_CTRL_AEAD_TLS1_AAD, Buffer(12)), "has 13 bytes"));
  EXPECT_TRUE(refused(set_header(receiver, 44) > 0 && receiver.crypt({genuine.data(), 23}), "too short"));
  EXPECT_TRUE(refused(set_header(receiver, 44) > 0 && receiver.update(genuine, Buffer(44).data()), "in place"));
  EXPECT_EQ(crypt_record(receiver, genuine), 20);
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
  const CipherHandle cipher = fetch_gcm(library(), 16);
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

#ifndef MESHCRYPT_SANITIZED  // which lays out the stack differently
// By itself, since the calls that follow would write over what it leaves.
TEST_P(GcmContext, SettingAKeyLeavesNothingOnTheStack) {
  for (const std::size_t key_size : {16, 24, 32}) {
    const Session session{library(), key_size, encrypting};
    const auto set_key = [&](Bytes key) { require(session.set_key(key)); };
    const std::vector<Buffer> keys = varied_secrets(key_size);
    set_key(keys[0]);
    EXPECT_LT(stack_residue(keys, set_key), 16U) << key_size;
  }
}

TEST_P(GcmContext, LeavesNothingOfTheKeyOnTheStack) {
  const Buffer iv(17, 1);
  for (const std::size_t size : {0, 5, 1000}) {
    const Session session{library(), 32, encrypting};
    Buffer text(size);
    const auto seal = [&](Bytes key) {
      require(session.set_key(key) && session.set_iv(iv) && session.update(text, text.data()) && session.finish());
    };
    const std::vector<Buffer> keys = varied_secrets(32);
    seal(keys[0]);
    EXPECT_LT(stack_residue(keys, seal), 16U) << size;
  }
}
#endif

MESHCRYPT_ON_EVERY_BACKEND(GcmContext);

}  // namespace
}  // namespace meshcrypt::test
