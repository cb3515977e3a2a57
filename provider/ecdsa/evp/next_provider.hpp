// The provider that would serve EC keys if we were not loaded. We call its functions directly, with no EVP layer
// between, so a curve that we hand on behaves exactly as before and costs one more indirect call.
#pragma once

#include <openssl/evp.h>

#include "provider/glue/memory.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt::ecdsa {

struct FreeTwin {
  OSSL_FUNC_keymgmt_free_fn* free;
  void operator()(void* twin) const { free(twin); }
};

// A key of the next provider.
using Twin = std::unique_ptr<void, FreeTwin>;

class NextProvider {
 public:
  // The first that is whole: a provider for a token or a TPM offers EC keys too, with only some of the functions.
  // Null, with an error raised, if there is none.
  static Owned<NextProvider> find(const Provider& ours);

  [[nodiscard]] Twin own(void* twin) const { return {twin, FreeTwin{key.free}}; }

  [[nodiscard]] const OSSL_PROVIDER* provider() const { return EVP_KEYMGMT_get0_provider(reference_.get()); }

  // Its implementation whose first name is `name` and whose properties end with `properties`, or null.
  [[nodiscard]] const OSSL_DISPATCH* implementation(int operation, std::string_view name,
                                                    std::string_view properties = {}) const;

  void* context = nullptr;
  KeyFunctions key;
  SignatureFunctions signature;
  ExchangeFunctions exchange;

 private:
  bool choose(EVP_KEYMGMT* candidate);

  Handle<EVP_KEYMGMT, EVP_KEYMGMT_free> reference_;  // keeps the provider in memory
};

}  // namespace meshcrypt::ecdsa
