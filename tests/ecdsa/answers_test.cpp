// Known answers for the schemes and the newer curves: our own, and those of libecc, BIP-340, NIST, SECG and Zigbee.
#include <meshcrypt.h>

#include "provider/ecdsa/ecqv.hpp"
#include "provider/ecdsa/schnorr.hpp"
#include "tests/ec/our_curve.hpp"
#include "tests/ecdsa/description.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {
namespace {

// One record. tests/ecdsa/known_answers.txt explains the fields.
class Answer {
 public:
  Answer(Backend backend, const Record& record)
      : evp_(meshcrypt_library(backend)), record_(record), curve_(record.text("Curve").c_str()), backend_(backend) {}

  void check() const {
    const std::string& type = record_.text("Type");
    if (type == "parameters") return parameters();
    if (type == "ecdsa") return ecdsa();
    if (type == "ecdh") return agreement({});
    if (type == "bip340") return bip340();
    if (type == "ecqv") return ecqv();
    if (type.starts_with("mqv")) return mqv();
    schnorr();
  }

 private:
  [[nodiscard]] bool passes() const { return !record_.has("Result") || record_.text("Result") == "P"; }
  [[nodiscard]] Buffer message() const { return record_.has("Msg") ? record_.bytes("Msg") : Buffer{}; }
  [[nodiscard]] const char* hash() const { return record_.text("Hash").c_str(); }
  [[nodiscard]] Params scheme() const { return {{MESHCRYPT_PARAM_SCHEME, record_.text("Type")}}; }
  [[nodiscard]] ec::Scalar scalar(const char* name) const { return ec::Scalar::from_bytes(record_.bytes(name)); }
  [[nodiscard]] Pkey public_key(const char* name) const { return evp_.import_public(curve_, record_.bytes(name)); }
  [[nodiscard]] Pkey private_key() const { return evp_.import_private(curve_, Bignum{record_.bytes("PrivateKey")}); }

  [[nodiscard]] Buffer digest_of(const Buffer& input) const {
    Buffer digest(EVP_MAX_MD_SIZE);
    std::size_t size = 0;
    EXPECT_EQ(EVP_Q_digest(evp_.library(), hash(), nullptr, input.data(), input.size(), digest.data(), &size), 1);
    digest.resize(size);
    return digest;
  }

  void parameters() const {
    const Pkey key = evp_.generate(curve_);
    EXPECT_EQ(octets(key, OSSL_PKEY_PARAM_EC_GENERATOR), record_.bytes("G"));
    if (!record_.has("Der")) return;
    EXPECT_EQ(bytes_of(encoded(key, EVP_PKEY_KEY_PARAMETERS, "DER", "type-specific")), record_.bytes("Der"));
  }

  void ecdsa() const {
    EXPECT_EQ(evp_.sign_message(private_key(), hash(), message(), {{"nonce-type", 1}}), record_.bytes("Sig"));
    EXPECT_TRUE(evp_.verify_message(public_key("PublicKey"), hash(), message(), record_.bytes("Sig")));
  }

  void agreement(const Params& params) const {
    const auto secret = evp_.derive(private_key(), public_key("Peer"), params);
    EXPECT_EQ(secret.has_value(), record_.has("Z")) << take_errors();
    EXPECT_EQ(secret && secret == record_.bytes("Z"), passes());
  }

  void mqv() const {
    Params params = scheme();
    if (record_.has("Ephemeral")) params.add(MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PRIV, record_.bytes("Ephemeral"));
    if (record_.has("PeerEphemeral"))
      params.add(MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL, record_.bytes("PeerEphemeral"));
    agreement(params);
  }

  // EVP takes no nonce, so that goes to the mathematics.
  void schnorr() const {
    const Buffer signature = record_.bytes("Sig");
    if (!our_curve(backend_, curve_)) {
      EXPECT_FALSE(evp_.verify_message(public_key("PublicKey"), hash(), message(), signature, scheme()));
      EXPECT_TRUE(errors_mention("needs a curve that meshcrypt serves itself"));
      return;
    }
    EXPECT_EQ(evp_.verify_message(public_key("PublicKey"), hash(), message(), signature, scheme()), passes());
    if (!record_.has("Nonce")) return;
    const auto curve = our_curve(backend_, curve_);
    const std::size_t width = curve->scalars().bytes();
    Buffer r{signature.begin(), signature.end() - static_cast<std::ptrdiff_t>(width)};
    if (record_.text("Type") == "ecfsdsa") {
      std::ranges::copy(message(), std::back_inserter(r));
      r = digest_of(r);
    }
    const auto s = ecdsa::respond(*curve, scalar("PrivateKey"), scalar("Nonce"), curve->scalars().reduce(r));
    EXPECT_EQ(Bignum{s.value()}, Bignum{Bytes{signature}.last(width)});
  }

  void bip340() const {
    Buffer point = record_.bytes("PublicX");
    point.insert(point.begin(), 2);
    for (; point[0] <= 3; ++point[0]) {
      const Pkey key = evp_.import_public(curve_, point);
      EXPECT_EQ(key && evp_.verify(key, message(), record_.bytes("Sig"), scheme()), passes());
    }
    if (!record_.has("PrivateKey")) return;
    Params params = scheme();
    params.add(MESHCRYPT_SIGNATURE_PARAM_AUX_RAND, record_.bytes("Aux"));
    EXPECT_EQ(evp_.sign(private_key(), message(), params), record_.bytes("Sig"));
    EXPECT_EQ(evp_.sign_message(private_key(), nullptr, message(), params), record_.bytes("Sig"));
  }

  void ecqv() const {
    const int offset = std::stoi(record_.text("Offset"));
    Params params{{OSSL_PKEY_PARAM_GROUP_NAME, curve_},
                  {MESHCRYPT_PKEY_PARAM_ECQV_CERT, record_.bytes("Cert")},
                  {MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB, record_.bytes("CaPublic")},
                  {MESHCRYPT_PKEY_PARAM_ECQV_DIGEST, hash()},
                  {MESHCRYPT_PARAM_ECQV_OFFSET, offset}};
    if (record_.has("R")) {
      params.add(MESHCRYPT_PKEY_PARAM_ECQV_REQUEST_PRIV, record_.bytes("RequestPrivate"));
      params.add(MESHCRYPT_PKEY_PARAM_ECQV_R, record_.bytes("R"));
    }
    const Pkey key = evp_.import(params.get());
    ASSERT_EQ(key != nullptr, passes()) << take_errors();
    if (!key) return;
    EXPECT_EQ(compressed_point(key), record_.bytes("PublicKey"));
    if (!record_.has("Nonce")) return;
    EXPECT_EQ(private_scalar(key), Bignum{record_.bytes("PrivateKey")});

    const auto curve = our_curve(backend_, curve_);
    const auto point_in = [&](const char* name) {
      ec::AffinePoint point{};
      const Buffer bytes = record_.bytes(name);
      EXPECT_EQ(curve->decode_point(Bytes{bytes}.subspan(offset, 1 + curve->field_bytes()), point),
                ecdsa::PointFault::none);
      return point;
    };
    EXPECT_TRUE(
        ecdsa::reconstruction_point(*curve, {point_in("Template")}, scalar("Nonce"))->equals_vartime(point_in("Cert")));
    const auto e = ecdsa::certificate_scalar(*curve, digest_of(record_.bytes("Cert")));
    EXPECT_EQ(ecdsa::reconstruction_value(*curve, scalar("CaPrivate"), scalar("Nonce"), *e).limb, scalar("R").limb);
  }

  Evp evp_;
  const Record& record_;
  const char* curve_;
  Backend backend_;
};

class Answers : public EvpTest {
 protected:
  // Zigbee's hash and its whole exchange have tests of their own.
  static void check(const std::vector<Record>& records, int at_least) {
    int count = 0;
    for (const Record& record : records) {
      if (!record.has("Curve") || record.text("Type") == "cbke") continue;
      SCOPED_TRACE("line " + std::to_string(record.line));
      Answer{GetParam(), record}.check();
      take_errors();
      ++count;
    }
    EXPECT_GE(count, at_least);
  }

  static void check_outside(const std::string& folder, int at_least) {
    const auto records = read_outside_vectors(folder + "/curves.txt");
    if (!records) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
    check(*records, at_least);
  }
};

TEST_P(Answers, Ours) {
  static const auto records = read_known_answers("ecdsa");
  check(records, 255);
}
TEST_P(Answers, Libecc) { check_outside("libecc", 13); }
TEST_P(Answers, Bip340) { check_outside("bip340", 12); }
TEST_P(Answers, Nist) { check_outside("nist-kas", 7); }
TEST_P(Answers, Gec2) { check_outside("gec2", 2); }
TEST_P(Answers, Zigbee) { check_outside("zigbee", 4); }

MESHCRYPT_ON_EVERY_BACKEND(Answers);

}  // namespace
}  // namespace meshcrypt::test
