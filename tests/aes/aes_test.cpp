// AES itself on every back end, apart from any mode.
#include "provider/aes/key.hpp"
#include "provider/backends/selector.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

class Aes : public BackendTest {
 protected:
  [[nodiscard]] aes::Key prepared(Bytes bytes) {
    const aes::Key key{&ciphers_of(GetParam()).aes, memory_.data()};
    EXPECT_LE(key.kernel->prepared_size, memory_.size());
    key.set(bytes);
    return key;
  }

 private:
  alignas(block_size) std::array<std::uint8_t, aes::max_prepared_size> memory_{};
};
MESHCRYPT_ON_EVERY_BACKEND(Aes);

Block block_from(std::string_view hex) {
  Block block{};
  std::ranges::copy(from_hex(hex), block.begin());
  return block;
}

// FIPS 197 (2001), appendix C.
TEST_P(Aes, EncryptsTheStandardsExamples) {
  const Buffer key = from_hex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
  for (const auto& [size, expected] : {std::pair{16, "69c4e0d86a7b0430d8cdb78070b4c55a"},
                                       {24, "dda97ca4864cdfe06eaf70a0ec0d7191"},
                                       {32, "8ea2b7ca516745bfeafc49904b496089"}}) {
    Block block = block_from("00112233445566778899aabbccddeeff");
    prepared(Bytes{key}.first(size)).encrypt(block);
    EXPECT_EQ(to_hex(block), expected);
  }
}

TEST_P(Aes, HasTheSboxOfTheStandard) {
  const auto times = [](unsigned x, unsigned y) {
    unsigned product = 0;
    for (; y != 0; y >>= 1, x = (x << 1) ^ ((x >> 7) * 0x11b)) product ^= (y & 1) * x;
    return product;
  };
  for (unsigned x = 0; x < 256; ++x) {
    std::uint8_t inverse = 0;
    while (x != 0 && times(x, inverse) != 1) ++inverse;
    std::uint32_t expected = 0x63;
    for (int i = 0; i < 5; ++i) expected ^= std::rotl(inverse, i);
    EXPECT_EQ(ciphers_of(GetParam()).aes.sub_word(x * 0x01010101), expected * 0x01010101) << x;
  }
}

TEST_P(Aes, CountsInEveryLaneAsStockDoes) {
  Random random{1};
  for (const std::size_t size : {16, 24, 32}) {
    const Buffer bytes = random.bytes(size);
    Buffer text = random.bytes(3 * aes::batch_size);
    Block counter = block_from("f0f1f2f3f4f5f6f7f8f9fafb00fffff5");

    const std::string name = "AES-" + std::to_string(8 * size) + "-CTR";
    const Handle<EVP_CIPHER, EVP_CIPHER_free> cipher{EVP_CIPHER_fetch(stock_library(), name.c_str(), nullptr)};
    const Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> stock{EVP_CIPHER_CTX_new()};
    Buffer expected(text.size());
    ASSERT_EQ(EVP_EncryptInit_ex2(stock.get(), cipher.get(), bytes.data(), counter.data(), nullptr), 1);
    ASSERT_GT(EVP_Cipher(stock.get(), expected.data(), text.data(), text.size()), 0);

    const aes::Key key = prepared(bytes);
    ciphers_of(GetParam()).gcm.count(key.prepared, counter, text.data(), text.data(), text.size());
    EXPECT_EQ(text, expected);
    EXPECT_EQ(to_hex(counter), "f0f1f2f3f4f5f6f7f8f9fafb0100000d");
  }
}

}  // namespace
}  // namespace meshcrypt::test
