#include "tools/common/pki/module_file.hpp"

#include <openssl/crypto.h>
#include <unistd.h>

#include <cstdlib>
#include <vector>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {

std::string find_module_folder(const std::string& advice) {
  std::vector<std::string> folders;
  if (const char* chosen = secure_getenv("OPENSSL_MODULES")) folders.emplace_back(chosen);
  if (const auto program = real_path("/proc/self/exe")) {
    const std::string bin = parent_folder(*program);
    folders.push_back(bin + "/../ossl-modules");
    folders.push_back(bin + "/" MESHCRYPT_BIN_TO_LIB "/ossl-modules");
  }
  folders.emplace_back(OPENSSL_info(OPENSSL_INFO_MODULES_DIR));

  for (const std::string& folder : folders) {
    if (access((folder + "/meshcrypt.so").c_str(), F_OK) == 0) return resolve_path(folder);
  }
  throw Error("cannot find meshcrypt.so in " + printable(join(folders, ", ")) + advice);
}

}  // namespace meshcrypt::tools
