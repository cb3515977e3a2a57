// No branch or address in either module depends on the key, the text or the tag.
#include "tests/aead/session.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

// For GCM, the buffered head, two strides and a tail. For OCB, 47 blocks, which take a group of every size, and a tail.
constexpr std::size_t long_size = 47 * 16 + 6;

class AeadConstantTime : public AeadTest {
 protected:
  // The secret is the key, the associated data, the text and the tag. The text comes in two pieces where it may.
  static bool message_leaks(const std::string& mode, Way way, std::size_t key_size, std::size_t iv_size,
                            std::size_t size) {
    Envelope envelope{{}, Buffer(iv_size, 1), {}, mode};
    std::vector<Buffer> secrets = varied_secrets(key_size + size);
    for (Buffer& secret : secrets) {
      envelope.key.assign(secret.data(), &secret[key_size]);
      envelope.aad.assign(&secret[key_size], secret.data() + secret.size());
      // Every decryption is of a genuine message, and so has the same public verdict.
      const auto [sealed, tag] = envelope.seal(library_for(mode), envelope.aad);
      for (const Buffer& part : {way == encrypting ? envelope.aad : sealed, tag}) {
        secret.insert(secret.end(), part.begin(), part.end());
      }
    }
    const Session session = envelope.prepare(library_for(mode), way);
    const bool is_ccm = session.mode() == EVP_CIPH_CCM_MODE;
    Buffer out(size + 16);
    return leaks(secrets, [&](Bytes secret) {
      const Bytes text = secret.subspan(key_size + size, size);
      require(session.set_key(secret.first(key_size)) && session.set_iv(envelope.iv) &&
              (way == encrypting || session.set_tag(secret.last(16))) && (!is_ccm || session.declare(size)) &&
              session.authenticate(secret.subspan(key_size, size)));
      int done = is_ccm ? 0 : session.write(text.first(2), out.data());
      done += session.write(text.subspan(is_ccm ? 0 : 2), &out[done]);
      require(done + session.write_last(&out[done]) == static_cast<int>(size));
      require(way == decrypting || session.get_tag({&out[size], 16}));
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
  for (const char* mode : {"GCM", "OCB", "CCM"}) {
    // CCM compares as the others do, but raises an error, and the traces would follow its allocations.
    if (mode == std::string_view{"CCM"} && !under_valgrind()) continue;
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
  Buffer record(8 + 100 + 16);
  for (const char* mode : {"GCM", "CCM"}) {
    std::vector<Buffer> secrets = varied_secrets(16 + record.size());
    for (const Way way : {encrypting, decrypting}) {
      const Session session = Envelope{Buffer(16), iv, {}, mode}.prepare(library(), way);
      const int fixed_size = session.mode() == EVP_CIPH_GCM_MODE ? -1 : 4;  // GCM would draw the rest
      Buffer header(13);
      header.back() = record.size() - (way == encrypting ? 16 : 0);
      const auto work = [&](Bytes secret) {
        std::ranges::copy(secret.subspan(16), record.begin());
        require(session.set_key(secret.first(16)) &&
                session.control(EVP_CTRL_AEAD_SET_IV_FIXED, fixed_size, iv.data()) == 1 &&
                session.control(EVP_CTRL_AEAD_TLS1_AAD, header) && session.write(record, record.data()) > 0);
      };
      EXPECT_FALSE(leaks(secrets, work)) << mode;
      // What was sealed is opened next.
      for (Buffer& secret : secrets) work(secret), std::ranges::copy(record, &secret[16]);
    }
  }
}

MESHCRYPT_ON_EVERY_BACKEND(AeadConstantTime);

}  // namespace
}  // namespace meshcrypt::test
