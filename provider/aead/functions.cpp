#include "provider/aead/functions.hpp"

#include <algorithm>
#include <utility>

namespace meshcrypt::aead {

const OSSL_PARAM* gettable_algorithm_params(void* /*provider*/) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_uint(OSSL_CIPHER_PARAM_MODE, nullptr),
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_KEYLEN, nullptr),
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_IVLEN, nullptr),
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_BLOCK_SIZE, nullptr),
      OSSL_PARAM_int(OSSL_CIPHER_PARAM_AEAD, nullptr),
      OSSL_PARAM_int(OSSL_CIPHER_PARAM_CUSTOM_IV, nullptr),
      OSSL_PARAM_int(OSSL_CIPHER_PARAM_CTS, nullptr),
      OSSL_PARAM_int(OSSL_CIPHER_PARAM_TLS1_MULTIBLOCK, nullptr),
      OSSL_PARAM_int(OSSL_CIPHER_PARAM_HAS_RAND_KEY, nullptr),
      OSSL_PARAM_END,
  };
  return list;
}

bool describe_algorithm(const Profile& profile, std::size_t key_size, OSSL_PARAM params[]) {
  const std::pair<const char*, std::size_t> facts[] = {
      {OSSL_CIPHER_PARAM_MODE, profile.mode},
      {OSSL_CIPHER_PARAM_KEYLEN, key_size},
      {OSSL_CIPHER_PARAM_IVLEN, profile.stated_iv_size},
      {OSSL_CIPHER_PARAM_BLOCK_SIZE, profile.block_size},
      {OSSL_CIPHER_PARAM_AEAD, 1},
      {OSSL_CIPHER_PARAM_CUSTOM_IV, 1},
      {OSSL_CIPHER_PARAM_CTS, 0},
      {OSSL_CIPHER_PARAM_TLS1_MULTIBLOCK, 0},
      {OSSL_CIPHER_PARAM_HAS_RAND_KEY, 0},
  };
  return std::ranges::all_of(facts, [&](const auto& fact) {
    OSSL_PARAM* param = OSSL_PARAM_locate(params, fact.first);
    return param == nullptr || OSSL_PARAM_set_size_t(param, fact.second) != 0;
  });
}

bool give_iv(const Context& cipher, OSSL_PARAM& param) {
  Bytes iv;
  if (!cipher.get_iv(iv)) return false;
  const auto give = param.data_type == OSSL_PARAM_OCTET_PTR ? OSSL_PARAM_set_octet_ptr : OSSL_PARAM_set_octet_string;
  return give(&param, iv.data(), iv.size()) != 0 ||
         unusable(cipher.provider(), param, param.data_size < iv.size() ? Reason::bad_iv : Reason::bad_request);
}

}  // namespace meshcrypt::aead
