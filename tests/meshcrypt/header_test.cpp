// <meshcrypt.h>, from C++. examples/sign.c uses it from C.
#include <meshcrypt.h>

#include <filesystem>

#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

using Context = Handle<OSSL_LIB_CTX, OSSL_LIB_CTX_free>;
using Loaded = Handle<OSSL_PROVIDER, OSSL_PROVIDER_unload>;

std::string who_has(OSSL_LIB_CTX* library, const char* key_type) {
  const Handle<EVP_KEYMGMT, EVP_KEYMGMT_free> found{EVP_KEYMGMT_fetch(library, key_type, nullptr)};
  return found ? name_of(EVP_KEYMGMT_get0_provider(found.get())) : "none";
}

class Header : public testing::Test {
 protected:
  [[nodiscard]] OSSL_LIB_CTX* library() const { return context_.get(); }
  [[nodiscard]] int load() const { return meshcrypt_load_from(library(), module_directory()); }
  void TearDown() override { ERR_clear_error(); }

 private:
  Context context_{OSSL_LIB_CTX_new()};
};

TEST_F(Header, LoadsIntoOneContextBesideDefault) {
  ASSERT_EQ(load(), MESHCRYPT_PREFERRED) << take_errors();
  EXPECT_EQ(ERR_peek_error(), 0U);
  for (const char* ours :
       {"EC", MESHCRYPT_KEY_XTR170, MESHCRYPT_KEY_XTR512, MESHCRYPT_KEY_NTRUSIGN127, MESHCRYPT_KEY_NTRUSIGN439}) {
    EXPECT_EQ(who_has(library(), ours), MESHCRYPT_PROVIDER_NAME) << ours;
  }
  EXPECT_EQ(who_has(library(), "RSA"), "default");
  EXPECT_EQ(who_has(stock_library(), "EC"), "default");
}

TEST_F(Header, LeavesTheSearchPathAlone) {
  const Context plain{OSSL_LIB_CTX_new()};
  if (!Loaded{OSSL_PROVIDER_load(plain.get(), "legacy")}) GTEST_SKIP() << "this OpenSSL has no legacy module";
  ASSERT_EQ(meshcrypt_load_from(nullptr, module_directory()), MESHCRYPT_PREFERRED) << take_errors();
  const Loaded legacy{OSSL_PROVIDER_load(nullptr, "legacy")};
  EXPECT_TRUE(legacy) << take_errors();
  EXPECT_EQ(who_has(nullptr, "EC"), "meshcrypt");
  EXPECT_EQ(who_has(nullptr, "RSA"), "default");
}

TEST_F(Header, WinsInAContextThatIsInUse) {
  const Loaded base{OSSL_PROVIDER_load(library(), "base")};
  const Loaded stock{OSSL_PROVIDER_load(library(), "default")};
  EXPECT_EQ(who_has(library(), "EC"), "default");
  ASSERT_EQ(load(), MESHCRYPT_PREFERRED);
  EXPECT_EQ(who_has(library(), "EC"), "meshcrypt");
  EXPECT_TRUE(OSSL_PROVIDER_available(library(), "base"));
}

TEST_F(Header, AddsNoDefaultToAContextThatChoseOthers) {
  const Loaded base{OSSL_PROVIDER_load(library(), "base")};
  ASSERT_EQ(load(), MESHCRYPT_PREFERRED);
  EXPECT_FALSE(OSSL_PROVIDER_available(library(), "default"));
}

TEST_F(Header, KeepsTheProperties) {
  ASSERT_TRUE(EVP_set_default_properties(library(), "fips=yes, ?provider.kind='a,provider=b'"));
  ASSERT_EQ(load(), MESHCRYPT_PREFERRED) << take_errors();
  EXPECT_TRUE(EVP_default_properties_is_fips_enabled(library()));
  EXPECT_EQ(who_has(library(), "EC"), "none");
  ASSERT_TRUE(EVP_default_properties_enable_fips(library(), 0));
  EXPECT_EQ(who_has(library(), "EC"), "meshcrypt");
}

TEST_F(Header, LetsAnotherPreferenceStand) {
  ASSERT_TRUE(EVP_set_default_properties(library(), "?provider=default"));
  ASSERT_EQ(load(), MESHCRYPT_NOT_PREFERRED);
  EXPECT_EQ(who_has(library(), "EC"), "default");
  EXPECT_EQ(who_has(library(), MESHCRYPT_KEY_XTR512), "meshcrypt");
}

TEST_F(Header, IsHarmlessWhenMeshcryptIsOn) {
  const Library on{std::nullopt};
  for (int again = 0; again < 2; ++again) EXPECT_EQ(meshcrypt_load_from(on.get(), "/nowhere"), MESHCRYPT_PREFERRED);
  EXPECT_EQ(who_has(on.get(), "EC"), "meshcrypt");
}

TEST_F(Header, NamesAMissingModuleAndCanBeTriedAgain) {
  EXPECT_EQ(meshcrypt_load_from(library(), "/no \"$where\"\n#"), 0);
  EXPECT_NE(take_errors().find("/no \"$where\"\n#/meshcrypt.so"), std::string::npos);
  EXPECT_EQ(meshcrypt_load_from(library(), std::string(5000, '/').c_str()), 0);
  EXPECT_EQ(who_has(library(), "EC"), "default");
  EXPECT_EQ(load(), MESHCRYPT_PREFERRED);
}

TEST_F(Header, TakesARelativeFolderOfAnyName) {
  const std::string link = "é \"$x\"\\\n#" + std::to_string(getpid());
  std::filesystem::create_directory_symlink(module_directory(), link);
  EXPECT_EQ(meshcrypt_load_from(library(), link.c_str()), MESHCRYPT_PREFERRED) << take_errors();
  std::filesystem::remove(link);
}

TEST_F(Header, NamesTheNonceParameter) {
  ASSERT_EQ(load(), MESHCRYPT_PREFERRED);
  const Pkey key{EVP_PKEY_Q_keygen(library(), nullptr, "EC", "sect163k1")};
  const auto sign = [&](unsigned nonce_type) {
    const OSSL_PARAM params[] = {OSSL_PARAM_uint(MESHCRYPT_SIGNATURE_PARAM_NONCE_TYPE, &nonce_type), OSSL_PARAM_END};
    const PkeyContext signer{EVP_PKEY_CTX_new_from_pkey(library(), key.get(), nullptr)};
    const unsigned char digest[32] = {};
    std::vector<unsigned char> signature(64);
    std::size_t size = signature.size();
    EXPECT_TRUE(EVP_PKEY_sign_init_ex(signer.get(), params) > 0 &&
                EVP_PKEY_CTX_set_signature_md(signer.get(), EVP_sha256()) > 0 &&
                EVP_PKEY_sign(signer.get(), signature.data(), &size, digest, sizeof digest) > 0);
    return signature;
  };
  EXPECT_EQ(sign(MESHCRYPT_NONCE_RFC6979), sign(MESHCRYPT_NONCE_RFC6979));
  EXPECT_NE(sign(MESHCRYPT_NONCE_HEDGED), sign(MESHCRYPT_NONCE_HEDGED));
}

}  // namespace
}  // namespace meshcrypt::test
