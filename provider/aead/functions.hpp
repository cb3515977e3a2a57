// The dispatch functions of an authenticated cipher.
//
// A Cipher derives from Context, is made from a provider, a profile, a key's size and a kernel, and adds:
//
//   set_key(key)            fills the tables
//   update(in, out)         EVP_CipherUpdate()
//   finish(out)             EVP_CipherFinal_ex()
//   one_shot(in, out)       EVP_Cipher()
#pragma once

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include <new>

#include "provider/aead/context.hpp"
#include "provider/aead/params.hpp"
#include "provider/glue/family.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt::aead {

const OSSL_PARAM* gettable_algorithm_params(void* provider);
bool describe_algorithm(const Profile& profile, std::size_t key_size, OSSL_PARAM params[]);
bool give_iv(const Context& cipher, OSSL_PARAM& param);

template <class Cipher>
class Functions {
 public:
  // Returns null when memory runs out.
  static void* copy(const Cipher& cipher) {
    const std::size_t size = cipher.allocation_size(sizeof cipher);
    void* memory = OPENSSL_malloc(size);
    if (memory == nullptr) {
      cipher.provider().fail(Reason::out_of_memory, "%zu bytes", size);
      return nullptr;
    }
    auto* made = new (memory) Cipher{cipher};
    made->move_tables(made + 1);
    return made;
  }

  static CipherFunctions with(OSSL_FUNC_cipher_newctx_fn* create, OSSL_FUNC_cipher_get_params_fn* describe) {
    return {
        .create = create,
        .free = destroy,
        .dup = +[](void* cipher) { return cipher == nullptr ? nullptr : copy(as<Cipher>(cipher)); },
        .encrypt_init = init<Direction::encrypt>,
        .decrypt_init = init<Direction::decrypt>,
        .update = update,
        .finish = finish,
        .cipher = one_shot,
        .get_params = describe,
        .gettable_params = gettable_algorithm_params,
        .get_ctx_params = get_params,
        .set_ctx_params = set_params,
        .gettable_ctx_params = +[](void* /*cipher*/, void* /*provider*/) { return +Cipher::gettable; },
        .settable_ctx_params = +[](void* /*cipher*/, void* /*provider*/) { return +Cipher::settable; },
    };
  }

 private:
  static_assert(std::is_trivially_destructible_v<Cipher> && alignof(Cipher) <= alignof(std::max_align_t));

  static void destroy(void* cipher) {
    if (cipher == nullptr) return;
    ct::wipe(cipher, as<Cipher>(cipher).allocation_size(sizeof(Cipher)));
    OPENSSL_free(cipher);
  }

  template <Direction Way>
  static int init(void* context, const unsigned char* key, std::size_t key_size, const unsigned char* iv,
                  std::size_t iv_size, const OSSL_PARAM params[]) {
    auto& cipher = as<Cipher>(context);
    if (!cipher.init(Way, {key, key_size}, {iv, iv_size})) return 0;
    if (key != nullptr) cipher.set_key({key, key_size});
    return params == nullptr || set_params(context, params) != 0;
  }

  static int update(void* cipher, unsigned char* out, std::size_t* written, std::size_t room, const unsigned char* in,
                    std::size_t size) {
    *written = 0;
    return as<Cipher>(cipher).update({in, size}, {out, room, *written});
  }

  static int finish(void* cipher, unsigned char* out, std::size_t* written, std::size_t room) {
    *written = 0;
    return as<Cipher>(cipher).finish({out, room, *written});
  }

  // It reports the input's size, even for a TLS record.
  static int one_shot(void* cipher, unsigned char* out, std::size_t* written, std::size_t room, const unsigned char* in,
                      std::size_t size) {
    *written = 0;
    if (!as<Cipher>(cipher).one_shot({in, size}, {out, room, *written})) return 0;
    if (size != 0) *written = size;
    return 1;
  }

  static bool give_tag(Cipher& cipher, OSSL_PARAM& param) {
    if (param.data == nullptr && param.data_type == OSSL_PARAM_OCTET_STRING) {
      param.return_size = cipher.tag_size();
      return true;
    }
    if (!check_bytes(cipher.provider(), param) || !cipher.get_tag(bytes_of(param))) return false;
    param.return_size = param.data_size;
    return true;
  }

  static bool get(Cipher& cipher, OSSL_PARAM& param) {
    if (is(param, OSSL_CIPHER_PARAM_IVLEN)) return give_size(cipher.provider(), param, cipher.iv_size());
    if (is(param, OSSL_CIPHER_PARAM_AEAD_TAG)) return give_tag(cipher, param);
    if (is(param, OSSL_CIPHER_PARAM_KEYLEN)) return give_size(cipher.provider(), param, cipher.key_size());
    if (is(param, OSSL_CIPHER_PARAM_AEAD_TAGLEN)) return give_size(cipher.provider(), param, cipher.tag_size());
    if (is(param, OSSL_CIPHER_PARAM_IV) || is(param, OSSL_CIPHER_PARAM_UPDATED_IV)) return give_iv(cipher, param);
    return cipher.get_other(param);
  }

  static int get_params(void* cipher, OSSL_PARAM params[]) {
    for (OSSL_PARAM* param = params; param != nullptr && param->key != nullptr; ++param) {
      if (!get(as<Cipher>(cipher), *param)) return 0;
    }
    return 1;
  }

  // The others depend on the sizes of the tag and the IV, so they take effect last whatever the caller's order.
  static int set_params(void* context, const OSSL_PARAM params[]) {
    auto& cipher = as<Cipher>(context);
    bool has_others = false;
    for (const OSSL_PARAM* param = params; param != nullptr && param->key != nullptr; ++param) {
      if (is(*param, OSSL_CIPHER_PARAM_AEAD_TAG)) {
        if (param->data_type != OSSL_PARAM_OCTET_STRING) return unusable(cipher.provider(), *param);
        if (!cipher.set_tag(bytes_of(*param))) return 0;
      } else if (is(*param, OSSL_CIPHER_PARAM_AEAD_IVLEN)) {
        if (std::size_t size = 0; !take_size(cipher.provider(), *param, size) || !cipher.set_iv_size(size)) return 0;
      } else {
        has_others = true;
      }
    }
    return !has_others || cipher.set_others(params);
  }
};

// One algorithm. Owner is a Family that names its Cipher and has a `kernel`.
template <class Owner, const Profile& Facts, std::size_t KeySize>
class Algorithm {
  using Shared = Functions<typename Owner::Cipher>;

  static void* create(void* context) {
    const auto& provider = as<Provider>(context);
    return Shared::copy({provider, Facts, KeySize, family<Owner>(provider).kernel});
  }

  static int describe(OSSL_PARAM params[]) { return describe_algorithm(Facts, KeySize, params); }

  static inline const DispatchTable<CipherFunctions> table{Shared::with(create, describe)};

 public:
  static void add_to(AlgorithmLists& lists, const char* names, const char* description,
                     const char* property = our_property) {
    lists.add(OSSL_OP_CIPHER, {names, property, table.get(), description});
  }
};

}  // namespace meshcrypt::aead
