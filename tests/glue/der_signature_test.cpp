#include "provider/glue/der_signature.hpp"

#include <gtest/gtest.h>
#include <openssl/ec.h>

#include "tests/support/bignum.hpp"

namespace meshcrypt::test {
namespace {

Buffer encode_with_libcrypto(Bytes r, Bytes s) {
  const Handle<ECDSA_SIG, ECDSA_SIG_free> signature{ECDSA_SIG_new()};
  ECDSA_SIG_set0(signature.get(), BN_dup(Bignum{r}.get()), BN_dup(Bignum{s}.get()));
  Buffer der(static_cast<std::size_t>(i2d_ECDSA_SIG(signature.get(), nullptr)));
  std::uint8_t* out = der.data();
  i2d_ECDSA_SIG(signature.get(), &out);
  return der;
}

TEST(DerSignature, MatchesLibcryptoAtEveryLength) {
  constexpr std::size_t width = 72;
  Random random{1};
  for (std::size_t bits = 0; bits <= 8 * width; ++bits) {
    const Buffer r = (Bignum{random.bytes(width)} >> bits).bytes(width);
    const Buffer s = (Bignum{random.bytes(width)} >> random.below(200)).bytes(width);
    Buffer der(max_der_signature_size(8 * width));
    der.resize(encode_der_signature(r, s, der));
    ASSERT_EQ(der, encode_with_libcrypto(r, s));
    Buffer r_again(width, 0xff);
    Buffer s_again(width, 0xff);
    ASSERT_STREQ(decode_der_signature(der, r_again, s_again), nullptr);
    EXPECT_EQ(r_again, r);
    EXPECT_EQ(s_again, s);
  }
}

TEST(DerSignature, NamesWhatIsWrong) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "SEQUENCE"},
      {"3081", "SEQUENCE"},
      {"3007020101020101", "SEQUENCE"},
      {"308106020101020101", "SEQUENCE"},
      {"30800201010201010000", "SEQUENCE"},
      {"3003020101", "INTEGER"},
      {"30050200020101", "INTEGER"},
      {"300702810101020101", "INTEGER"},
      {"3006020181020101", "negative"},
      {"300702010102020001", "leading zero"},
      {"30080203010000020101", "out of range"},
      {"300602010102010100", "bytes follow"},
      {"30080201010201010500", "bytes follow"},
  };
  for (const auto& [hex, cause] : cases) {
    Buffer r(2);
    Buffer s(2);
    const char* fault = decode_der_signature(from_hex(hex), r, s);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, fault == nullptr ? "accepted" : fault) << hex;
  }
}

}  // namespace
}  // namespace meshcrypt::test
