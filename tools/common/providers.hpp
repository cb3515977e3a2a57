#pragma once

#include <openssl/provider.h>

#include "tools/common/openssl.hpp"

namespace meshcrypt::tools {

enum class ProviderChoice { meshcrypt, default_only };

// Sets up OpenSSL's default library context, so that every EVP call with a null context prefers meshcrypt. Make one
// before any other use of OpenSSL, and let it outlive every OpenSSL object.
//
// The module is the first meshcrypt.so in: $OPENSSL_MODULES, the build tree or install prefix that the running
// program is in, and OpenSSL's own module folder.
class Providers {
 public:
  explicit Providers(ProviderChoice choice = ProviderChoice::meshcrypt);

 private:
  Handle<OSSL_PROVIDER, OSSL_PROVIDER_unload> meshcrypt_;
  Handle<OSSL_PROVIDER, OSSL_PROVIDER_unload> default_;
};

}  // namespace meshcrypt::tools
