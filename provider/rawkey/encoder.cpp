// Encoders to DER, PEM and text. One set of functions serves every type, since a key knows its own.
#include <openssl/core_names.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include "provider/glue/dispatch.hpp"
#include "provider/glue/memory.hpp"
#include "provider/glue/params.hpp"
#include "provider/rawkey/container.hpp"
#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

enum class Output { der, pem };

// A private key is encrypted whenever a cipher is set, and `encrypted` demands one.
enum class Content { public_key, private_key, encrypted };

constexpr Container container_of(Content content) {
  return content == Content::public_key ? Container::subject_public_key_info : Container::private_key_info;
}

struct Encoder {
  const Provider& provider;
  bool wants_cipher = false;  // stays set if the cipher is unknown, so that the key is not then written in the clear
  Handle<EVP_CIPHER, EVP_CIPHER_free> cipher{};
  OwnedText properties{};
};

struct Passphrase {
  OSSL_PASSPHRASE_CALLBACK* ask;
  void* argument;
};

// Gathers output in memory that is wiped, for libcrypto cannot write to the core's BIO in every library context.
class Draft {
 public:
  explicit Draft(const Provider& provider) : provider_(provider) {}

  [[nodiscard]] bool add(Output output, const char* label, Bytes der) {
    const auto size = static_cast<int>(der.size());
    return checked(bio_ && (output == Output::pem ? PEM_write_bio(bio_.get(), label, "", der.data(), size) > 0
                                                  : BIO_write(bio_.get(), der.data(), size) == size));
  }

  [[nodiscard]] bool add_heading(const KeyType& type, const char* kind) {
    return checked(bio_ && BIO_printf(bio_.get(), "%s %s-Key:\nSecurity: %d bits. %s\n", type.name, kind,
                                      type.security_bits, type.strength) > 0);
  }

  // In OpenSSL's layout: fifteen bytes a line.
  [[nodiscard]] bool add_hex(const char* label, Bytes bytes) {
    bool good = BIO_printf(bio_.get(), "%s:", label) > 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      good = good && BIO_printf(bio_.get(), "%s%02x%s", i % 15 == 0 ? "\n    " : "", bytes[i],
                                i + 1 < bytes.size() ? ":" : "\n") > 0;
    }
    return checked(good);
  }

  [[nodiscard]] bool send(OSSL_CORE_BIO* out) const {
    const auto write_some = OSSL_FUNC_BIO_write_ex(provider_.core(OSSL_FUNC_BIO_WRITE_EX));
    char* data = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(bio_.get(), &data));
    for (std::size_t sent = 0, more = 0; sent < size; sent += more) {
      if (write_some(out, data + sent, size - sent, &more) != 1) {
        return provider_.fail(Reason::libcrypto_failure, "cannot write the key");
      }
    }
    return true;
  }

 private:
  [[nodiscard]] bool checked(bool good) const {
    return good || provider_.fail(Reason::out_of_memory, "encoding a key");
  }

  const Provider& provider_;
  Handle<BIO, BIO_free> bio_{BIO_new(BIO_s_secmem())};
};

bool add_encrypted(const Encoder& encoder, Bytes der, Passphrase passphrase, Output output, Draft& draft) {
  const Provider& provider = encoder.provider;
  if (!encoder.cipher) return provider.fail(Reason::bad_parameter, "an encrypted key needs a cipher");
  ct::Secret<std::array<char, PEM_BUFSIZE>> secret;
  std::size_t length = 0;
  if (passphrase.ask(secret.data(), secret.size(), &length, nullptr, passphrase.argument) != 1) {
    return provider.fail(Reason::bad_parameter, "an encrypted key needs a passphrase");
  }

  const std::uint8_t* next = der.data();
  const Handle<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> clear{
      d2i_PKCS8_PRIV_KEY_INFO(nullptr, &next, static_cast<long>(der.size()))};
  const Handle<X509_SIG, X509_SIG_free> sealed{
      clear ? PKCS8_encrypt_ex(-1, encoder.cipher.get(), secret.data(), static_cast<int>(length), nullptr, 0, 0,
                               clear.get(), provider.library(), encoder.properties.get())
            : nullptr};
  std::uint8_t* data = nullptr;
  const int size = sealed ? i2d_X509_SIG(sealed.get(), &data) : 0;
  const Handle<std::uint8_t, free_block> owner{data};
  if (size <= 0) {
    return provider.fail(Reason::libcrypto_failure, "cannot encrypt the key with %s",
                         EVP_CIPHER_get0_name(encoder.cipher.get()));
  }
  return draft.add(output, PEM_STRING_PKCS8, {data, static_cast<std::size_t>(size)});
}

bool encode_key(const Encoder& encoder, const Key& key, Content content, Output output, Passphrase passphrase,
                OSSL_CORE_BIO* out) {
  const bool is_private = content != Content::public_key;
  if (!key.require(is_private ? OSSL_KEYMGMT_SELECT_PRIVATE_KEY : OSSL_KEYMGMT_SELECT_PUBLIC_KEY)) return false;
  ContainerBuffer buffer;
  const Bytes der = wrap(container_of(content), key, buffer);
  Draft draft{encoder.provider};
  const bool encrypts = content == Content::encrypted || (is_private && encoder.wants_cipher);
  return (encrypts ? add_encrypted(encoder, der, passphrase, output, draft)
                   : draft.add(output, is_private ? PEM_STRING_PKCS8INF : PEM_STRING_PUBLIC, der)) &&
         draft.send(out);
}

template <Content Kind, Output Form>
int encode(void* encoder, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM /*abstract*/[], int /*selection*/,
           OSSL_PASSPHRASE_CALLBACK* ask, void* argument) {
  return key != nullptr && encode_key(as<Encoder>(encoder), as<Key>(key), Kind, Form, {ask, argument}, out);
}

int describe(void* /*encoder*/, OSSL_CORE_BIO* out, const void* object, const OSSL_PARAM /*abstract*/[], int selection,
             OSSL_PASSPHRASE_CALLBACK* /*ask*/, void* /*argument*/) {
  if (object == nullptr) return 0;
  const Key& key = as<Key>(object);
  if (!selects_either_key(selection)) return 1;  // there are no parameters
  const bool is_private = selects_private_key(selection);
  Draft draft{key.provider()};
  return key.require(selection) && draft.add_heading(key.type(), is_private ? "Private" : "Public") &&
         (!is_private || draft.add_hex("priv", key.private_key())) && draft.add_hex("pub", key.public_key()) &&
         draft.send(out);
}

void* new_encoder(void* provider) { return create<Encoder>(as<Provider>(provider), Encoder{as<Provider>(provider)}); }

int set_params(void* context, const OSSL_PARAM params[]) {
  auto& encoder = as<Encoder>(context);
  const OSSL_PARAM* cipher = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_CIPHER);
  if (cipher == nullptr) return 1;
  encoder.cipher.reset();
  encoder.wants_cipher = cipher->data != nullptr;  // a null name turns encryption off
  if (!encoder.wants_cipher) return 1;

  const OSSL_PARAM* query = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_PROPERTIES);
  const char* name = nullptr;
  if (!ParamReader{encoder.provider, params}.read(OSSL_ENCODER_PARAM_CIPHER, name) ||
      !copy_text(encoder.provider, query != nullptr ? text_of(*query) : nullptr, encoder.properties)) {
    return 0;
  }
  encoder.cipher.reset(EVP_CIPHER_fetch(encoder.provider.library(), name, encoder.properties.get()));
  return encoder.cipher || encoder.provider.fail(Reason::missing_algorithm, "no loaded provider has %.50s", name);
}

const OSSL_PARAM* settable_params(void* /*provider*/) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_END,
  };
  return list;
}

template <Content Kind, Output Form>
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX, new_encoder),
    entry<OSSL_FUNC_encoder_freectx_fn>(OSSL_FUNC_ENCODER_FREECTX, destroy<Encoder>),
    entry<OSSL_FUNC_encoder_set_ctx_params_fn>(OSSL_FUNC_ENCODER_SET_CTX_PARAMS, set_params),
    entry<OSSL_FUNC_encoder_settable_ctx_params_fn>(OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS, settable_params),
    entry<OSSL_FUNC_encoder_does_selection_fn>(OSSL_FUNC_ENCODER_DOES_SELECTION, does_selection<container_of(Kind)>),
    entry<OSSL_FUNC_encoder_encode_fn>(OSSL_FUNC_ENCODER_ENCODE, encode<Kind, Form>),
    end_of_dispatch,
};

const OSSL_DISPATCH text_functions[] = {
    entry<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX, new_encoder),
    entry<OSSL_FUNC_encoder_freectx_fn>(OSSL_FUNC_ENCODER_FREECTX, destroy<Encoder>),
    entry<OSSL_FUNC_encoder_encode_fn>(OSSL_FUNC_ENCODER_ENCODE, describe),
    end_of_dispatch,
};

}  // namespace

// Asked for no structure, OpenSSL tries the last that fits first, so the plain PrivateKeyInfo follows the encrypted.
Algorithms encoders() {
  static constexpr auto list = for_every_key_type([]<const KeyType & Type>() {
    const auto encoder = [](const char* properties, const OSSL_DISPATCH* table) {
      return OSSL_ALGORITHM{Type.name, properties, table, nullptr};
    };
    using enum Content;
    using enum Output;
    return std::array{
        encoder("provider=meshcrypt,output=der,structure=EncryptedPrivateKeyInfo", functions<encrypted, der>),
        encoder("provider=meshcrypt,output=pem,structure=EncryptedPrivateKeyInfo", functions<encrypted, pem>),
        encoder("provider=meshcrypt,output=der,structure=PrivateKeyInfo", functions<private_key, der>),
        encoder("provider=meshcrypt,output=pem,structure=PrivateKeyInfo", functions<private_key, pem>),
        encoder("provider=meshcrypt,output=der,structure=SubjectPublicKeyInfo", functions<public_key, der>),
        encoder("provider=meshcrypt,output=pem,structure=SubjectPublicKeyInfo", functions<public_key, pem>),
        encoder("provider=meshcrypt,output=text", text_functions),
    };
  });
  return list;
}

}  // namespace meshcrypt::rawkey
