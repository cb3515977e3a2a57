// What encoders of keys share: their forms, tables and context, and the output as DER, PEM or text. A function that
// returns false has raised an error.
#pragma once

#include <openssl/bio.h>
#include <openssl/evp.h>

#include "asm/base/ct.hpp"
#include "provider/glue/container.hpp"
#include "provider/glue/family.hpp"
#include "provider/glue/memory.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt {

enum class Output { der, pem };

// `type_specific` is a private key or the parameters, whichever is selected. A private key is encrypted whenever a
// cipher is set, and `encrypted` demands one.
enum class Structure { text, bare_public_key, type_specific, encrypted, private_key_info, public_key_info };

struct KeyForm {
  const char* properties;
  Structure structure;
  Output output = Output::der;
  bool takes_cipher = true;

  [[nodiscard]] bool serves(int selection) const;

  // For the last three structures.
  [[nodiscard]] Container container() const {
    return structure == Structure::public_key_info ? Container::subject_public_key_info : Container::private_key_info;
  }
};

// The forms that every key type has. Asked for no structure, OpenSSL tries the last that fits first, so the plain
// PrivateKeyInfo follows the encrypted.
inline constexpr KeyForm container_forms[]{
    {"provider=meshcrypt,output=der,structure=EncryptedPrivateKeyInfo", Structure::encrypted},
    {"provider=meshcrypt,output=pem,structure=EncryptedPrivateKeyInfo", Structure::encrypted, Output::pem},
    {"provider=meshcrypt,output=der,structure=PrivateKeyInfo", Structure::private_key_info},
    {"provider=meshcrypt,output=pem,structure=PrivateKeyInfo", Structure::private_key_info, Output::pem},
    {"provider=meshcrypt,output=der,structure=SubjectPublicKeyInfo", Structure::public_key_info},
    {"provider=meshcrypt,output=pem,structure=SubjectPublicKeyInfo", Structure::public_key_info, Output::pem},
};

// An encoder's context: how a private key is to be encrypted. The static functions are dispatch entries.
struct Encoder {
  static OSSL_FUNC_encoder_newctx_fn create;
  static OSSL_FUNC_encoder_set_ctx_params_fn set_params;
  static OSSL_FUNC_encoder_settable_ctx_params_fn settable_params;

  [[nodiscard]] bool require_cipher() const;

  const Provider& provider;
  bool wants_cipher = false;  // stays set if the cipher is unknown, so that the key is not then written in the clear
  OwnedText cipher_name{};
  OwnedText properties{};
  Handle<EVP_CIPHER, EVP_CIPHER_free> cipher{};
};

// One call to encode.
struct EncodeRequest {
  const Encoder& encoder;
  const KeyForm& form;
  const void* key;  // not null
  int selection;
  OSSL_PASSPHRASE_CALLBACK* ask_passphrase;
  void* ask_argument;
  OSSL_CORE_BIO* out;
};

// An encoder for each of an array of forms. Codec has the static functions encode(request), and
// is_available(provider, form).
template <class Codec, const auto& Forms>
class Encoders {
 public:
  static void offer(AlgorithmLists& lists, const char* names) {
    for (std::size_t i = 0; i < tables.size(); ++i) {
      lists.add(OSSL_OP_ENCODER, {names, Forms[i].properties, tables[i].get(), nullptr});
    }
  }

 private:
  // OpenSSL does not tell an encoder which form it is, so each needs functions of its own.
  template <std::size_t I>
  static int does_selection(void* provider, int selection) {
    return Codec::is_available(as<Provider>(provider), Forms[I]) && Forms[I].serves(selection);
  }

  template <std::size_t I>
  static int encode(void* encoder, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM /*abstract*/[], int selection,
                    OSSL_PASSPHRASE_CALLBACK* ask, void* argument) {
    return key != nullptr && Codec::encode({as<Encoder>(encoder), Forms[I], key, selection, ask, argument, out});
  }

  template <std::size_t... I>
  static std::array<DispatchTable<EncoderFunctions>, sizeof...(I)> make(std::index_sequence<I...> /*forms*/) {
    return {
        DispatchTable<EncoderFunctions>{{.create = Encoder::create,
                                         .free = destroy<Encoder>,
                                         .set_params = Forms[I].takes_cipher ? Encoder::set_params : nullptr,
                                         .settable_params = Forms[I].takes_cipher ? Encoder::settable_params : nullptr,
                                         .does_selection = does_selection<I>,
                                         .encode = encode<I>}}...};
  }

  static inline const auto tables = make(std::make_index_sequence<std::size(Forms)>{});
};

// Gathers output in memory that is wiped, for libcrypto cannot write to the core's BIO in every library context. After
// a failure it takes nothing more, so only send() need be checked.
class Draft {
 public:
  explicit Draft(const Provider& provider);

  // `label` is for PEM.
  void add(Output output, const char* label, Bytes der);

  // A SubjectPublicKeyInfo or a PrivateKeyInfo, in the form that is asked for.
  void add_container(const EncodeRequest& request, Bytes der);

  // A private key in its type's own structure. Only PEM has a way to encrypt that.
  void add_traditional(const EncodeRequest& request, const char* label, Bytes der);

  [[gnu::format(printf, 2, 3)]] void print(const char* format, ...);

  // The label, then indented lines of bytes in OpenSSL's layout. The bytes may be secret.
  void print_hex(const char* label, Bytes bytes);

  [[nodiscard]] bool send(OSSL_CORE_BIO* out) const;

 private:
  void check(bool written);

  const Provider& provider_;
  Handle<BIO, BIO_free> bio_{BIO_new(BIO_s_secmem())};
  bool good_ = true;
};

}  // namespace meshcrypt
