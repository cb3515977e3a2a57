// No branch or address in signing, or in taking in a private key, may depend on the key or the nonce, and neither
// may stay behind on the stack.
#include "provider/backends/selector.hpp"
#include "provider/ntrusign/scheme.hpp"
#include "provider/xtr/scheme.hpp"
#include "tests/rawkey/discreet.hpp"
#include "tests/rawkey/evp.hpp"

namespace meshcrypt::test {
namespace {

class RawKeyConstantTime : public UnderValgrindToo {};
MESHCRYPT_ON_EVERY_BACKEND(RawKeyConstantTime);

template <class Set>
void check_xtr(Backend backend) {
  const xtr::Scheme<Set> scheme{kernels_of(backend).xtr};
  typename xtr::Scheme<Set>::Signature signature{};
  const Buffer digest(32, 0x5a);
  const auto sign = [&](Bytes secret) {
    keep(scheme.try_sign(secret.first(Set::scalar_size), digest, secret.subspan(Set::scalar_size), signature));
  };
  const auto keys_and_nonces = varied_secrets(3 * Set::scalar_size);
  sign(keys_and_nonces[0]);  // from the next signature on there is a table
  expect_discreet(Set::name, keys_and_nonces, sign);

  // This is also the ladder of the first signature.
  Buffer private_key(Set::scalar_size);
  Buffer public_key(Set::public_key_size);
  expect_discreet(Set::name, varied_secrets(2 * Set::scalar_size), [&](Bytes secret) {
    scheme.reduce(secret, private_key);
    keep(scheme.is_valid_private_key(private_key));
    scheme.derive_public_key(private_key, public_key);
  });
}

TEST_P(RawKeyConstantTime, Xtr) {
  check_xtr<xtr::Xtr170>(GetParam());
  check_xtr<xtr::Xtr512>(GetParam());
}

template <class Set>
void check_ntrusign(Backend backend) {
  const ntrusign::Scheme<Set> scheme{kernels_of(backend).convolutions};
  const Buffer hash = Random{1}.bytes(Set::point_size);
  Buffer s(Set::n);
  auto keys = varied_secrets(Set::private_key_size);
  // The stack is compared for the first two, which must be alike in being valid: that much is public.
  const auto records = known_answers(Set::name);
  keys.insert(keys.begin(), {records.at(0).bytes("PrivateKey"), records.at(3).bytes("PrivateKey")});
  ASSERT_NE(keys[0], keys[1]);
  expect_discreet(Set::name, keys, [&](Bytes key) {
    keep(scheme.is_valid_private_key(key));
    keep(scheme.try_sign(key, hash, s));
  });
}

TEST_P(RawKeyConstantTime, Ntrusign) {
  check_ntrusign<ntrusign::Ntrusign127>(GetParam());
  check_ntrusign<ntrusign::Ntrusign439>(GetParam());
}

// The module as it ships, from the raw key to the signature. XTR signs first without its table, then with it.
TEST(RawKeyConstantTimeThroughEvp, ImportsAndSigns) {
  if (!under_valgrind()) GTEST_SKIP() << "traces differ wherever OpenSSL allocates";
  OSSL_LIB_CTX* library = meshcrypt_library(fastest_backend());
  for (const char* type : raw_key_types) {
    EXPECT_FALSE(leaks({known_answers(type).at(0).bytes("PrivateKey")}, [&](Bytes secret) {
      EXPECT_TRUE(fresh_signatures_verify(library, import_private_key(library, type, secret), 3));
    })) << type;
  }
}

}  // namespace
}  // namespace meshcrypt::test
