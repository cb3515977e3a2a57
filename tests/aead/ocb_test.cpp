// OCB: agreement with the default provider, and the order of calls.
#include "provider/backends/selector.hpp"
#include "provider/ocb/message.hpp"
#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

class Ocb : public AeadTest {
 protected:
  // Whether an encryption that has taken so much of the text ends as the default provider's does.
  [[nodiscard]] bool seals(const Session& session, std::size_t from = 0) const {
    Buffer text = sealed.first;
    Buffer tag(16);
    const std::size_t done = from / 16 * 16;
    std::fill_n(&text[done], text.size() - done, 0);
    return session.write(Bytes{plain}.subspan(from), &text[done]) == static_cast<int>(688 - done) &&
           session.write_last(&text[688]) == 12 && session.get_tag(tag) && std::pair(text, tag) == sealed;
  }

  Random random{13};
  const Envelope envelope = random_envelope(random, 16, 12, "OCB");
  const Buffer plain = random.bytes(700);
  const std::pair<Buffer, Buffer> sealed = envelope.seal(stock_library(), plain);
  Buffer scratch = plain;
};

TEST_P(Ocb, AgreesWithStockAtEveryNonceAndTagLength) {
  for (std::size_t nonce_size = 1; nonce_size <= 15; ++nonce_size) {
    for (std::size_t tag_size = 1; tag_size <= 16; ++tag_size) {
      expect_as_stock(random_envelope(random, 16 + 8 * random.below(3), nonce_size, "OCB"),
                      random.bytes(random.below(50)), tag_size);
    }
  }
}

// The encrypted top of the nonce is kept from one message to the next, and must not outlive what it depends on.
TEST_P(Ocb, AgreesWithStockAsANonceCountsAndTheKeyAndLengthsChange) {
  Envelope each = envelope;
  Buffer tag(16);
  const Session session = each.prepare(library(), encrypting);
  for (int i = 1; i < 200; ++i) {
    ++each.iv.back();
    if (i % 37 == 0) require(session.set_key(each.key = random.bytes(16)));
    if (i % 41 == 0) tag.pop_back();
    if (i % 43 == 0) each.iv.insert(each.iv.begin(), 0);
    each.iv.resize(std::min<std::size_t>(each.iv.size(), 15));
    require(session.set_iv(each.iv) && session.set_tag_size(tag.size()));
    const Buffer text = session.run(each.aad, each.key).value();
    require(session.get_tag(tag));
    ASSERT_EQ(std::pair(text, tag), each.seal(stock_library(), each.key, tag.size())) << i;
  }
}

// One context serves every message, in both directions. Buffers end where their allocations do, and start anywhere.
TEST_P(Ocb, AgreesWithStockAtEveryLengthInAnyPieces) {
  const Buffer source = random.bytes(slow_build ? 1100 : 4200);
  for (const std::size_t key_size : {16, 24, 32}) {
    Envelope each = random_envelope(random, key_size, 12, "OCB");
    const Session stock = each.prepare(stock_library(), encrypting);
    const Session ours = each.prepare(library(), encrypting);
    for (std::size_t size = (key_size - 16) / 8; size <= source.size(); size += 3) {
      each.iv = random.bytes(12);
      const Bytes text = Bytes{source}.last(size);
      const Bytes aad = Bytes{source}.last(random.below(size % 8 == 0 ? 900 : 40));
      require(stock.set_iv(each.iv));
      const Buffer expected = stock.run(aad, text).value();
      Buffer tag(16);
      require(stock.get_tag(tag));

      // The associated data comes between the pieces of text.
      const auto run = [&](Way way, Bytes in) {
        const std::size_t shift = random.below(32);
        Buffer memory(shift + size);
        std::uint8_t* const out = memory.data() + shift;
        if (random.below(2) == 0) in = {std::copy_n(in.data(), size, out) - size, size};
        require(ours.set_way(way) && ours.set_iv(each.iv));
        Bytes aad_left = aad;
        in_pieces(random, size, [&](std::size_t at, std::size_t n) {
          const std::size_t some = random.below(aad_left.size() + 1);
          require(ours.authenticate(std::exchange(aad_left, aad_left.subspan(some)).first(some)));
          ASSERT_EQ(ours.write(in.subspan(at, n), out + at / 16 * 16), static_cast<int>((at % 16 + n) / 16 * 16));
        });
        require(ours.authenticate(aad_left) && (way == encrypting || ours.set_tag(tag)));
        EXPECT_EQ(ours.write_last(out + size / 16 * 16), static_cast<int>(size % 16));
        return Buffer(out, out + size);
      };
      ASSERT_EQ(run(encrypting, text), expected) << size;
      Buffer our_tag(16);
      ASSERT_TRUE(ours.get_tag(our_tag) && our_tag == tag) << size;
      ASSERT_EQ(to_hex(run(decrypting, expected)), to_hex(text)) << size;
    }
  }
}

// The output of each piece is longer than its input, by the bytes that waited.
TEST_P(Ocb, WorksEachPieceInOneBuffer) {
  const Session session = envelope.start(library(), encrypting);
  Buffer text;
  for (std::size_t at = 0; at < plain.size(); at += 50) {
    std::copy_n(&plain[at], 50, scratch.data());
    const int written = session.write({scratch.data(), 50}, scratch.data());
    ASSERT_GE(written, 48);
    text.insert(text.end(), scratch.data(), scratch.data() + written);
  }
  text.resize(plain.size());
  EXPECT_EQ(session.write_last(&text[688]), 12);
  EXPECT_EQ(text, sealed.first);
}

TEST_P(Ocb, ACopyGoesOnAlone) {
  for (const std::size_t done : {0, 5, 112, 401}) {
    std::optional<Session> original{envelope.start(library(), encrypting)};
    ASSERT_GE(original->write({plain.data(), done}, scratch.data()), 0);
    const Session copy = *original;
    EXPECT_TRUE(seals(*original, done));
    original.reset();
    EXPECT_TRUE(seals(copy, done));
  }
}

TEST_P(Ocb, WorksThroughTheOneShotCall) {
  const Session session = envelope.prepare(library(), encrypting);
  Buffer tag(16);
  EXPECT_EQ(EVP_Cipher(session.get(), scratch.data(), scratch.data(), 32), 32);
  EXPECT_EQ(EVP_Cipher(session.get(), &scratch[32], &scratch[32], 668), 668);
  EXPECT_TRUE(refused(EVP_Cipher(session.get(), tag.data(), tag.data(), 16) >= 0, "ended with a part of a block"));
  EXPECT_EQ(EVP_Cipher(session.get(), nullptr, envelope.aad.data(), 13), 13);
  EXPECT_EQ(EVP_Cipher(session.get(), nullptr, nullptr, 0), 0);
  EXPECT_TRUE(session.get_tag(tag));
  EXPECT_EQ(std::pair(scratch, tag), sealed);

  require(session.set_iv(envelope.iv) && session.write({plain.data(), 3}, scratch.data()) == 0);
  EXPECT_TRUE(refused(EVP_Cipher(session.get(), tag.data(), tag.data(), 16) >= 0, "cannot follow an update"));
}

TEST_P(Ocb, AWrongTagWipesTheLastBytesAndLeavesTheErrorQueueEmptyAsWithStock) {
  const Session session = envelope.start(library(), decrypting);
  ASSERT_EQ(session.write(sealed.first, scratch.data()), 688);
  EXPECT_FALSE(session.set_tag(Buffer(16)) && session.write_last(&scratch[688]) >= 0);
  EXPECT_EQ(Buffer(scratch.end() - 12, scratch.end()), Buffer(12));
  EXPECT_EQ(envelope.open(stock_library(), sealed.first, Buffer(16)), std::nullopt);
  EXPECT_EQ(take_errors(), "");
}

TEST_P(Ocb, RefusesCallsOutOfOrderAndLosesNothing) {
  const Session session = envelope.start(library(), encrypting);
  Buffer tag(16);
  ASSERT_EQ(session.write({plain.data(), 3}, scratch.data()), 0);
  EXPECT_TRUE(refused(session.set_tag_size(12), "began with a tag of 16"));
  EXPECT_TRUE(refused(session.get_tag(tag), "no tag until"));
  EXPECT_TRUE(refused(session.set_tag(tag), "only a decrypter"));
  EXPECT_TRUE(refused(session.declare(5), "no declaration"));
  EXPECT_TRUE(refused(session.write_last(nullptr) >= 0, "0 bytes for 3"));
  EXPECT_TRUE(seals(session, 3));
  EXPECT_TRUE(refused(session.get_tag({tag.data(), 12}), "has 16 bytes, not 12"));
  EXPECT_TRUE(refused(session.crypt(tag), "set a new IV"));
  EXPECT_TRUE(refused(session.finish(), "set a new IV"));
  EXPECT_TRUE(refused(session.set_iv(envelope.iv) && session.get_tag(tag), "no tag until"));
  EXPECT_TRUE(refused(session.crypt(tag) && session.set_way(decrypting) && session.crypt(tag), "set a new IV"));
  EXPECT_TRUE(refused(session.set_tag({tag.data(), 12}), "set its length first"));
}

TEST_P(Ocb, RefusesSizesThatOcbLacks) {
  const Session session = envelope.prepare(library(), encrypting);
  for (const std::size_t size : {0, 17}) EXPECT_TRUE(refused(session.set_tag_size(size), "1 to 16 bytes"));
  for (const std::size_t size : {0, 16}) EXPECT_TRUE(refused(session.set_iv(Buffer(size)), "1 to 15 bytes"));
  for (std::size_t size : {16, 24}) {
    const OSSL_PARAM params[] = {OSSL_PARAM_size_t("keylen", &size), OSSL_PARAM_END};
    EXPECT_EQ(EVP_CIPHER_CTX_set_params(session.get(), params), size == 16);
  }
}

// No test can send 64 GiB, so this starts a kernel there. The expected offsets are RFC 7253's, a block at a time.
TEST_P(Ocb, CountsPast2To32Blocks) {
  const ocb::Kernel& kernel = ciphers_of(GetParam()).ocb;
  alignas(tables_alignment) std::array<std::uint8_t, 4096> tables{};
  ASSERT_LE(kernel.tables_size, tables.size());
  const ocb::Key key{&kernel, tables.data()};
  key.set(envelope.key);
  for (const int bits : {32, 47}) {
    ocb::Progress progress{{}, {}, (1ULL << bits) - 19};
    Buffer expected;
    Block offset{};
    for (std::uint64_t number = progress.blocks + 1; number <= progress.blocks + 40; ++number) {
      xor_bytes(offset.data(), offset.data(), key.masks().numbered[std::countr_zero(number)].data(), 16);
      Block block = offset;
      key.encrypt(block);
      for (std::size_t i = 0; i < 16; ++i) expected.push_back(block[i] ^ offset[i]);
    }
    Buffer text(expected.size());
    kernel.seal(key.tables, progress, text.data(), text.data(), 40);
    EXPECT_EQ(text, expected) << bits;
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Ocb);

TEST(OcbLimits, AStreamStopsShortOfBlock2To48) {
  ocb::Stream stream{.progress = {{}, {}, (1ULL << 48) - 2}, .waiting_size = 3};
  EXPECT_TRUE(stream.has_room_for(28));
  EXPECT_FALSE(stream.has_room_for(29));
}

}  // namespace
}  // namespace meshcrypt::test
