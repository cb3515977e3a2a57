// The OSSL_PARAM side of the cipher, with the types of OpenSSL's cipher functions.
#pragma once

#include <openssl/core.h>

#include <cstddef>

namespace meshcrypt::gcm {

const OSSL_PARAM* gettable_algorithm_params(void* provider);
int get_algorithm_params(std::size_t key_size, OSSL_PARAM params[]);

const OSSL_PARAM* gettable_context_params(void* cipher, void* provider);
int get_context_params(void* cipher, OSSL_PARAM params[]);

const OSSL_PARAM* settable_context_params(void* cipher, void* provider);
int set_context_params(void* context, const OSSL_PARAM params[]);

}  // namespace meshcrypt::gcm
