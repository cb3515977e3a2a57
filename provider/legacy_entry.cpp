// The entry point of meshcrypt-legacy: ciphers for study, in a module that nothing loads unless it is asked to.
#include <meshcrypt.h>

#include "provider/backends/selector.hpp"
#include "provider/glue/module.hpp"
#include "provider/legacy/evp/hummingbird_family.hpp"
#include "provider/legacy/evp/sgcm_family.hpp"

namespace meshcrypt::legacy {
namespace {

struct Families {
  static constexpr const char* name = MESHCRYPT_LEGACY_PROVIDER_NAME;

  explicit Families(Provider& provider)
      : hummingbird(provider), sgcm(provider, ciphers_of(provider.backend(), provider.machine()).gcm) {}

  static bool shows(int /*operation*/, int& /*no_cache*/) { return true; }

  HummingbirdFamily hummingbird;
  SgcmFamily sgcm;
};

}  // namespace
}  // namespace meshcrypt::legacy

extern "C" [[gnu::visibility("default")]] int OSSL_provider_init(const OSSL_CORE_HANDLE* handle,
                                                                 const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
                                                                 void** provctx) {
  return meshcrypt::Module<meshcrypt::legacy::Families>::load(handle, in, out, provctx);
}
