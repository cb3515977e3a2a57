// A cipher context's parameters.
//
// EVP asks for a length or a tag several times a packet, which on short packets can cost more than the cipher. So the
// context's functions walk the caller's list once, and compare names inline, the commonest first.
#pragma once

#include <openssl/core_names.h>
#include <openssl/params.h>

#include "asm/base/bytes.hpp"
#include "provider/glue/provider.hpp"

// The start of every cipher's lists.
#define MESHCRYPT_AEAD_GETTABLE                                                                              \
  OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_KEYLEN, nullptr), OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_IVLEN, nullptr), \
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_TAGLEN, nullptr),                                             \
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_IV, nullptr, 0),                                             \
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_UPDATED_IV, nullptr, 0),                                     \
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TAG, nullptr, 0)
#define MESHCRYPT_AEAD_SETTABLE                             \
  OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_IVLEN, nullptr), \
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TAG, nullptr, 0)

namespace meshcrypt::aead {

template <std::size_t Size>
[[gnu::always_inline]] inline bool is(const OSSL_PARAM& param, const char (&name)[Size]) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; ++i) {
    if (param.key[i] != name[i]) return false;
  }
  return true;
}

inline bool unusable(const Provider& provider, const OSSL_PARAM& param, Reason reason = Reason::bad_parameter) {
  return provider.fail(reason, "'%s' has the wrong type or size", param.key);
}

inline bool check_bytes(const Provider& provider, const OSSL_PARAM& param) {
  return (param.data_type == OSSL_PARAM_OCTET_STRING && param.data != nullptr) || unusable(provider, param);
}

inline MutableBytes bytes_of(const OSSL_PARAM& param) {
  return {static_cast<std::uint8_t*>(param.data), param.data_size};
}

inline bool take_size(const Provider& provider, const OSSL_PARAM& param, std::size_t& size) {
  return OSSL_PARAM_get_size_t(&param, &size) != 0 || unusable(provider, param);
}

inline bool give_size(const Provider& provider, OSSL_PARAM& param, std::size_t size) {
  if (param.data_type == OSSL_PARAM_UNSIGNED_INTEGER && param.data_size == sizeof size && param.data != nullptr) {
    std::memcpy(param.data, &size, sizeof size);
    param.return_size = sizeof size;
    return true;
  }
  return OSSL_PARAM_set_size_t(&param, size) != 0 || unusable(provider, param, Reason::bad_request);
}

}  // namespace meshcrypt::aead
