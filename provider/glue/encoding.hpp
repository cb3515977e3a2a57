// What encoders of keys share: their context, and the output as DER, PEM or text. A function that returns false has
// raised an error.
#pragma once

#include <openssl/bio.h>
#include <openssl/evp.h>

#include "provider/glue/memory.hpp"
#include "provider/math/ct.hpp"

namespace meshcrypt {

enum class Output { der, pem };

struct Passphrase {
  OSSL_PASSPHRASE_CALLBACK* ask;
  void* argument;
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

// Gathers output in memory that is wiped, for libcrypto cannot write to the core's BIO in every library context. After
// a failure it takes nothing more, so only send() need be checked.
class Draft {
 public:
  explicit Draft(const Provider& provider);

  // `label` is for PEM.
  void add(Output output, const char* label, Bytes der);

  // PKCS#8, which is encrypted if the encoder has a cipher. `must_encrypt` demands one.
  void add_private_key_info(Output output, Bytes der, const Encoder& encoder, bool must_encrypt, Passphrase passphrase);

  // A private key in its type's own structure. Only PEM has a way to encrypt that.
  void add_traditional(Output output, const char* label, Bytes der, const Encoder& encoder, Passphrase passphrase);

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
