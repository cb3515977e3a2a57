// AES itself on every back end, apart from any mode.
#include "provider/aes/key.hpp"
#include "provider/backends/selector.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

class Aes : public BackendTest {
 protected:
  [[nodiscard]] aes::Key prepared(Bytes bytes) {
    const aes::Key key{&kernels_of(GetParam()).aes, memory_.data()};
    EXPECT_LE(key.kernel->prepared_size, memory_.size());
    key.set(bytes);
    return key;
  }

 private:
  alignas(aes::block_size) std::array<std::uint8_t, aes::max_prepared_size> memory_{};
};
MESHCRYPT_ON_EVERY_BACKEND(Aes);

aes::Block block_from(std::string_view hex) {
  aes::Block block{};
  std::ranges::copy(from_hex(hex), block.begin());
  return block;
}

// FIPS 197 (2001), appendix C.
TEST_P(Aes, EncryptsTheStandardsExamples) {
  const Buffer key = from_hex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
  for (const auto& [size, expected] : {std::pair{16, "69c4e0d86a7b0430d8cdb78070b4c55a"},
                                       {24, "dda97ca4864cdfe06eaf70a0ec0d7191"},
                                       {32, "8ea2b7ca516745bfeafc49904b496089"}}) {
    aes::Block block = block_from("00112233445566778899aabbccddeeff");
    prepared(Bytes{key}.first(size)).encrypt(block);
    EXPECT_EQ(to_hex(block), expected);
  }
}

TEST_P(Aes, CountsInEveryLaneAsStockDoes) {
  Random random{1};
  for (const std::size_t size : {16, 24, 32}) {
    const Buffer bytes = random.bytes(size);
    Buffer text = random.bytes(3 * aes::batch_size);
    aes::Block counter = block_from("f0f1f2f3f4f5f6f7f8f9fafb00fffff5");

    const std::string name = "AES-" + std::to_string(8 * size) + "-CTR";
    const Handle<EVP_CIPHER, EVP_CIPHER_free> cipher{EVP_CIPHER_fetch(stock_library(), name.c_str(), nullptr)};
    const Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> stock{EVP_CIPHER_CTX_new()};
    Buffer expected(text.size());
    ASSERT_EQ(EVP_EncryptInit_ex2(stock.get(), cipher.get(), bytes.data(), counter.data(), nullptr), 1);
    ASSERT_GT(EVP_Cipher(stock.get(), expected.data(), text.data(), text.size()), 0);

    const aes::Key key = prepared(bytes);
    key.kernel->count(key.prepared, counter, text.data(), text.data(), text.size());
    EXPECT_EQ(text, expected);
    EXPECT_EQ(to_hex(counter), "f0f1f2f3f4f5f6f7f8f9fafb0100000d");
  }
}

}  // namespace
}  // namespace meshcrypt::test
