// The cipher's dispatch functions.
//
// EVP asks for a length or a tag several times a packet, which on short packets can cost more than the cipher. So the
// context's functions walk the caller's list once, and compare names inline, the commonest first.
#include "provider/gcm/evp/gcm_family.hpp"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/params.h>

#include <algorithm>
#include <utility>

#include "provider/gcm/evp/cipher.hpp"
#include "provider/gcm/offer.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt::gcm {
namespace {

template <std::size_t Size>
[[gnu::always_inline]] inline bool is(const OSSL_PARAM& param, const char (&name)[Size]) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; ++i) {
    if (param.key[i] != name[i]) return false;
  }
  return true;
}

bool unusable(const Cipher& cipher, const OSSL_PARAM& param, Reason reason = Reason::bad_parameter) {
  return cipher.provider().fail(reason, "'%s' has the wrong type or size", param.key);
}

bool check_bytes(const Cipher& cipher, const OSSL_PARAM& param) {
  return (param.data_type == OSSL_PARAM_OCTET_STRING && param.data != nullptr) || unusable(cipher, param);
}

MutableBytes bytes_of(const OSSL_PARAM& param) { return {static_cast<std::uint8_t*>(param.data), param.data_size}; }

bool give_size(const Cipher& cipher, OSSL_PARAM& param, std::size_t size) {
  if (param.data_type == OSSL_PARAM_UNSIGNED_INTEGER && param.data_size == sizeof size && param.data != nullptr) {
    std::memcpy(param.data, &size, sizeof size);
    param.return_size = sizeof size;
    return true;
  }
  return OSSL_PARAM_set_size_t(&param, size) != 0 || unusable(cipher, param, Reason::bad_request);
}

bool give_tag(const Cipher& cipher, OSSL_PARAM& param) {
  if (param.data == nullptr && param.data_type == OSSL_PARAM_OCTET_STRING) {
    param.return_size = cipher.tag_size();
    return true;
  }
  if (!check_bytes(cipher, param) || !cipher.get_tag(bytes_of(param))) return false;
  param.return_size = param.data_size;
  return true;
}

bool give_iv(const Cipher& cipher, OSSL_PARAM& param) {
  Bytes iv;
  if (!cipher.get_iv(iv)) return false;
  const auto give = param.data_type == OSSL_PARAM_OCTET_PTR ? OSSL_PARAM_set_octet_ptr : OSSL_PARAM_set_octet_string;
  return give(&param, iv.data(), iv.size()) != 0 ||
         unusable(cipher, param, param.data_size < iv.size() ? Reason::bad_iv : Reason::bad_request);
}

// No size, or too great a one, asks for the whole IV.
bool give_next_iv(Cipher& cipher, OSSL_PARAM& param) {
  const std::size_t size = param.data_size == 0 ? cipher.iv_size() : std::min(param.data_size, cipher.iv_size());
  if (!check_bytes(cipher, param) || !cipher.next_iv({static_cast<std::uint8_t*>(param.data), size})) return false;
  param.return_size = size;
  return true;
}

bool get(Cipher& cipher, OSSL_PARAM& param) {
  if (is(param, OSSL_CIPHER_PARAM_IVLEN)) return give_size(cipher, param, cipher.iv_size());
  if (is(param, OSSL_CIPHER_PARAM_AEAD_TAG)) return give_tag(cipher, param);
  if (is(param, OSSL_CIPHER_PARAM_KEYLEN)) return give_size(cipher, param, cipher.key_size());
  if (is(param, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD)) return give_size(cipher, param, cipher.record_padding());
  if (is(param, OSSL_CIPHER_PARAM_AEAD_TAGLEN)) return give_size(cipher, param, cipher.tag_size());
  if (is(param, OSSL_CIPHER_PARAM_AEAD_TLS1_GET_IV_GEN)) return give_next_iv(cipher, param);
  if (is(param, OSSL_CIPHER_PARAM_IV) || is(param, OSSL_CIPHER_PARAM_UPDATED_IV)) return give_iv(cipher, param);
  return true;
}

// A size of -1 stands for the whole IV.
bool take_fixed_iv(Cipher& cipher, const OSSL_PARAM& param) {
  return param.data_size == SIZE_MAX ? cipher.set_whole_iv(static_cast<const std::uint8_t*>(param.data))
                                     : cipher.set_fixed_iv(bytes_of(param));
}

// The IV's parameters depend on one another, so they take effect in this order whatever the caller's.
struct IvParams {
  const OSSL_PARAM* size = nullptr;
  const OSSL_PARAM* fixed = nullptr;
  const OSSL_PARAM* end = nullptr;

  bool apply(Cipher& cipher) const {
    if (std::size_t value = 0; size != nullptr) {
      if (OSSL_PARAM_get_size_t(size, &value) == 0) return unusable(cipher, *size);
      if (!cipher.set_iv_size(value)) return false;
    }
    return (fixed == nullptr || (check_bytes(cipher, *fixed) && take_fixed_iv(cipher, *fixed))) &&
           (end == nullptr || (check_bytes(cipher, *end) && cipher.receive_iv(bytes_of(*end))));
  }
};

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

template <std::size_t KeySize>
int get_algorithm_params(OSSL_PARAM params[]) {
  const std::pair<const char*, std::size_t> facts[] = {
      {OSSL_CIPHER_PARAM_MODE, EVP_CIPH_GCM_MODE},
      {OSSL_CIPHER_PARAM_KEYLEN, KeySize},
      {OSSL_CIPHER_PARAM_IVLEN, standard_iv_size},
      {OSSL_CIPHER_PARAM_BLOCK_SIZE, 1},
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

const OSSL_PARAM* gettable_context_params(void* /*cipher*/, void* /*provider*/) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_KEYLEN, nullptr),
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_IVLEN, nullptr),
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_TAGLEN, nullptr),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_IV, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_UPDATED_IV, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TAG, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD, nullptr),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_GET_IV_GEN, nullptr, 0),
      OSSL_PARAM_END,
  };
  return list;
}

int get_context_params(void* cipher, OSSL_PARAM params[]) {
  for (OSSL_PARAM* param = params; param != nullptr && param->key != nullptr; ++param) {
    if (!get(as<Cipher>(cipher), *param)) return 0;
  }
  return 1;
}

const OSSL_PARAM* settable_context_params(void* /*cipher*/, void* /*provider*/) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_IVLEN, nullptr),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TAG, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_AAD, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_SET_IV_INV, nullptr, 0),
      OSSL_PARAM_END,
  };
  return list;
}

int set_context_params(void* context, const OSSL_PARAM params[]) {
  auto& cipher = as<Cipher>(context);
  IvParams iv;
  for (const OSSL_PARAM* param = params; param != nullptr && param->key != nullptr; ++param) {
    if (is(*param, OSSL_CIPHER_PARAM_AEAD_TAG)) {
      if (!check_bytes(cipher, *param) || !cipher.set_tag(bytes_of(*param))) return 0;
    } else if (is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD)) {
      if (!check_bytes(cipher, *param) || !cipher.set_record_header(bytes_of(*param))) return 0;
    } else if (is(*param, OSSL_CIPHER_PARAM_AEAD_IVLEN)) {
      iv.size = param;
    } else if (is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED)) {
      iv.fixed = param;
    } else if (is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_SET_IV_INV)) {
      iv.end = param;
    }
  }
  return iv.apply(cipher);
}

template <std::size_t KeySize>
void* new_context(void* context) {
  const auto& provider = as<Provider>(context);
  return Cipher::make(provider, family<GcmFamily>(provider).kernel, KeySize);
}

void* duplicate_context(void* cipher) { return cipher == nullptr ? nullptr : as<Cipher>(cipher).duplicate(); }

template <Direction Way>
int init(void* cipher, const unsigned char* key, std::size_t key_size, const unsigned char* iv, std::size_t iv_size,
         const OSSL_PARAM params[]) {
  return as<Cipher>(cipher).init(Way, {key, key_size}, {iv, iv_size}) &&
         (params == nullptr || set_context_params(cipher, params) != 0);
}

bool process(Cipher& cipher, unsigned char* out, std::size_t* written, std::size_t room, Bytes in) {
  if (out != nullptr && room < in.size()) {
    return cipher.provider().fail(Reason::buffer_too_small, "%zu bytes for %zu of input", room, in.size());
  }
  return cipher.update(in, out, *written);
}

int update(void* cipher, unsigned char* out, std::size_t* written, std::size_t room, const unsigned char* in,
           std::size_t size) {
  *written = 0;
  return size == 0 || process(as<Cipher>(cipher), out, written, room, {in, size});
}

int finish(void* cipher, unsigned char* out, std::size_t* written, std::size_t /*room*/) {
  return as<Cipher>(cipher).update({}, out, *written);
}

// EVP_Cipher(), which finishes the message when it has no input, and reports the input's size even for a TLS record.
int one_shot(void* cipher, unsigned char* out, std::size_t* written, std::size_t room, const unsigned char* in,
             std::size_t size) {
  if (!process(as<Cipher>(cipher), out, written, room, {in, size})) return 0;
  *written = size;
  return 1;
}

template <std::size_t KeySize>
const DispatchTable<CipherFunctions> table{{
    .create = new_context<KeySize>,
    .free = Cipher::destroy,
    .dup = duplicate_context,
    .encrypt_init = init<Direction::encrypt>,
    .decrypt_init = init<Direction::decrypt>,
    .update = update,
    .finish = finish,
    .cipher = one_shot,
    .get_params = get_algorithm_params<KeySize>,
    .gettable_params = gettable_algorithm_params,
    .get_ctx_params = get_context_params,
    .set_ctx_params = set_context_params,
    .gettable_ctx_params = gettable_context_params,
    .settable_ctx_params = settable_context_params,
}};

}  // namespace

// The names and OIDs are the default provider's.
bool GcmFamily::offer(AlgorithmLists& lists) {
  if (!provider().backend_is_forced() &&
      !worth_offering(provider().backend(), provider().machine(), OpenSSL_version_num())) {
    return true;
  }
  const auto add = [&](const char* names, const DispatchTable<CipherFunctions>& functions, const char* description) {
    lists.add(OSSL_OP_CIPHER, {names, our_property, functions.get(), description});
  };
  add("AES-128-GCM:id-aes128-GCM:2.16.840.1.101.3.4.1.6", table<16>, "meshcrypt AES-128-GCM");
  add("AES-192-GCM:id-aes192-GCM:2.16.840.1.101.3.4.1.26", table<24>, "meshcrypt AES-192-GCM");
  add("AES-256-GCM:id-aes256-GCM:2.16.840.1.101.3.4.1.46", table<32>, "meshcrypt AES-256-GCM");
  return true;
}

}  // namespace meshcrypt::gcm
