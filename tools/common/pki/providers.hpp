#pragma once

#include <openssl/provider.h>

#include "tools/common/pki/openssl.hpp"

namespace meshcrypt::tools {

enum class ProviderChoice { meshcrypt, default_only };

// Sets up OpenSSL's default library context, so that every EVP call with a null context prefers meshcrypt, or avoids
// it. Make one before any other use of OpenSSL. The module is the one that find_module_folder() gives, unless the
// system's config has loaded one.
//
// The config's providers and default properties stay. Its mere preference for a provider gives way to the choice, but
// a mandatory clause about another provider is policy, and stands.
class Providers {
 public:
  explicit Providers(ProviderChoice choice = ProviderChoice::meshcrypt);
};

}  // namespace meshcrypt::tools
