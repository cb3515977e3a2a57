// No branch or address in either module depends on the key, the text or the tag.
#include "tests/aead/session.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

// For GCM, the buffered head, two strides and a tail. For OCB, 47 blocks, which take a group of every size, and a tail.
constexpr std::size_t long_size = 47 * 16 + 6;

class AeadConstantTime : public AeadTest {
 protected:
  // The secret is the key, the associated data and the text. The text comes in two pieces where it may.
  static bool message_leaks(const std::string& mode, Way way, std::size_t key_size, std::size_t iv_size,
                            std::size_t size) {
    const Envelope envelope{Buffer(key_size), Buffer(iv_size, 1), {}, mode};
    const Session session = envelope.prepare(library_for(mode), way);
    const bool is_ccm = session.mode() == EVP_CIPH_CCM_MODE;
    Buffer out(size);
    Buffer tag(16);
    return leaks(varied_secrets(key_size + size), [&](Bytes secret) {
      const Bytes text = secret.last(size);
      require(session.set_key(secret.first(key_size)) && session.set_iv(envelope.iv) &&
              (way == encrypting || session.set_tag(tag)) && (!is_ccm || session.declare(size)) &&
              session.authenticate(text));
      const std::size_t head = is_ccm ? 0 : 2;
      int done = is_ccm ? 0 : session.write(text.first(head), out.data());
      const int more = session.write(text.subspan(head), out.data() + done);
      done += more;
      const bool accepted = more >= 0 && session.write_last(out.data() + done) >= 0;
      // Every run of a decryption has a wrong tag, and so the same public verdict.
      require(way == encrypting ? accepted && session.get_tag(tag) : !accepted);
      ERR_clear_error();
    });
  }

  static void check_aes_mode(const std::string& mode) {
    for (const Way way : {encrypting, decrypting}) {
      for (const std::size_t key_size : {16, 24, 32}) {
        EXPECT_FALSE(message_leaks(mode, way, key_size, 12, key_size + 5)) << key_size;
        if (key_size == 16 || !single_stepping()) {
          EXPECT_FALSE(message_leaks(mode, way, key_size, 12, long_size)) << key_size;
        }
      }
    }
  }
};

TEST_P(AeadConstantTime, Gcm) {
  check_aes_mode("GCM");
  // An IV of any size but 12 makes the counter secret too.
  for (const Way way : {encrypting, decrypting}) EXPECT_FALSE(message_leaks("GCM", way, 16, 17, long_size));
}

TEST_P(AeadConstantTime, Ccm) { check_aes_mode("CCM"); }
TEST_P(AeadConstantTime, Ocb) { check_aes_mode("OCB"); }

TEST_P(AeadConstantTime, Legacy) {
  for (const Way way : {encrypting, decrypting}) {
    EXPECT_FALSE(message_leaks(sgcm, way, 16, 12, 112 + 256 + 5));
    EXPECT_FALSE(message_leaks(hummingbird, way, 16, 8, 4));
  }
}

TEST_P(AeadConstantTime, TheTagComparison) {
  Random random{8};
  for (const char* mode : {"GCM", "CCM", "OCB"}) {
    const Envelope envelope = random_envelope(random, 16, 12, mode);
    std::vector<Buffer> forgeries(3, envelope.seal(stock_library(), {}).second);
    forgeries[0][0] ^= 1, forgeries[1][8] ^= 1, forgeries[2][15] ^= 1;
    const Session session = envelope.prepare(library(), decrypting);
    EXPECT_FALSE(leaks(forgeries, [&](Bytes tag) {
      require(session.set_iv(envelope.iv) && (session.mode() != EVP_CIPH_CCM_MODE || session.declare(0)) &&
              session.authenticate(envelope.aad) && session.set_tag(tag) && !session.finish());
      ERR_clear_error();
    })) << mode;
  }
}

TEST_P(AeadConstantTime, ATlsRecord) {
  const Buffer iv(12, 1);
  const Buffer header(13, 1);
  Buffer record(8 + 100 + 16);
  for (const char* mode : {"GCM", "CCM"}) {
    for (const Way way : {encrypting, decrypting}) {
      const Session session = Envelope{Buffer(16), iv, {}, mode}.prepare(library(), way);
      const int fixed_size = session.mode() == EVP_CIPH_GCM_MODE ? -1 : 4;  // GCM would draw the rest
      EXPECT_FALSE(leaks(varied_secrets(record.size()), [&](Bytes secret) {
        std::ranges::copy(secret, record.begin());
        std::fill_n(record.begin(), 8, 0);
        require(session.set_key(secret.first(16)) &&
                session.control(EVP_CTRL_AEAD_SET_IV_FIXED, fixed_size, iv.data()) == 1 &&
                session.control(EVP_CTRL_AEAD_TLS1_AAD, header) && session.crypt(record) == (way == encrypting));
        ERR_clear_error();
      })) << mode;
    }
  }
}

MESHCRYPT_ON_EVERY_BACKEND(AeadConstantTime);

}  // namespace
}  // namespace meshcrypt::test
