// No branch or address in the module depends on the key or the text.
#include "tests/gcm/session.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

// Long enough for the buffered head, two strides, and a tail that ends inside a block.
constexpr std::size_t long_size = 112 + 2 * 256 + 150;

class GcmConstantTime : public BackendTest {
 protected:
  // The secret is the key, the associated data and the text. An IV of any size but 12 makes the counter secret too.
  static bool message_leaks(Way way, std::size_t key_size, std::size_t iv_size, std::size_t size) {
    const Session session{library(), key_size, way};
    const Buffer iv(iv_size, 1);
    Buffer out(size);
    Buffer tag(16);
    return leaks(varied_secrets(key_size + size), [&](Bytes secret) {
      const Bytes text = secret.last(size);
      require(session.set_key(secret.first(key_size)) && session.set_iv(iv) && session.authenticate(text) &&
              session.update(text, out.data()));
      // Every run of a decryption has a wrong tag, and so the same public verdict.
      require(way == encrypting ? session.finish() && session.get_tag(tag) : session.set_tag(tag) && !session.finish());
    });
  }
};

TEST_P(GcmConstantTime, KeySetUpSealingAndOpening) {
  for (const Way way : {encrypting, decrypting}) {
    for (const std::size_t key_size : {16, 24, 32}) {
      EXPECT_FALSE(message_leaks(way, key_size, 12, 5));
      EXPECT_FALSE(message_leaks(way, key_size, 12, long_size));
      EXPECT_FALSE(message_leaks(way, key_size, 17, long_size));
    }
  }
}

TEST_P(GcmConstantTime, TheTagComparison) {
  Random random{8};
  const Envelope envelope = random_envelope(random);
  const Buffer genuine = envelope.seal(stock_library(), {}).second;
  std::vector<Buffer> forgeries(3, genuine);
  forgeries[0][0] ^= 1, forgeries[1][8] ^= 1, forgeries[2][15] ^= 1;
  const Session session = envelope.start(library(), decrypting);
  EXPECT_FALSE(leaks(forgeries, [&](Bytes tag) {
    require(session.set_iv(envelope.iv) && session.authenticate(envelope.aad) && session.set_tag(tag) &&
            !session.finish());
  }));
}

TEST_P(GcmConstantTime, ATlsRecord) {
  const Session session{library(), 16, encrypting};
  const Buffer iv(12, 1);
  const Buffer header(13, 1);
  Buffer record(long_size);
  EXPECT_FALSE(leaks(varied_secrets(long_size), [&](Bytes secret) {
    std::ranges::copy(secret, record.begin());
    require(session.set_key(secret.first(16)) && session.control(EVP_CTRL_GCM_SET_IV_FIXED, -1, iv.data()) == 1 &&
            session.control(EVP_CTRL_AEAD_TLS1_AAD, header) && session.crypt(record));
  }));
}

MESHCRYPT_ON_EVERY_BACKEND(GcmConstantTime);

}  // namespace
}  // namespace meshcrypt::test
