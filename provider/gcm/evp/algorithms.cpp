// The three ciphers' dispatch tables.
#include "provider/algorithms.hpp"

#include <openssl/crypto.h>

#include "provider/gcm/evp/cipher.hpp"
#include "provider/gcm/evp/params.hpp"
#include "provider/gcm/kernels.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::gcm {
namespace {

template <std::size_t KeySize>
void* new_context(void* context) {
  const auto& provider = as<Provider>(context);
  return Cipher::make(provider, kernel_for(provider.backend()), KeySize);
}

template <std::size_t KeySize>
int get_params(OSSL_PARAM params[]) {
  return get_algorithm_params(KeySize, params);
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
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_cipher_newctx_fn>(OSSL_FUNC_CIPHER_NEWCTX, new_context<KeySize>),
    entry<OSSL_FUNC_cipher_dupctx_fn>(OSSL_FUNC_CIPHER_DUPCTX, duplicate_context),
    entry<OSSL_FUNC_cipher_freectx_fn>(OSSL_FUNC_CIPHER_FREECTX, Cipher::destroy),
    entry<OSSL_FUNC_cipher_encrypt_init_fn>(OSSL_FUNC_CIPHER_ENCRYPT_INIT, init<Direction::encrypt>),
    entry<OSSL_FUNC_cipher_decrypt_init_fn>(OSSL_FUNC_CIPHER_DECRYPT_INIT, init<Direction::decrypt>),
    entry<OSSL_FUNC_cipher_update_fn>(OSSL_FUNC_CIPHER_UPDATE, update),
    entry<OSSL_FUNC_cipher_final_fn>(OSSL_FUNC_CIPHER_FINAL, finish),
    entry<OSSL_FUNC_cipher_cipher_fn>(OSSL_FUNC_CIPHER_CIPHER, one_shot),
    entry<OSSL_FUNC_cipher_get_params_fn>(OSSL_FUNC_CIPHER_GET_PARAMS, get_params<KeySize>),
    entry<OSSL_FUNC_cipher_gettable_params_fn>(OSSL_FUNC_CIPHER_GETTABLE_PARAMS, gettable_algorithm_params),
    entry<OSSL_FUNC_cipher_get_ctx_params_fn>(OSSL_FUNC_CIPHER_GET_CTX_PARAMS, get_context_params),
    entry<OSSL_FUNC_cipher_gettable_ctx_params_fn>(OSSL_FUNC_CIPHER_GETTABLE_CTX_PARAMS, gettable_context_params),
    entry<OSSL_FUNC_cipher_set_ctx_params_fn>(OSSL_FUNC_CIPHER_SET_CTX_PARAMS, set_context_params),
    entry<OSSL_FUNC_cipher_settable_ctx_params_fn>(OSSL_FUNC_CIPHER_SETTABLE_CTX_PARAMS, settable_context_params),
    end_of_dispatch,
};

// The names and OIDs are the default provider's.
constexpr OSSL_ALGORITHM ciphers[] = {
    {"AES-128-GCM:id-aes128-GCM:2.16.840.1.101.3.4.1.6", our_property, functions<16>, "meshcrypt AES-128-GCM"},
    {"AES-192-GCM:id-aes192-GCM:2.16.840.1.101.3.4.1.26", our_property, functions<24>, "meshcrypt AES-192-GCM"},
    {"AES-256-GCM:id-aes256-GCM:2.16.840.1.101.3.4.1.46", our_property, functions<32>, "meshcrypt AES-256-GCM"},
};

}  // namespace

Algorithms algorithms(const Provider& provider, int operation) {
  if (operation != OSSL_OP_CIPHER) return {};
  if (provider.backend_is_forced()) return ciphers;
  return worth_offering(provider.backend(), this_machine(), OpenSSL_version_num()) ? ciphers : Algorithms{};
}

}  // namespace meshcrypt::gcm
