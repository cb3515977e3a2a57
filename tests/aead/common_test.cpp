// What holds for every authenticated cipher.
#include "provider/aes/offer.hpp"
#include "provider/backends/selector.hpp"
#include "provider/ccm/message.hpp"
#include "provider/ocb/message.hpp"
#include "tests/aead/session.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

class Aead : public AeadTest {
 protected:
  std::vector<Envelope> one_of_each() {
    std::vector<Envelope> envelopes{random_envelope(random, 16, 8, hummingbird)};
    for (const char* mode : {"GCM", "CCM", "OCB", sgcm}) envelopes.push_back(random_envelope(random, 32, 12, mode));
    return envelopes;
  }

  Random random{9};
};

TEST_P(Aead, DescribesItselfAsStockDoes) {
  const auto describe = [](OSSL_LIB_CTX* from, std::size_t key_size, const char* mode) {
    const Session session{from, key_size, encrypting, mode};
    const EVP_CIPHER* cipher = EVP_CIPHER_CTX_get0_cipher(session.get());
    return std::tuple{EVP_CIPHER_get_nid(cipher),
                      EVP_CIPHER_get_flags(cipher),
                      EVP_CIPHER_get_block_size(cipher),
                      EVP_CIPHER_get_key_length(cipher),
                      EVP_CIPHER_get_iv_length(cipher),
                      EVP_CIPHER_CTX_get_key_length(session.get()),
                      EVP_CIPHER_CTX_get_iv_length(session.get()),
                      EVP_CIPHER_CTX_get_tag_length(session.get())};
  };
  for (const char* mode : {"GCM", "CCM", "OCB"}) {
    for (const std::size_t size : {16, 24, 32}) {
      EXPECT_EQ(describe(library(), size, mode), describe(stock_library(), size, mode)) << mode;
    }
  }
}

TEST_P(Aead, GivesItsIvBack) {
  for (const Envelope& envelope : one_of_each()) {
    const Session session = envelope.prepare(library_for(envelope.mode), encrypting);
    for (const auto get : {EVP_CIPHER_CTX_get_original_iv, EVP_CIPHER_CTX_get_updated_iv}) {
      Buffer iv(envelope.iv.size());
      EXPECT_EQ(get(session.get(), iv.data(), iv.size()), 1);
      EXPECT_EQ(iv, envelope.iv);
      EXPECT_TRUE(refused(get(session.get(), iv.data(), iv.size() - 1) == 1, "wrong type or size"));
    }
  }
}

TEST_P(Aead, RefusesEveryFlippedBit) {
  for (Envelope& envelope : one_of_each()) {
    OSSL_LIB_CTX* ours = library_for(envelope.mode);
    for (const std::size_t text_size : {0, 18}) {
      const Buffer plain = random.bytes(text_size);
      for (const std::size_t tag_size : {4, 10, 16}) {
        SCOPED_TRACE(envelope.mode + ", " + std::to_string(text_size) + ", " + std::to_string(tag_size));
        auto [sealed, tag] = envelope.seal(ours, plain, tag_size);
        const Session opener = envelope.prepare(ours, decrypting, tag_size);
        const auto open = [&, &text = sealed, &given = tag] {
          require(opener.set_iv(envelope.iv) && opener.set_tag(given));
          return opener.run(envelope.aad, text);
        };
        for (Buffer* target : {&tag, &sealed, &envelope.aad, &envelope.iv}) {
          for (std::size_t bit = 0; bit < 8 * target->size() && (target == &tag || tag_size == 16); ++bit) {
            (*target)[bit / 8] ^= 1 << bit % 8;
            EXPECT_EQ(open(), std::nullopt) << bit << " of " << target->size();
            (*target)[bit / 8] ^= 1 << bit % 8;
          }
        }
        EXPECT_EQ(open(), plain);
      }
    }
  }
}

TEST_P(Aead, ChecksAnEmptyTextThatNoUpdateGave) {
  for (Envelope& envelope : one_of_each()) {
    SCOPED_TRACE(envelope.mode);
    OSSL_LIB_CTX* ours = library_for(envelope.mode);
    envelope.aad = {};
    Buffer tag = envelope.prepare(ours, encrypting).tag();
    EXPECT_EQ(tag, envelope.seal(ours, {}).second);
    for (const bool is_genuine : {true, false}) {
      const Session by_final = envelope.prepare(ours, decrypting);
      const Session by_one_shot = envelope.prepare(ours, decrypting);
      require(by_final.set_tag(tag) && by_one_shot.set_tag(tag));
      EXPECT_EQ(by_final.finish(), is_genuine);
      EXPECT_EQ(EVP_Cipher(by_one_shot.get(), nullptr, nullptr, 0), is_genuine ? 0 : -1);
      tag.back() ^= 1;
    }
    EXPECT_TRUE(refused(envelope.prepare(ours, decrypting).finish(), "set the tag"));
  }
}

TEST_P(Aead, NamesAMissingKeyOrIv) {
  Buffer text(16);
  for (const Envelope& envelope : one_of_each()) {
    const Session keyless{library_for(envelope.mode), envelope.key.size(), decrypting, envelope.mode};
    const Session session{library_for(envelope.mode), envelope.key.size(), decrypting, envelope.mode};
    EXPECT_TRUE(refused(keyless.set_iv(envelope.iv) && keyless.crypt(text), "no key")) << envelope.mode;
    EXPECT_TRUE(refused(session.set_key(envelope.key) && session.crypt(text), "no IV")) << envelope.mode;
  }
}

#ifndef MESHCRYPT_SANITIZED  // which lays out the stack differently
// By itself, since the calls that follow would write over what it leaves.
TEST_P(Aead, SettingAKeyLeavesNothingOnTheStack) {
  for (const Envelope& envelope : one_of_each()) {
    const Session session = envelope.prepare(library_for(envelope.mode), encrypting);
    const auto set_key = [&](Bytes key) { require(session.set_key(key)); };
    EXPECT_LT(stack_residue(varied_secrets(envelope.key.size()), set_key), 16U) << envelope.mode;
  }
}

TEST_P(Aead, AMessageLeavesNothingOfTheKeyOnTheStack) {
  std::vector<Envelope> envelopes = one_of_each();
  envelopes.push_back(random_envelope(random, 16, 17));
  for (const Envelope& envelope : envelopes) {
    for (const Way way : {encrypting, decrypting}) {
      for (const std::size_t size : {0, 6, 1000}) {
        const Session session = envelope.prepare(library_for(envelope.mode), way);
        const Buffer text(size);
        const Buffer tag(16);
        Buffer out(size + 1);
        // It allocates nothing, or the heap's changing paths would show on the stack.
        const auto work = [&](Bytes key) {
          require(session.set_key(key) && session.set_iv(envelope.iv) && (way == encrypting || session.set_tag(tag)));
          require((envelope.mode != "CCM" || session.declare(size)) && session.authenticate(envelope.aad));
          const int written = session.write(text, out.data());
          require((written >= 0 && session.write_last(&out[written]) >= 0) == (way == encrypting));
        };
        const std::vector<Buffer> keys = varied_secrets(envelope.key.size());
        work(keys[0]);
        EXPECT_LT(stack_residue(keys, work), 16U) << envelope.mode << ", way " << way << ", " << size;
      }
    }
  }
}
#endif

MESHCRYPT_ON_EVERY_BACKEND(Aead);

#ifdef __x86_64__
// EVP reaches only one of the two on any CPU.
TEST(AeadKernels, CcmAndOcbAreRightWithAndWithoutAvx) {
  if (!this_machine().avx) GTEST_SKIP() << "this CPU has no AVX";
  Random random{10};
  const Buffer plain = random.bytes(31 * 16);
  Envelope envelope = random_envelope(random, 24);
  for (const Machine machine : {Machine{}, Machine{.avx = true}}) {
    const Ciphers& ciphers = ciphers_of(Backend::x86_clmul, machine);
    alignas(tables_alignment) std::array<std::uint8_t, 2048> tables{};
    Buffer text = plain;
    for (const std::string mode : {"CCM", "OCB"}) {
      envelope.mode = mode;
      const auto [sealed, tag] = envelope.seal(stock_library(), plain);
      for (const Direction direction : {Direction::encrypt, Direction::decrypt}) {
        Block made{};
        if (ccm::Message message; mode == "CCM") {
          const ccm::Key key{&ciphers.ccm, tables.data()};
          key.set(envelope.key);
          message.start(key, envelope.iv, 16, text.size(), envelope.aad);
          made = message.crypt(key, direction, text, text.data());
        } else {
          ocb::Message other;
          const ocb::Key key{&ciphers.ocb, tables.data()};
          key.set(envelope.key);
          other.start(key, envelope.iv, 16);
          other.authenticate(key, envelope.aad);
          other.crypt(key, direction, text, text.data());
          made = other.finish(key);
        }
        EXPECT_EQ(text, direction == Direction::encrypt ? sealed : plain) << mode;
        EXPECT_EQ(to_hex(made), to_hex(tag)) << mode;
      }
    }
  }
}
#endif

TEST(AeadOffer, CcmAndOcbStandAsideWhereStockMayBeFasterAndConstantTime) {
  for (const Backend backend : all_backends) {
    EXPECT_TRUE(aes::worth_offering(backend, {}));
    EXPECT_EQ(aes::worth_offering(backend, {.wide = true, .ssse3 = true}), backend != Backend::portable);
  }
  EXPECT_FALSE(aes::worth_offering(Backend::portable, {.foreign = true}));

  const Library unforced{std::nullopt};
  const auto answerer = [&](const char* name) {
    return name_of(EVP_CIPHER_get0_provider(CipherHandle{EVP_CIPHER_fetch(unforced.get(), name, nullptr)}.get()));
  };
  const char* expected = aes::worth_offering(fastest_backend(), this_machine()) ? "meshcrypt" : "default";
  for (const char* name : {"AES-128-CCM", "id-aes192-CCM", "2.16.840.1.101.3.4.1.47", "AES-256-OCB"}) {
    EXPECT_EQ(answerer(name), expected) << name;
  }
  EXPECT_EQ(answerer("AES-128-CCM-STAR"), "meshcrypt");
}

}  // namespace
}  // namespace meshcrypt::test
