// OpenSSL library contexts with and without the provider, and the fixture that runs a test on every back end.
#pragma once

#include <gtest/gtest.h>
#include <openssl/evp.h>
#include <openssl/provider.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "asm/base/cpu.hpp"
#include "provider/glue/memory.hpp"
#include "tests/support/bytes.hpp"

namespace meshcrypt {
inline void PrintTo(Backend backend, std::ostream* out) { *out << name_of(backend); }
}  // namespace meshcrypt

namespace meshcrypt::test {

using Pkey = Handle<EVP_PKEY, EVP_PKEY_free>;
using PkeyContext = Handle<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;
using DigestContext = Handle<EVP_MD_CTX, EVP_MD_CTX_free>;

// Under emulation or a sanitizer a test may take fifty times as long, so it makes fewer comparisons there.
#ifdef MESHCRYPT_SLOW_BUILD
inline constexpr bool slow_build = true;
#else
inline constexpr bool slow_build = false;
#endif

// The folder that holds meshcrypt.so.
const char* module_directory();

class Library {
 public:
  // The default provider alone.
  Library();
  // meshcrypt and then the default provider, with meshcrypt preferred, as users set it up. A back end given is forced.
  explicit Library(std::optional<Backend> backend, const char* module = "meshcrypt");

  [[nodiscard]] OSSL_LIB_CTX* get() const { return context_.get(); }
  [[nodiscard]] OSSL_PROVIDER* meshcrypt() const { return meshcrypt_.get(); }

 private:
  Handle<OSSL_LIB_CTX, OSSL_LIB_CTX_free> context_;
  Handle<OSSL_PROVIDER, OSSL_PROVIDER_unload> meshcrypt_;
  Handle<OSSL_PROVIDER, OSSL_PROVIDER_unload> default_;
};

// Contexts that last for the whole program.
OSSL_LIB_CTX* stock_library();
OSSL_LIB_CTX* meshcrypt_library(Backend backend, const char* module = "meshcrypt");

// Calls write(out, &size) once for the size and once for the bytes.
template <class Write>
std::optional<Buffer> output_of(Write write) {
  std::size_t size = 0;
  if (write(nullptr, &size) != 1) return std::nullopt;
  Buffer out(size);
  if (write(out.data(), &size) != 1) return std::nullopt;
  out.resize(size);
  return out;
}

// Empties OpenSSL's error stack into text.
std::string take_errors();

// Empties it, and gives the library and reason of its first error.
std::string take_first_reason();

std::string name_of(const OSSL_PROVIDER* provider);

// The back ends that are compiled for this architecture, whether or not this CPU can run them.
std::vector<Backend> architecture_backends();

// A back end that this CPU lacks shows as skipped.
class BackendTest : public testing::TestWithParam<Backend> {
 protected:
  void SetUp() override;
  [[nodiscard]] static OSSL_LIB_CTX* library() { return meshcrypt_library(GetParam()); }
};

std::string backend_test_name(const testing::TestParamInfo<Backend>& info);

#define MESHCRYPT_ON_EVERY_BACKEND(Suite)                                                                \
  INSTANTIATE_TEST_SUITE_P(Backends, Suite, testing::ValuesIn(meshcrypt::test::architecture_backends()), \
                           meshcrypt::test::backend_test_name)

}  // namespace meshcrypt::test
