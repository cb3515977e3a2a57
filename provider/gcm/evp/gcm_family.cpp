#include "provider/gcm/evp/gcm_family.hpp"

#include <openssl/crypto.h>

#include "provider/gcm/evp/cipher.hpp"
#include "provider/gcm/evp/params.hpp"
#include "provider/gcm/offer.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt::gcm {
namespace {

template <std::size_t KeySize>
void* new_context(void* context) {
  const auto& provider = as<Provider>(context);
  return Cipher::make(provider, family<GcmFamily>(provider).kernel, KeySize);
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
const DispatchTable<CipherFunctions> table{{
    .create = new_context<KeySize>,
    .free = Cipher::destroy,
    .dup = duplicate_context,
    .encrypt_init = init<Direction::encrypt>,
    .decrypt_init = init<Direction::decrypt>,
    .update = update,
    .finish = finish,
    .cipher = one_shot,
    .get_params = get_params<KeySize>,
    .gettable_params = gettable_algorithm_params,
    .get_ctx_params = get_context_params,
    .set_ctx_params = set_context_params,
    .gettable_ctx_params = gettable_context_params,
    .settable_ctx_params = settable_context_params,
}};

}  // namespace

// The names and OIDs are the default provider's.
bool GcmFamily::offer(AlgorithmLists& lists) {
  if (!provider().backend_is_forced() && !worth_offering(provider().backend(), this_machine(), OpenSSL_version_num())) {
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
