// AES-MMO through EVP, alone and under the default provider's HMAC.
#include <meshcrypt.h>
#include <numeric>

#include "tests/support/library.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {
namespace {

class Mmo : public BackendTest {
 protected:
  [[nodiscard]] static DigestContext start() {
    const Handle<EVP_MD, EVP_MD_free> digest{EVP_MD_fetch(library(), MESHCRYPT_DIGEST_AES_MMO, nullptr)};
    EXPECT_EQ(name_of(EVP_MD_get0_provider(digest.get())), "meshcrypt");
    DigestContext context{EVP_MD_CTX_new()};
    EXPECT_EQ(EVP_DigestInit_ex2(context.get(), digest.get(), nullptr), 1);
    return context;
  }

  static Buffer finish(const DigestContext& context, Bytes rest) {
    Buffer digest(16);
    EXPECT_EQ(EVP_DigestUpdate(context.get(), rest.data(), rest.size()), 1);
    EXPECT_EQ(EVP_DigestFinal_ex(context.get(), digest.data(), nullptr), 1);
    return digest;
  }

  // Returns how many records were about the hash.
  static int check(const std::vector<Record>& records) {
    int count = 0;
    for (const Record& record : records) {
      if (!record.text("Type").ends_with("-mmo")) continue;
      ++count;
      Buffer message = record.has("Msg") ? record.bytes("Msg") : Buffer(std::stoul(record.text("Length")));
      if (!record.has("Msg")) std::iota(message.begin(), message.end(), 0);
      if (!record.has("Key")) {
        EXPECT_EQ(finish(start(), message), record.bytes("Digest")) << record.line;
        continue;
      }
      const Buffer key = record.bytes("Key");
      Buffer mac(16);
      EVP_Q_mac(library(), "HMAC", nullptr, MESHCRYPT_DIGEST_AES_MMO, nullptr, key.data(), key.size(), message.data(),
                message.size(), mac.data(), mac.size(), nullptr);
      EXPECT_EQ(mac, record.bytes("Mac"));
    }
    return count;
  }
};

TEST_P(Mmo, GivesOurKnownAnswers) { EXPECT_EQ(check(read_known_answers("mmo")), 8); }

TEST_P(Mmo, GivesZigbees) {
  const auto records = read_outside_vectors("zigbee/curves.txt");
  if (!records) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  EXPECT_GE(check(*records), 5);
}

TEST_P(Mmo, CanBeSplitCopiedAndStartedAgain) {
  const Buffer message = Random{1}.bytes(50);
  const Buffer whole = finish(start(), message);
  const DigestContext context = start();
  for (std::size_t size = 0; size <= message.size(); ++size) {
    ASSERT_EQ(EVP_DigestInit_ex2(context.get(), nullptr, nullptr), 1);
    ASSERT_EQ(EVP_DigestUpdate(context.get(), message.data(), size), 1);
    const DigestContext copy{EVP_MD_CTX_new()};
    ASSERT_EQ(EVP_MD_CTX_copy_ex(copy.get(), context.get()), 1);
    EXPECT_EQ(finish(copy, Bytes{message}.subspan(size)), whole) << size;
  }
}

TEST_P(Mmo, RefusesAMessageTooLongToCountWithoutReadingIt) {
  const Buffer byte{0xc0};
  const DigestContext context = start();
  ASSERT_EQ(EVP_DigestUpdate(context.get(), byte.data(), 1), 1);
  EXPECT_NE(EVP_DigestUpdate(context.get(), byte.data(), (1 << 29) - 1), 1);
  EXPECT_NE(take_errors().find("at most 536870911 bytes"), std::string::npos);
  EXPECT_EQ(finish(context, {}), finish(start(), byte));
}

MESHCRYPT_ON_EVERY_BACKEND(Mmo);

}  // namespace
}  // namespace meshcrypt::test
