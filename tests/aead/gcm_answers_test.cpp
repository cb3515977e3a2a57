// The right bytes: published vectors, agreement with the default provider, and GCM's own limits.
#include <algorithm>

#include "provider/backends/selector.hpp"
#include "provider/gcm/message.hpp"
#include "provider/gcm/offer.hpp"
#include "tests/aead/session.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {
namespace {

class GcmAnswers : public AeadTest {};

TEST_P(GcmAnswers, PassesNistVectors) {
  static const std::array files{read_outside_vectors("nist/gcmEncryptExtIV256.rsp"),
                                read_outside_vectors("nist/gcmDecrypt128.rsp")};
  if (!files[0]) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  ASSERT_EQ(files[0]->size() + files[1]->size(), 2 * 7875);
  for (const Record& record : *files[0]) {
    const Envelope envelope{record.bytes("Key"), record.bytes("IV"), record.bytes("AAD")};
    const Buffer tag = record.bytes("Tag");
    ASSERT_EQ(envelope.seal(library(), record.bytes("PT"), tag.size()), std::pair(record.bytes("CT"), tag))
        << record.line;
  }
  for (const Record& record : *files[1]) {
    const Envelope envelope{record.bytes("Key"), record.bytes("IV"), record.bytes("AAD")};
    const auto expected = record.has("FAIL") ? std::nullopt : std::optional{record.bytes("PT")};
    ASSERT_EQ(envelope.open(library(), record.bytes("CT"), record.bytes("Tag")), expected) << record.line;
  }
}

TEST_P(GcmAnswers, PassesOpensslVectors) {
  static const auto records = read_outside_vectors("openssl/evpciph_aes_common.txt");
  if (!records) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  int cases = 0;
  for (const Record& record : *records) {
    if (!record.has("Cipher") || !record.text("Cipher").ends_with("-gcm")) continue;
    SCOPED_TRACE(record.line);
    ++cases;
    Envelope envelope{record.bytes("Key"), record.bytes("IV"), {}};
    std::string aad;
    for (const std::string& piece : record.all("AAD")) aad += piece;
    envelope.aad = from_hex(aad);
    if (record.has("Result")) {
      EXPECT_EQ(envelope.open(library(), record.bytes("Ciphertext"), record.bytes("Tag")), std::nullopt);
    } else {
      expect_pair(envelope, record.bytes("Plaintext"), record.bytes("Ciphertext"), record.bytes("Tag"));
    }
  }
  EXPECT_GE(cases, 150);
}

// One context serves every message. Buffers end where their allocations do, and start at any alignment.
TEST_P(GcmAnswers, AgreesWithStockAtEveryLengthInAnyPieces) {
  Random random{1};
  const Buffer source = random.bytes(slow_build ? 1500 : 4096);
  for (const std::size_t key_size : {16, 24, 32}) {
    const Buffer key = random.bytes(key_size);
    const Session stock{stock_library(), key_size, encrypting};
    const Session sealer{library(), key_size, encrypting};
    const Session opener{library(), key_size, decrypting};
    ASSERT_TRUE(stock.set_key(key) && sealer.set_key(key) && opener.set_key(key));
    for (std::size_t size = (key_size - 16) / 8; size <= source.size(); size += 3) {
      const Bytes plain = Bytes{source}.last(size);
      const Bytes aad = Bytes{source}.last(random.below(size % 8 == 0 ? 900 : 40));
      const Buffer iv = random.bytes(12);
      Buffer sealed(size);
      ASSERT_TRUE(stock.set_iv(iv) && stock.authenticate(aad) && stock.update(plain, sealed.data()));
      const Buffer tag = stock.tag();

      const auto run = [&](const Session& session, Bytes in) {
        const auto shift = static_cast<std::ptrdiff_t>(random.below(32));
        Buffer out(shift + size);
        if (random.below(2) == 0) {
          std::copy_n(in.data(), size, out.data() + shift);
          in = Bytes{out}.subspan(shift);
        }
        require(session.set_iv(iv));
        in_pieces(random, aad.size(), [&](auto at, auto n) { require(session.authenticate(aad.subspan(at, n))); });
        in_pieces(random, size,
                  [&](auto at, auto n) { require(session.update(in.subspan(at, n), out.data() + shift + at)); });
        return Buffer(out.data() + shift, out.data() + out.size());
      };
      ASSERT_EQ(run(sealer, plain), sealed) << size;
      ASSERT_EQ(sealer.tag(), tag) << size;
      ASSERT_EQ(run(opener, sealed), Buffer(plain.data(), plain.data() + size)) << size;
      ASSERT_TRUE(opener.set_tag(tag) && opener.finish()) << size;
    }
  }
}

TEST_P(GcmAnswers, AgreesWithStockAtEveryIvLength) {
  Random random{2};
  for (std::size_t size = 1; size <= 128; ++size) expect_as_stock(random_envelope(random, 16, size), random.bytes(33));
}

// A block as two big-endian words, and the multiplication of SP 800-38D, 6.3.
using Wide = std::array<std::uint64_t, 2>;

Wide multiply(const Wide& x, Wide v) {
  Wide z{};
  for (int i = 0; i < 128; ++i) {
    if ((x[i / 64] >> (63 - i % 64) & 1) != 0) z = {z[0] ^ v[0], z[1] ^ v[1]};
    v = {(v[0] >> 1) ^ ((v[1] & 1) * (0xe1ULL << 56)), (v[1] >> 1) | (v[0] << 63)};
  }
  return z;
}

Buffer block_of(const Wide& x) {
  Buffer block(16);
  for (int i = 0; i < 2; ++i) store_word<std::endian::big>(&block[8 * i], x[i]);
  return block;
}

Buffer encrypt_block(const Buffer& key, Buffer block) {
  const CipherHandle aes{EVP_CIPHER_fetch(stock_library(), "AES-128-ECB", nullptr)};
  const CipherContext context{EVP_CIPHER_CTX_new()};
  require(EVP_EncryptInit_ex2(context.get(), aes.get(), key.data(), nullptr, nullptr));
  require(EVP_Cipher(context.get(), block.data(), block.data(), 16));
  return block;
}

// A 16-byte IV gives the first counter block (IV H + 128) H, so it can be solved for any block that we want.
TEST_P(GcmAnswers, WrapsTheCounterWithoutACarry) {
  Random random{3};
  Envelope envelope = random_envelope(random);
  const gcm::Element h = gcm::element_at(encrypt_block(envelope.key, Buffer(16)).data());
  Wide inverse{1ULL << 63, 0};
  Wide square{h.high, h.low};
  for (int i = 1; i < 128; ++i) inverse = multiply(inverse, square = multiply(square, square));

  const Buffer plain = random.bytes(60 * 16 + 5);
  for (std::uint64_t blocks_left = 0; blocks_left <= 61; ++blocks_left) {
    SCOPED_TRACE(blocks_left);
    const Wide first{random.next(), ~blocks_left};
    const Wide sum = multiply(first, inverse);
    envelope.iv = block_of(multiply({sum[0], sum[1] ^ 128}, inverse));
    const Envelope bare{envelope.key, envelope.iv, {}};
    ASSERT_EQ(bare.seal(stock_library(), {}).second, encrypt_block(envelope.key, block_of(first)));
    expect_as_stock(envelope, plain);
  }
}

#ifndef MESHCRYPT_SLOW_BUILD
TEST_P(GcmAnswers, CountsPast2To32BitsOfAssociatedData) {
  Random random{4};
  const Envelope envelope = random_envelope(random);
  const Buffer piece = random.bytes((1 << 20) + 1);
  const auto tag_from = [&](OSSL_LIB_CTX* from) {
    const Session session = envelope.start(from, encrypting);
    for (int i = 0; i < 512; ++i) require(session.authenticate(piece));
    return session.tag();
  };
  EXPECT_EQ(tag_from(library()), tag_from(stock_library()));
}
#endif

MESHCRYPT_ON_EVERY_BACKEND(GcmAnswers);

// With a kernel that does nothing, 64 GiB go by in a moment.
TEST(GcmLimits, TakesTextUpToTheLastCounterValue) {
  constexpr auto nothing = [](auto... /*arguments*/) {};
  const gcm::Kernel kernel{{0, nullptr, nothing, nothing, nullptr}, 0, nothing, nothing, nothing, nothing};
  const gcm::Key key{&kernel};
  Buffer text(1 << 22);
  gcm::Message message;
  message.start(key, Buffer(12));
  const auto feed = [&](std::size_t size) {
    return message.crypt(key, Direction::encrypt, {text.data(), size}, text.data());
  };
  for (int i = 1; i < 1 << 14; ++i) ASSERT_EQ(feed(text.size()), gcm::Outcome::done);
  EXPECT_EQ(feed(text.size() - 31), gcm::Outcome::too_long);
  EXPECT_EQ(feed(text.size() - 32), gcm::Outcome::done);
  EXPECT_EQ(feed(1), gcm::Outcome::too_long);
}

#ifdef __x86_64__
// EVP reaches only one of the two on any CPU. The counter wraps round, from each place in a group of eight.
TEST(GcmKernels, WithAndWithoutAvxAgree) {
  if (!this_machine().avx) GTEST_SKIP() << "this CPU has no AVX";
  const Buffer text = Random{1}.bytes(3 * gcm::stride_size);
  const auto run = [&](Machine machine, std::uint32_t first) {
    const gcm::Kernel& kernel = ciphers_of(Backend::x86_clmul, machine).gcm;
    alignas(tables_alignment) std::array<std::uint8_t, 2048> tables{};
    gcm::Key{&kernel, tables.data()}.set(Bytes{text}.first(32));
    std::tuple result{Block{1}, Block{2}, text};
    auto& [digest, counter, out] = result;
    store_word<std::endian::big>(&counter[12], first);
    kernel.hash_and_count(tables.data(), digest, out.data(), counter, out.data(), out.data(), out.size());
    return result;
  };
  ASSERT_NE(&ciphers_of(Backend::x86_clmul, {}).gcm, &ciphers_of(Backend::x86_clmul, {.avx = true}).gcm);
  for (std::uint32_t first = -24; first != 0; ++first) EXPECT_EQ(run({}, first), run({.avx = true}, first)) << first;
}
#endif

TEST(GcmOffer, StandsAsideWhereStockMayBeFasterAndConstantTime) {
  constexpr unsigned long openssl_3_0 = 0x30000160;
  constexpr unsigned long openssl_3_1 = 0x30100000;
  for (const Backend backend : all_backends) {
    SCOPED_TRACE(name_of(backend));
    EXPECT_TRUE(gcm::worth_offering(backend, {}, openssl_3_1));
    EXPECT_TRUE(gcm::worth_offering(backend, {.wide = true}, openssl_3_0));
    EXPECT_EQ(gcm::worth_offering(backend, {.wide = true}, openssl_3_1),
              backend != Backend::x86_vaes && backend != Backend::armv8_crypto);
    EXPECT_TRUE(gcm::worth_offering(backend, {.avx = true, .adx = true}, openssl_3_1));
  }
  EXPECT_FALSE(gcm::worth_offering(Backend::portable, {.foreign = true}, openssl_3_0));
}

TEST(GcmOffer, TheProviderFollowsThatRule) {
  const Library unforced{std::nullopt};
  const CipherHandle cipher{EVP_CIPHER_fetch(unforced.get(), "AES-128-GCM", nullptr)};
  const bool offered = gcm::worth_offering(fastest_backend(), this_machine(), OpenSSL_version_num());
  EXPECT_EQ(name_of(EVP_CIPHER_get0_provider(cipher.get())), offered ? "meshcrypt" : "default");
}

}  // namespace
}  // namespace meshcrypt::test
