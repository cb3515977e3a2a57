#pragma once

#include <meshcrypt.h>

#include <string>

#include "tools/common/error.hpp"

namespace meshcrypt::tools {

// Default properties as OpenSSL prints them. It allows one `provider` clause, so that is kept apart from the others.
struct Properties {
  std::string provider;
  std::string others;

  // Those of the default library context.
  static Properties in_force() {
    char* printed = meshcrypt_get1_properties_(nullptr);
    if (printed == nullptr) throw Error("cannot read OpenSSL's default properties");
    std::string all = printed;
    OPENSSL_free(printed);

    std::size_t size = 0;
    const auto start = static_cast<std::size_t>(meshcrypt_provider_clause_(all.c_str(), &size) - all.c_str());
    if (size == 0) return {"", all};
    const std::string clause = all.substr(start, size);
    return {clause, all.erase(start == 0 ? 0 : start - 1, size + 1)};
  }

  [[nodiscard]] std::string query() const {
    return provider + (provider.empty() || others.empty() ? "" : ",") + others;
  }
};

}  // namespace meshcrypt::tools
