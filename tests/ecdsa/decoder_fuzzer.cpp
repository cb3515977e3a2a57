// Fuzzes the decoders of EC keys. A key that we accept must be one that the default provider reads alike.
#include <openssl/err.h>

#include <cstdlib>

#include "tests/ecdsa/description.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::test;
  static const Evp ours{meshcrypt_library(meshcrypt::fastest_backend())};
  static const Evp stock{stock_library()};
  const Pkey key = size == 0 ? nullptr : ours.decode({data, size});
  if (key && EVP_PKEY_is_a(key.get(), "EC") == 1) {
    const Pkey expected = stock.decode({data, size});
    if (!expected || name_of(EVP_PKEY_get0_provider(key.get())) != "meshcrypt") std::abort();
    for (const int selection : {EVP_PKEY_KEYPAIR, EVP_PKEY_KEY_PARAMETERS}) {
      const auto der = [&](const Pkey& of) { return encoded(of, selection, "DER", "type-specific"); };
      // The default provider repeats any version number that it has read. On our curves we write 1, as its copies do.
      if (der(key) != der(expected) && der(key) != der(stock.copy(expected))) std::abort();
    }
  }
  ERR_clear_error();
  return 0;
}
