// ZSS through EVP, and the digests that no hash will give.
#include "provider/pairing/zss.hpp"

#include "tests/pairing/arithmetic.hpp"
#include "tests/pairing/evp.hpp"

namespace meshcrypt::test {
namespace {

class ZssAnswers : public CurveTest {};
MESHCRYPT_ON_EVERY_BACKEND(ZssAnswers);

// The second round has the generator's table and the lines.
TEST_P(ZssAnswers, SignAndVerify) {
  const auto records = pairing_answers("ZSS");
  ASSERT_EQ(records.size(), 6);
  for (const Record& record : records) {
    SCOPED_TRACE(record.line);
    const Pkey key = import_public_key(library(), MESHCRYPT_KEY_ZSS, record.bytes("PublicKey"));
    for (int round = 0; round < 2; ++round) {
      EXPECT_EQ(verify_message(library(), key, record.bytes("Msg"), record.bytes("Sig")), record.text("Result") == "P");
      if (!record.has("PrivateKey")) continue;
      const Pkey signer = import_private_key(library(), MESHCRYPT_KEY_ZSS, record.bytes("PrivateKey"));
      const Buffer message = record.bytes("Msg");
      EXPECT_EQ(round == 0 ? sign_message(library(), signer, message) : sign_input(library(), signer, message),
                record.bytes("Sig"));
    }
  }
}

TEST_P(ZssAnswers, DegenerateDigestsDoNoHarm) {
  const pairing::Zss zss{curve()};
  const Bignum x = below(r_);
  const auto digest_of = [](const Bignum& h) {
    pairing::Zss::Digest digest{};
    std::ranges::copy(h.bytes(digest.size()), digest.begin());
    return digest;
  };
  Buffer signature(G1::size), public_key(G2::size);
  const auto key = curve().derive_public_key<G2>(x.bytes(32), public_key);
  EXPECT_FALSE(zss.sign(x.bytes(32), digest_of(r_ - x), signature));

  G1::NormalPoint point;
  ASSERT_TRUE(zss.sign(x.bytes(32), digest_of(0), signature));
  ASSERT_EQ(curve().g1.decode(signature, point), nullptr);
  EXPECT_TRUE(zss.verify_vartime(key, {}, digest_of(0), point));
  EXPECT_FALSE(zss.verify_vartime(key, {}, digest_of(1), curve().g1.generator));  // h S - g1 is infinity
}

}  // namespace
}  // namespace meshcrypt::test
