// TLS 1.2 records, which GCM and CCM work whole.
#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

class TlsRecords : public BackendTest {
 protected:
  struct Suite {
    std::string mode;
    int tag_size;
  };

  // A context as libssl sets it up, with "salt" for its IV's fixed field.
  [[nodiscard]] Session session_for(const Suite& suite, OSSL_LIB_CTX* from, Way way) const {
    Session session{from, 16, way, suite.mode};
    if (suite.mode == "CCM") {
      require(session.control(EVP_CTRL_AEAD_SET_IVLEN, 12, nullptr) == 1 && session.set_tag_size(suite.tag_size));
    }
    require(session.set_key(key) && session.control(EVP_CTRL_AEAD_SET_IV_FIXED, bytes_of("salt")));
    return session;
  }

  [[nodiscard]] int set_header(const Session& session, std::size_t length) const {
    Buffer header(13, sequence_number);
    header[11] = length >> 8;
    header[12] = length;
    return session.control(EVP_CTRL_AEAD_TLS1_AAD, 13, header.data());
  }

  // The number of bytes reported, or -1.
  int crypt_record(const Suite& suite, const Session& session, Buffer& record) const {
    const bool sealing = EVP_CIPHER_CTX_is_encrypting(session.get()) == 1;
    EXPECT_EQ(set_header(session, record.size() - (sealing ? suite.tag_size : 0)), suite.tag_size);
    return session.write(record, record.data());
  }

  const std::array<Suite, 3> suites{{{"GCM", 16}, {"CCM", 16}, {"CCM", 8}}};
  Random random{11};
  const Buffer key = random.bytes(16);
  std::uint8_t sequence_number = 0;
};

TEST_P(TlsRecords, CrossToAndFromStock) {
  for (const Suite& suite : suites) {
    for (const auto& [from, to] : {std::pair{library(), stock_library()}, std::pair{stock_library(), library()}}) {
      const Session sender = session_for(suite, from, encrypting);
      const Session receiver = session_for(suite, to, decrypting);
      std::string last_iv;
      for (const int size : {0, 1, 112, 700, 16384}) {
        ++sequence_number;
        const Buffer original = random.bytes(8 + size + suite.tag_size);
        Buffer record = original;
        ASSERT_EQ(crypt_record(suite, sender, record), 8 + size + suite.tag_size);
        const std::string iv = to_hex({record.data(), 8});
        EXPECT_NE(iv, std::exchange(last_iv, iv));
        ASSERT_EQ(crypt_record(suite, receiver, record), size);
        EXPECT_EQ(to_hex(Bytes{record}.subspan(8, size)), to_hex(Bytes{original}.subspan(8, size)));
      }
    }
  }
}

TEST_P(TlsRecords, ABadOneIsRefusedAndNoneOfItGivenAway) {
  for (const Suite& suite : suites) {
    SCOPED_TRACE(suite.mode);
    const Session receiver = session_for(suite, library(), decrypting);
    Buffer genuine = random.bytes(8 + 20 + suite.tag_size);
    ASSERT_GT(crypt_record(suite, session_for(suite, stock_library(), encrypting), genuine), 0);
    for (std::size_t bit = 0; bit < 8 * genuine.size(); ++bit) {
      Buffer record = genuine;
      record[bit / 8] ^= 1 << bit % 8;
      EXPECT_TRUE(refused(crypt_record(suite, receiver, record) >= 0, "not authentic")) << bit;
      EXPECT_EQ(Buffer(&record[8], &record[28]), Buffer(20));
    }
    const std::size_t too_short = 7 + suite.tag_size;
    EXPECT_TRUE(refused(set_header(receiver, too_short) > 0, "too short"));
    EXPECT_TRUE(refused(receiver.control(EVP_CTRL_AEAD_TLS1_AAD, Buffer(12)), "has 13 bytes"));
    EXPECT_TRUE(refused(set_header(receiver, 44) > 0 && receiver.crypt({genuine.data(), too_short}), "too short"));
    EXPECT_TRUE(refused(set_header(receiver, 44) > 0 && receiver.update(genuine, Buffer(44).data()), "in place"));
    EXPECT_EQ(crypt_record(suite, receiver, genuine), 20);
  }
}

TEST_P(TlsRecords, CcmNeedsTheFixedFieldOfATwelveByteNonce) {
  const Suite& suite = suites[1];
  Buffer record(40);
  const Session session{library(), 16, encrypting, "CCM"};
  require(session.control(EVP_CTRL_AEAD_SET_IVLEN, 12, nullptr) == 1 && session.set_tag_size(16) &&
          session.set_key(key));
  EXPECT_TRUE(refused(crypt_record(suite, session, record) >= 0, "fixed field set"));
  EXPECT_TRUE(refused(session.control(EVP_CTRL_AEAD_SET_IV_FIXED, Buffer(5)), "has 4 bytes"));
  require(session.control(EVP_CTRL_AEAD_SET_IV_FIXED, Buffer(4)) && session.set_iv(Buffer(13)));
  EXPECT_TRUE(refused(crypt_record(suite, session, record) >= 0, "an IV of 12 bytes"));
}

MESHCRYPT_ON_EVERY_BACKEND(TlsRecords);

}  // namespace
}  // namespace meshcrypt::test
