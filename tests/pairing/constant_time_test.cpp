// No branch or address may depend on a private key or a SOK node's shares, and neither may stay behind on the stack.
#include "provider/pairing/bls.hpp"
#include "provider/pairing/sok.hpp"
#include "provider/pairing/zss.hpp"
#include "tests/pairing/arithmetic.hpp"
#include "tests/pairing/evp.hpp"
#include "tests/rawkey/discreet.hpp"

namespace meshcrypt::test {
namespace {

class PairingConstantTime : public UnderValgrindToo {
 protected:
  static const pairing::Curve& curve() { return curve_on(GetParam()); }

  // An even one, an odd one, and both ends of the range.
  std::vector<Buffer> keys_{
      pairing_answers("Key")[0].bytes("PrivateKey"), pairing_answers("Key")[1].bytes("PrivateKey"),
      pairing_answers("ZSS")[3].bytes("PrivateKey"), pairing_answers("ZSS")[4].bytes("PrivateKey")};
  Buffer out_ = Buffer(pairing::Sok::shares_size);
  pairing::Sok::Identity identity_{{1}, {2}};
};
MESHCRYPT_ON_EVERY_BACKEND(PairingConstantTime);

TEST_P(PairingConstantTime, Signing) {
  const auto out = [&](std::size_t size) { return MutableBytes{out_}.first(size); };
  expect_discreet("minsig", keys_,
                  [&](Bytes key) { pairing::Bls<G1>{curve()}.sign(key, identity_.first, out(G1::size)); });
  expect_discreet("minpk", keys_,
                  [&](Bytes key) { pairing::Bls<G2>{curve()}.sign(key, identity_.second, out(G2::size)); });

  const auto by_generator = [&](Bytes key) {
    curve().reduce(key, out(pairing::scalar_size));
    keep(curve().is_private_key(key));
    keep(ct::Mask::from_bit(pairing::Zss{curve()}.sign(key, {3}, out(G1::size)) ? 1 : 0));
  };
  for (int i = 0; i < 8; ++i) by_generator(keys_[0]);  // from then on there is a table
  expect_discreet("ZSS", keys_, by_generator);
}

TEST_P(PairingConstantTime, Sok) {
  const pairing::Sok sok{curve()};
  keys_.resize(2);
  expect_discreet("extraction", keys_, [&](Bytes key) { sok.extract(key, identity_, out_); });

  std::vector<Buffer> shares;
  for (const Buffer& key : keys_) {
    sok.extract(key, identity_, out_);
    shares.push_back(out_);
  }
  pairing::Sok::Secret secret;
  expect_discreet("first", shares, [&](Bytes own) { sok.agree_as_first(own, {4}, secret); });
  expect_discreet("second", shares, [&](Bytes own) { sok.agree_as_second(own, {4}, secret); });

  // Under this authority both are wrong, and so alike in what is public.
  expect_discreet("import", shares, [&](Bytes own) {
    keep(ct::Mask::from_bit(sok.check(own, curve().g1.generator, identity_) == nullptr ? 1 : 0));
  });
}

// The module as it ships, from a seed to a shared key. rawkey_constant_time_test signs in the same way.
TEST(PairingConstantTimeThroughEvp, GeneratesExtractsAndAgrees) {
  if (!under_valgrind()) GTEST_SKIP() << "traces differ wherever OpenSSL allocates";
  OSSL_LIB_CTX* library = meshcrypt_library(fastest_backend());
  EXPECT_FALSE(leaks({Buffer(32, 7)}, [&](Bytes seed) {
    const Pkey authority =
        generate_with(EVP_PKEY_CTX_new_from_name(library, MESHCRYPT_KEY_SOK, nullptr), MESHCRYPT_PKEY_PARAM_SEED, seed);
    const Pkey node = sok_extract(library, authority, bytes_of("b"));
    for (const char* peer : {"a", "c"}) EXPECT_EQ(sok_agree(library, node, nullptr, bytes_of(peer)).size(), 32);
  }));
}

}  // namespace
}  // namespace meshcrypt::test
