#include "tests/support/library.hpp"

#include <openssl/err.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <stdexcept>

namespace meshcrypt::test {

const char* module_directory() { return MESHCRYPT_MODULE_DIR; }

Library::Library() : context_(OSSL_LIB_CTX_new()), default_(OSSL_PROVIDER_load(get(), "default")) {}

Library::Library(std::optional<Backend> backend, const char* module) : context_(OSSL_LIB_CTX_new()) {
  OSSL_PROVIDER_set_default_search_path(get(), module_directory());
  if (backend) setenv("MESHCRYPT_BACKEND", name_of(*backend), 1);
  meshcrypt_.reset(OSSL_PROVIDER_load(get(), module));
  if (backend) unsetenv("MESHCRYPT_BACKEND");
  default_.reset(OSSL_PROVIDER_load(get(), "default"));
  if (!meshcrypt_ || !default_ || EVP_set_default_properties(get(), "?provider=meshcrypt") != 1) {
    throw std::runtime_error("cannot load the provider: " + take_errors());
  }
}

// Both initialise OpenSSL first, so that its exit handler runs after the contexts are freed.
OSSL_LIB_CTX* stock_library() {
  OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CRYPTO_STRINGS, nullptr);
  static const Library library;
  return library.get();
}

OSSL_LIB_CTX* meshcrypt_library(Backend backend, const char* module) {
  OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CRYPTO_STRINGS, nullptr);
  static std::map<std::pair<Backend, std::string>, Library> libraries;
  return libraries.try_emplace({backend, module}, backend, module).first->second.get();
}

std::string take_errors() {
  std::string text;
  ERR_print_errors_cb(
      [](const char* line, std::size_t size, void* out) {
        static_cast<std::string*>(out)->append(line, size);
        return 1;
      },
      &text);
  return text;
}

std::string take_first_reason() {
  std::array<char, 256> text{};
  ERR_error_string_n(ERR_peek_error(), text.data(), text.size());
  ERR_clear_error();
  return text.data();
}

std::string name_of(const OSSL_PROVIDER* provider) {
  return provider == nullptr ? "no provider" : OSSL_PROVIDER_get0_name(provider);
}

std::vector<Backend> architecture_backends() {
#if defined(__x86_64__)
  return {Backend::portable, Backend::x86_clmul, Backend::x86_vaes};
#elif defined(__arm__) || defined(__aarch64__)
  return {Backend::portable, Backend::neon, Backend::armv8_crypto};
#else
  return {Backend::portable};
#endif
}

void BackendTest::SetUp() {
  if (!cpu_supports(GetParam())) GTEST_SKIP() << "this CPU cannot run " << name_of(GetParam());
  ERR_clear_error();
}

std::string backend_test_name(const testing::TestParamInfo<Backend>& info) {
  std::string name = name_of(info.param);
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace meshcrypt::test
