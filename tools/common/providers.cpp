#include "tools/common/providers.hpp"

#include <cstdlib>
#include <vector>

#include "tools/common/files.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::tools {
namespace {

std::string find_module_folder() {
  std::vector<std::string> folders;
  if (const char* chosen = secure_getenv("OPENSSL_MODULES")) folders.emplace_back(chosen);
  if (const std::string program = "/proc/self/exe"; file_exists(program)) {
    const std::string bin = parent_folder(resolve_path(program));
    folders.push_back(bin + "/../ossl-modules");
    folders.push_back(bin + "/" MESHCRYPT_BIN_TO_LIB "/ossl-modules");
  }
  folders.emplace_back(OPENSSL_info(OPENSSL_INFO_MODULES_DIR));

  std::string tried;
  for (const std::string& folder : folders) {
    if (file_exists(folder + "/meshcrypt.so")) return folder;
    tried += (tried.empty() ? "" : ", ") + printable(folder);
  }
  throw Error("cannot find meshcrypt.so in " + tried + "; set OPENSSL_MODULES to its folder");
}

}  // namespace

Providers::Providers(ProviderChoice choice) {
  // The system's configuration goes first: loaded lazily, it would replace the properties set below.
  require(OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, nullptr), "load OpenSSL's configuration");
  if (choice == ProviderChoice::meshcrypt) {
    const std::string folder = find_module_folder();
    const std::string action = "load " + printable(folder) + "/meshcrypt.so";
    require(OSSL_PROVIDER_set_default_search_path(nullptr, folder.c_str()), action);
    meshcrypt_.reset(require(OSSL_PROVIDER_load(nullptr, "meshcrypt"), action));
  }
  default_.reset(require(OSSL_PROVIDER_load(nullptr, "default"), "load OpenSSL's default provider"));
  require(EVP_set_default_properties(nullptr, meshcrypt_ ? "?provider=meshcrypt" : "provider!=meshcrypt"),
          "choose a provider");
}

}  // namespace meshcrypt::tools
