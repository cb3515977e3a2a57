#include "tools/common/pki/providers.hpp"

#include <meshcrypt.h>

#include "tools/common/pki/module_file.hpp"
#include "tools/common/pki/properties.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {

Providers::Providers(ProviderChoice choice) {
  require(OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, nullptr), "load OpenSSL's configuration");
  if (choice == ProviderChoice::meshcrypt && OSSL_PROVIDER_available(nullptr, MESHCRYPT_PROVIDER_NAME) == 0) {
    const std::string folder = find_module_folder("; set OPENSSL_MODULES to its folder");
    require(meshcrypt_load_from(nullptr, folder.c_str()), "load " + printable(folder) + "/meshcrypt.so");
  }

  Properties properties = Properties::in_force();
  if (properties.provider.starts_with("provider") && properties.provider != MESHCRYPT_QUERY_EXCLUDE) return;
  properties.provider = choice == ProviderChoice::meshcrypt ? MESHCRYPT_QUERY_PREFER : MESHCRYPT_QUERY_EXCLUDE;
  require(EVP_set_default_properties(nullptr, properties.query().c_str()), "choose a provider");
}

}  // namespace meshcrypt::tools
