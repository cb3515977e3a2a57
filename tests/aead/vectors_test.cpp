// Known answers for CCM, OCB and the legacy ciphers.
#include <algorithm>

#include "tests/aead/session.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {
namespace {

class AeadVectors : public AeadTest {
 protected:
  // Runs the records whose cipher's name ends with `suffix`, as `mode` if one is given. Returns how many they are.
  static int run(const std::vector<Record>& records, std::string_view suffix = "", const char* mode = nullptr) {
    int cases = 0;
    for (const Record& record : records) {
      if (!record.has("Cipher") || !record.text("Cipher").ends_with(suffix)) continue;
      SCOPED_TRACE(record.line);
      ++cases;
      const Envelope envelope{record.bytes("Key"), record.bytes("IV"), aad_of(record),
                              mode != nullptr ? mode : mode_of(record.text("Cipher"))};
      if (record.has("Result") && record.text("Result") != "P") {
        EXPECT_EQ(envelope.open(library_for(envelope.mode), record.bytes("Ciphertext"), record.bytes("Tag")),
                  std::nullopt);
      } else {
        expect_pair(envelope, record.bytes("Plaintext"), record.bytes("Ciphertext"), record.bytes("Tag"));
      }
    }
    return cases;
  }

 private:
  static std::string mode_of(const std::string& name) {
    return name.starts_with("AES-") ? name.substr(std::size("AES-128")) : name;
  }

  static Buffer aad_of(const Record& record) {
    const Buffer piece = record.has("AAD") ? record.bytes("AAD") : Buffer{};
    Buffer aad;
    for (int i = record.has("AADRepeat") ? std::stoi(record.text("AADRepeat")) : 1; i > 0; --i) {
      aad.insert(aad.end(), piece.begin(), piece.end());
    }
    return aad;
  }
};

TEST_P(AeadVectors, OurOwn) { EXPECT_EQ(run(read_known_answers("aead")), 44); }

TEST_P(AeadVectors, Published) {
  const auto nist = read_outside_vectors("openssl/evpciph_aes_ccm_cavs_sample.txt");
  if (!nist) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  EXPECT_EQ(run(*nist, "-ccm", "CCM"), 410);
  EXPECT_EQ(run(*read_outside_vectors("openssl/evpciph_aes_common.txt"), "-ccm", "CCM"), 3);
  EXPECT_EQ(run(*read_outside_vectors("openssl/evpciph_aes_ocb.txt"), "-ocb", "OCB"), 31);
  EXPECT_EQ(run(*read_outside_vectors("ieee802154/ccm_star.txt"), "-ccm", "CCM-STAR"), 3);
  EXPECT_EQ(run(*read_outside_vectors("ntakos/hummingbird2.txt"), "", hummingbird), 6);
}

// RFC 7253, appendix A.
TEST_P(AeadVectors, OcbIterated) {
  const auto records = read_outside_vectors("rfc7253/ocb_iterated.txt");
  if (!records) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  ASSERT_EQ(records->size(), 9);
  for (const Record& record : *records) {
    Buffer tag = record.bytes("Output");
    Envelope envelope{Buffer(std::stoi(record.text("KeyBits")) / 8), Buffer(12), {}, "OCB"};
    envelope.key.back() = 8 * tag.size();
    const Session session = envelope.prepare(library(), encrypting, tag.size());
    std::uint32_t number = 0;
    Buffer all;
    const auto seal = [&](const Buffer& aad, const Buffer& text) {
      store_word<std::endian::big>(&envelope.iv[8], ++number);
      require(session.set_iv(envelope.iv));
      const Buffer sealed = session.run(aad, text).value();
      require(session.get_tag(tag));
      for (const Buffer& part : {sealed, tag}) all.insert(all.end(), part.begin(), part.end());
    };
    for (std::size_t size = 0; size < 128; ++size) {
      const Buffer zeros(size);
      seal(zeros, zeros), seal({}, zeros), seal(zeros, {});
    }
    seal(Buffer{all}, {});
    EXPECT_EQ(tag, record.bytes("Output")) << record.line;
  }
}

MESHCRYPT_ON_EVERY_BACKEND(AeadVectors);

}  // namespace
}  // namespace meshcrypt::test
