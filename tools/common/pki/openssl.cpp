#include "tools/common/pki/openssl.hpp"

#include <openssl/err.h>

#include <cstring>

#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {

void Secret::wipe(std::string* bytes) {
  bytes->resize(bytes->capacity());
  OPENSSL_cleanse(bytes->data(), bytes->size());
  delete bytes;
}

std::string take_openssl_errors() {
  std::string text;
  const char* detail = nullptr;
  while (const unsigned long code = ERR_get_error_all(nullptr, nullptr, nullptr, &detail, nullptr)) {
    const char* reason = ERR_SYSTEM_ERROR(code) ? std::strerror(ERR_GET_REASON(code)) : ERR_reason_error_string(code);
    if (!text.empty()) text += "; ";
    text += reason != nullptr ? reason : "error";
    if (*detail != '\0') text += " (" + abridged(detail) + ")";
  }
  return text.empty() ? "OpenSSL gave no reason" : text;
}

void throw_openssl_error(std::string_view action) {
  throw Error("cannot " + std::string(action) + ": " + take_openssl_errors());
}

std::string_view contents(BIO& memory) {
  char* data = nullptr;
  const long size = BIO_get_mem_data(&memory, &data);
  return {data, static_cast<std::size_t>(size)};
}

}  // namespace meshcrypt::tools
