// CCM and CCM*: agreement with the default provider, and the order of calls.
#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

class Ccm : public AeadTest {
 protected:
  [[nodiscard]] Session ready(Way way) const { return envelope.prepare(library(), way); }

  // A context that waits for the text.
  [[nodiscard]] Session started(Way way) const {
    Session session = ready(way);
    require(session.declare(plain.size()) && session.authenticate(envelope.aad));
    return session;
  }

  [[nodiscard]] bool seals(const Session& session) const {
    Buffer text = plain;
    return session.crypt(text) && text == sealed.first && session.tag() == sealed.second;
  }

  Random random{12};
  const Envelope envelope = random_envelope(random, 16, 13, "CCM");
  const Buffer plain = random.bytes(70);
  const std::pair<Buffer, Buffer> sealed = envelope.seal(stock_library(), plain);
  Buffer scratch = plain;
};

TEST_P(Ccm, AgreesWithStockAtEveryNonceAndTagLength) {
  for (std::size_t nonce_size = 7; nonce_size <= 13; ++nonce_size) {
    for (std::size_t tag_size = 4; tag_size <= 16; tag_size += 2) {
      expect_as_stock(random_envelope(random, 16 + 8 * random.below(3), nonce_size, "CCM"),
                      random.bytes(random.below(300)), tag_size);
    }
  }
}

// One context serves every message, in both directions. Buffers end where their allocations do, and start anywhere.
TEST_P(Ccm, AgreesWithStockAtEveryLength) {
  const Buffer source = random.bytes(400);
  for (const std::size_t key_size : {16, 24, 32}) {
    Envelope each = random_envelope(random, key_size, 12, "CCM");
    const Session stock = each.prepare(stock_library(), encrypting);
    const Session ours = each.prepare(library(), encrypting);
    for (std::size_t size = 0; size <= source.size(); ++size) {
      each.iv = random.bytes(12);
      const Bytes text = Bytes{source}.last(size);
      const Bytes aad = Bytes{source}.last(size * 7 % 67);
      require(stock.set_iv(each.iv));
      const Buffer expected = stock.run(aad, text).value();
      Buffer tag(16);
      require(stock.get_tag(tag));

      // Apart, in place, or with the output before the input.
      const auto run = [&](Way way, Bytes in) {
        const std::size_t shift = random.below(32);
        const std::size_t placing = random.below(3);
        Buffer memory(shift + size);
        std::uint8_t* out = memory.data() + (placing == 2 ? 0 : shift);
        if (placing != 0) in = {std::copy_n(in.data(), size, memory.data() + shift) - size, size};
        require(ours.set_way(way) && ours.set_iv(each.iv) && (way == encrypting || ours.set_tag(tag)));
        require((aad.empty() || ours.declare(size)) && ours.authenticate(aad) && ours.update(in, out));
        return Buffer(out, out + size);
      };
      ASSERT_EQ(run(encrypting, text), expected) << size;
      ASSERT_EQ(ours.tag(), tag) << size;
      ASSERT_EQ(to_hex(run(decrypting, expected)), to_hex(text)) << size;
    }
  }
}

// The size of the associated data takes two bytes and then six, and the counter carries out of its last byte.
TEST_P(Ccm, AgreesWithStockWhereLengthsGrowAByte) {
  Envelope each = envelope;
  for (const std::size_t size : {0xfeff, 0xff00}) {
    each.aad = random.bytes(size);
    expect_as_stock(each, plain);
  }
  expect_as_stock(envelope, random.bytes(0xffff));
  expect_as_stock(random_envelope(random, 16, 12, "CCM"), random.bytes(0x10001));
}

TEST_P(Ccm, RefusesATextThatTheNonceLeavesNoRoomToCount) {
  const Session session = ready(encrypting);
  EXPECT_TRUE(refused(session.declare(0x10000), "at most 65535"));
  scratch.resize(0x10000);
  EXPECT_TRUE(refused(session.crypt(scratch), "at most 65535"));
  require(session.set_iv(Buffer(12)));
  EXPECT_TRUE(session.declare(0xffffff));
  EXPECT_TRUE(refused(session.declare(0x1000000), "at most 16777215"));
}

// Stock fixes the lengths when it is given the key, and then seals wrongly.
TEST_P(Ccm, TakesTheLengthsAfterTheKey) {
  const Session session{library(), 16, encrypting, "CCM"};
  require(session.set_key(envelope.key) && session.set_iv(envelope.iv) && session.declare(plain.size()) &&
          session.set_tag_size(16) && session.authenticate(envelope.aad));
  EXPECT_TRUE(seals(session));
}

TEST_P(Ccm, TakesTheTagFirstOrLastAndForOneMessage) {
  const Session early{library(), 16, decrypting, "CCM"};
  require(early.set_tag(sealed.second) && early.set_iv(envelope.iv) && early.set_key(envelope.key));
  EXPECT_EQ(early.run(envelope.aad, sealed.first), plain);
  require(early.set_iv(envelope.iv));
  EXPECT_TRUE(refused(early.run(envelope.aad, sealed.first).has_value(), "set the tag before the text"));

  const Session late = started(decrypting);
  EXPECT_TRUE(refused(late.set_tag(Bytes{sealed.second}.first(8)), "began with a tag of 16"));
  EXPECT_TRUE(late.set_tag(sealed.second) && late.update(sealed.first, scratch.data()) && late.finish());
  EXPECT_TRUE(refused(late.set_tag(Buffer(16)) && late.finish(), "set a new IV"));
}

TEST_P(Ccm, AWrongTagReleasesNothing) {
  const Session session = started(decrypting);
  require(session.set_tag(Buffer(16)));
  EXPECT_TRUE(refused(session.update(sealed.first, scratch.data()), "not authentic"));
  EXPECT_EQ(scratch, Buffer(plain.size()));
  EXPECT_TRUE(refused(session.finish(), "the update of the text failed"));
  EXPECT_TRUE(refused(session.set_tag(sealed.second) && session.update(sealed.first, scratch.data()), "set a new IV"));
}

TEST_P(Ccm, ACopyGoesOnAlone) {
  std::optional<Session> original{started(encrypting)};
  const Session copy = *original;
  EXPECT_TRUE(seals(*original));
  original.reset();
  EXPECT_TRUE(seals(copy));
}

TEST_P(Ccm, WorksThroughTheOneShotCall) {
  const Session session = ready(encrypting);
  Buffer tag(16);
  EXPECT_EQ(EVP_Cipher(session.get(), nullptr, nullptr, 70), 70);
  EXPECT_EQ(EVP_Cipher(session.get(), nullptr, envelope.aad.data(), 13), 13);
  EXPECT_EQ(EVP_Cipher(session.get(), scratch.data(), scratch.data(), 70), 70);
  EXPECT_EQ(EVP_Cipher(session.get(), nullptr, nullptr, 0), 0);
  EXPECT_TRUE(session.get_tag(tag));
  EXPECT_EQ(std::pair(scratch, tag), sealed);
}

TEST_P(Ccm, RefusesCallsOutOfOrderAndLosesNothing) {
  const Session session = ready(encrypting);
  Buffer tag(16);
  EXPECT_TRUE(refused(session.authenticate(envelope.aad), "declare the text's length"));
  require(session.declare(plain.size()) && session.authenticate(envelope.aad));
  EXPECT_TRUE(refused(session.authenticate(envelope.aad), "associated data in one piece"));
  EXPECT_TRUE(refused(session.declare(3), "cannot change"));
  EXPECT_TRUE(refused(session.set_tag_size(8), "began with a tag of 16"));
  EXPECT_TRUE(refused(session.get_tag(tag), "no tag until"));
  EXPECT_TRUE(refused(session.finish(), "70 bytes were declared, not 0"));
  EXPECT_TRUE(refused(session.crypt({scratch.data(), 16}), "70 bytes were declared, not 16"));
  EXPECT_TRUE(seals(session));
  EXPECT_TRUE(refused(session.get_tag(tag), "fetched once"));
  EXPECT_TRUE(refused(session.declare(3), "set a new IV"));
  EXPECT_TRUE(refused(session.authenticate(envelope.aad), "set a new IV"));
  EXPECT_TRUE(refused(session.crypt(scratch), "set a new IV"));
  EXPECT_EQ(scratch, plain);
}

// A caller that streams, and checks only the end, must not take the first piece for the whole.
TEST_P(Ccm, ASecondPieceOfTextFailsTheMessage) {
  const Session session = ready(encrypting);
  require(session.crypt(scratch));
  EXPECT_TRUE(refused(session.declare(scratch.size()), "set a new IV")) << "stock would repeat its key stream";
  EXPECT_TRUE(refused(session.crypt(scratch), "set a new IV"));
  EXPECT_TRUE(refused(session.finish(), "the update of the text failed"));
}

TEST_P(Ccm, RaisesTheReasonsThatStockDoes) {
  Buffer bytes(16);
  const std::function<bool(const Session&)> faults[] = {
      [&](const Session& s) { return s.set_tag_size(0); },
      [&](const Session& s) { return s.set_tag_size(2); },
      [&](const Session& s) { return s.set_tag_size(7); },
      [&](const Session& s) { return s.set_tag_size(18); },
      [&](const Session& s) { return s.set_tag(bytes); },
      [&](const Session& s) { return s.get_tag(bytes); },
      [&](const Session& s) { return s.set_iv(Buffer(6)); },
      [&](const Session& s) { return s.set_iv(Buffer(14)); },
      [&](const Session& s) { return s.authenticate(bytes); },
      [&](const Session& s) { return s.declare(3) && s.crypt(bytes); },
      [&](const Session& s) { return s.control(EVP_CTRL_AEAD_TLS1_AAD, bytes); },
      [&](const Session& s) { return s.control(EVP_CTRL_AEAD_SET_IV_FIXED, bytes); },
  };
  for (const auto& fault : faults) {
    const auto reason = [&](OSSL_LIB_CTX* answerer) {
      EXPECT_FALSE(fault(envelope.prepare(answerer, encrypting)));
      return take_first_reason();
    };
    EXPECT_EQ(reason(library()), reason(stock_library())) << "fault " << &fault - faults;
  }
}

TEST_P(Ccm, StarIsCcmThatAlsoAllowsNoTag) {
  const Session session{library(), 16, encrypting, "CCM-STAR"};
  EXPECT_EQ(EVP_CIPHER_CTX_get_iv_length(session.get()), 13);
  EXPECT_EQ(EVP_CIPHER_CTX_get_tag_length(session.get()), 16);
  EXPECT_TRUE(refused(session.set_tag_size(2), "or none"));

  Envelope star = envelope;
  star.mode = "CCM-STAR";
  expect_pair(star, plain, sealed.first, sealed.second);
  expect_pair(star, plain, sealed.first, {});
  EXPECT_TRUE(refused(star.prepare(library(), decrypting).run({}, sealed.first).has_value(), "set the tag"));
}

MESHCRYPT_ON_EVERY_BACKEND(Ccm);

}  // namespace
}  // namespace meshcrypt::test
