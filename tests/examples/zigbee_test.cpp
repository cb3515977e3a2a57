// The key establishment of examples/zigbee, against Smart Energy's worked example and our own.

#include "tests/ecdsa/evp.hpp"
#include "tests/support/vector_file.hpp"

extern "C" {
#include "examples/zigbee/cbke.h"
}

namespace meshcrypt::test {
namespace {

class Zigbee : public EvpTest {
 protected:
  static trust trust_of(const Record& record) {
    trust given{library(), record.text("Curve") == suite_1.curve ? &suite_1 : &suite_2, {}, {}};
    std::ranges::copy(record.bytes("CaPublic"), given.ca_point);
    std::copy_n(&record.bytes("CertU")[given.suite->issuer_at], ADDRESS_SIZE, given.issuer);
    return given;
  }

  static void play(const Record& record, const std::string& us, const std::string& them) {
    const trust given = trust_of(record);
    hello our_hello{};
    hello their_hello{};
    std::ranges::copy(record.bytes("Cert" + us), our_hello.certificate);
    std::ranges::copy(record.bytes("Cert" + them), their_hello.certificate);
    std::ranges::copy(record.bytes("EphemeralPublic" + them), their_hello.ephemeral);
    const Pkey key = ours().import_private(given.suite->curve, Bignum{record.bytes("Private" + us)});
    const PkeyContext exchange{start_exchange(&given, key.get(), record.bytes("Ephemeral" + us).data(), &our_hello)};
    outcome result{};
    ASSERT_TRUE(exchange && finish_exchange(&given, exchange.get(), us == "U", &our_hello, &their_hello, &result))
        << take_errors();
    EXPECT_EQ(to_hex(result.link_key), record.text("LinkKey"));
    EXPECT_EQ(to_hex(result.our_mac), record.text("Mac" + us));
    EXPECT_EQ(to_hex(result.expected_mac), record.text("Mac" + them));
  }

  static std::vector<Record> exchanges(std::vector<Record> records) {
    std::erase_if(records, [](const Record& record) { return record.text("Type") != "cbke"; });
    EXPECT_FALSE(records.empty());
    return records;
  }

  static void play_all(const std::vector<Record>& records) {
    for (const Record& record : exchanges(records)) {
      play(record, "U", "V");
      play(record, "V", "U");
    }
  }
};

TEST_P(Zigbee, GivesOurKnownAnswers) { play_all(read_known_answers("ecdsa")); }

TEST_P(Zigbee, GivesSmartEnergys) {
  const auto records = read_outside_vectors("zigbee/curves.txt");
  if (!records) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  play_all(*records);
}

TEST_P(Zigbee, ChecksEachFieldOfACertificate) {
  const Record record = exchanges(read_known_answers("ecdsa")).back();
  const trust given = trust_of(record);
  const Buffer good = record.bytes("CertU");
  const std::uint64_t start = 0x6955b900;
  const auto fault = [&](std::size_t at, std::uint8_t flip, std::uint64_t now) {
    Buffer certificate = good;
    certificate[at] ^= flip;
    return fault_in(&given, certificate.data(), &good[suite_2.subject_at], now);
  };
  EXPECT_EQ(fault(0, 0, start), nullptr);
  EXPECT_EQ(fault(0, 0, start << 3), nullptr);
  EXPECT_STREQ(fault(0, 0, start - 1), "it is not valid yet");
  EXPECT_STREQ(fault(LIFETIME_AT, 0xff, start + (1 << 24)), "it has expired");
  EXPECT_STREQ(fault(suite_2.issuer_at, 1, start), "it has another issuer");
  EXPECT_STREQ(fault(suite_2.subject_at + 7, 1, start), "it is another device's");
  EXPECT_STREQ(fault(USAGE_AT, KEY_AGREEMENT, start), "it is not for key agreement");
  for (const std::size_t at : {TYPE_AT, CURVE_AT, HASH_AT})
    EXPECT_STREQ(fault(at, 1, start), "its type, curve or hash is not suite 2's");
}

MESHCRYPT_ON_EVERY_BACKEND(Zigbee);

}  // namespace
}  // namespace meshcrypt::test
