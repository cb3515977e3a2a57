// The module meshcrypt-legacy, beyond its known answers.
#include "provider/backends/selector.hpp"
#include "provider/legacy/sgcm.hpp"
#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

class Legacy : public AeadTest {
 protected:
  [[nodiscard]] static OSSL_LIB_CTX* legacy() { return library_for(sgcm); }

  Random random{14};
};

TEST_P(Legacy, IsNotInTheMainModule) {
  for (const char* name : {"HUMMINGBIRD-2", "AES-128-SGCM-PROVISIONAL"}) {
    EXPECT_EQ(CipherHandle{EVP_CIPHER_fetch(library(), name, nullptr)}, nullptr);
    EXPECT_NE(CipherHandle{EVP_CIPHER_fetch(legacy(), name, "provider=meshcrypt-legacy")}, nullptr);
  }
}

TEST_P(Legacy, PiecesAndCopiesGiveTheSameAsTheWhole) {
  for (const Envelope& envelope :
       {random_envelope(random, 16, 8, hummingbird), random_envelope(random, 24, 12, sgcm)}) {
    const Buffer plain = random.bytes(1500);
    const auto [sealed, tag] = envelope.seal(legacy(), plain);
    for (const Way way : {encrypting, decrypting}) {
      auto session = std::make_unique<Session>(envelope.start(legacy(), way));
      Buffer text = way == encrypting ? plain : sealed;
      in_pieces(random, text.size() / 2, [&](std::size_t at, std::size_t n) {
        require(session->crypt({&text[2 * at], 2 * n}));
        session = std::make_unique<Session>(*session);
      });
      EXPECT_EQ(text, way == encrypting ? sealed : plain);
      EXPECT_TRUE(way == encrypting ? session->tag() == tag : session->set_tag(tag) && session->finish());
    }
  }
}

TEST_P(Legacy, HummingbirdRefusesSizesThatItLacks) {
  Envelope envelope = random_envelope(random, 16, 8, hummingbird);
  const Session session = envelope.prepare(legacy(), encrypting);
  for (const std::size_t size : {0, 3, 18}) EXPECT_TRUE(refused(session.set_tag_size(size), "an even 2 to 16"));
  EXPECT_TRUE(refused(session.set_iv(Buffer(12)), "has 8 bytes, not 12"));
  Buffer odd(3);
  EXPECT_TRUE(refused(session.crypt(odd), "whole 16-bit words"));
  EXPECT_TRUE(refused(session.authenticate(odd), "whole 16-bit words"));
  ASSERT_TRUE(session.authenticate(envelope.aad = random.bytes(4096)));
  EXPECT_TRUE(refused(session.authenticate(Buffer(2)), "4096 bytes of associated data"));
  EXPECT_EQ(session.tag(), envelope.seal(legacy(), {}).second);
}

// The manual warns of this.
TEST_P(Legacy, HummingbirdLetsTheLastWordOfTextMoveIntoTheAssociatedData) {
  Envelope envelope = random_envelope(random, 16, 8, hummingbird);
  auto [sealed, tag] = envelope.seal(legacy(), bytes_of("pay 1000"));
  sealed.resize(6);
  envelope.aad.insert(envelope.aad.begin(), 2, '0');
  EXPECT_EQ(envelope.open(legacy(), sealed, tag), bytes_of("pay 10"));
}

TEST_P(Legacy, SgcmHasGcmsKeyStreamButOneIvLengthAndNoTls) {
  Envelope envelope = random_envelope(random);
  const Buffer plain = random.bytes(700);
  const auto [sealed, gcm_tag] = envelope.seal(stock_library(), plain);
  envelope.mode = sgcm;
  EXPECT_EQ(envelope.seal(legacy(), plain).first, sealed);
  EXPECT_EQ(envelope.open(legacy(), sealed, gcm_tag), std::nullopt);

  const Session session = envelope.prepare(legacy(), encrypting);
  EXPECT_TRUE(refused(session.set_iv(Buffer(16)), "has 12 bytes, not 16"));
  EXPECT_EQ(OSSL_PARAM_locate_const(EVP_CIPHER_CTX_settable_params(session.get()), "tlsaad"), nullptr);
  session.control(EVP_CTRL_AEAD_TLS1_AAD, Buffer(13, 1));  // like any parameter that is unknown, it is ignored
  EXPECT_EQ(session.run(envelope.aad, plain), sealed);
}

// No message is likely to reach the residues from 2^128 on, so these go to the kernel.
TEST_P(Legacy, SgcmHashesResiduesOf129Bits) {
  const gcm::Kernel kernel = legacy::sgcm_kernel(ciphers_of(GetParam()).gcm);
  alignas(tables_alignment) std::array<std::uint8_t, 4096> tables{};
  ASSERT_LE(kernel.tables_size, tables.size());
  const auto hash = [&](const Block& h, gcm::Digest digest, const Block& block) {
    kernel.set_hash_key(tables.data(), h);
    kernel.hash(tables.data(), digest, block.data(), block.size());
    return std::pair<Block, int>{digest, digest.bit_128};
  };
  Block ones{};
  ones.fill(0xff);
  const gcm::Digest minus_one{{0xa2, 0x30}, 1};  // 2^128 + 12450

  // H = 2 and X = 2^127 + 1 give 2^128 + 2.
  Block half{1};
  half.back() = 0x80;
  EXPECT_EQ(hash({}, {}, half), std::pair(Block{2}, 1));
  // H = 2^128 + 1 is -12450, so Y = -1 gives 12450.
  EXPECT_EQ(hash(ones, minus_one, {}), std::pair(Block{0xa2, 0x30}, 0));
  // X = 2^128 - 1 is -12452, so the largest of all three give 12453 * 12450 = 0x93db86a.
  EXPECT_EQ(hash(ones, minus_one, ones), std::pair(Block{0x6a, 0xb8, 0x3d, 0x09}, 0));
}

MESHCRYPT_ON_EVERY_BACKEND(Legacy);

}  // namespace
}  // namespace meshcrypt::test
