#include "tools/common/pki/module_file.hpp"

#include <openssl/crypto.h>
#include <unistd.h>

#include <cstdlib>

#include "tools/common/store/files.hpp"

namespace meshcrypt::tools {

std::vector<std::string> module_folders() {
  std::vector<std::string> folders;
  if (const char* chosen = secure_getenv("OPENSSL_MODULES")) folders.emplace_back(chosen);
  if (const auto program = real_path("/proc/self/exe")) {
    const std::string bin = parent_folder(*program);
    folders.push_back(bin + "/../ossl-modules");
    folders.push_back(bin + "/" MESHCRYPT_BIN_TO_LIB "/ossl-modules");
  }
  folders.emplace_back(OPENSSL_info(OPENSSL_INFO_MODULES_DIR));
  return folders;
}

std::optional<std::string> find_module_folder() {
  for (const std::string& folder : module_folders()) {
    if (access((folder + "/meshcrypt.so").c_str(), F_OK) == 0) return real_path(folder);
  }
  return std::nullopt;
}

}  // namespace meshcrypt::tools
