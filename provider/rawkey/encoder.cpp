// Encoders to DER, PEM and text. One set of functions serves every type, since a key knows its own.
#include <openssl/pem.h>

#include "provider/glue/container.hpp"
#include "provider/glue/dispatch.hpp"
#include "provider/glue/encoding.hpp"
#include "provider/rawkey/key.hpp"
#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

// A private key is encrypted whenever a cipher is set, and `encrypted` demands one.
enum class Content { public_key, private_key, encrypted };

constexpr int part_of(Content content) {
  return content == Content::public_key ? OSSL_KEYMGMT_SELECT_PUBLIC_KEY : OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
}

bool encode_key(const Encoder& encoder, const Key& key, Content content, Output output, Passphrase passphrase,
                OSSL_CORE_BIO* out) {
  if (!key.require(part_of(content))) return false;
  const bool is_private = content != Content::public_key;
  der::Writer der;
  der.prepend(is_private ? key.private_key() : key.public_key());
  wrap(is_private ? Container::private_key_info : Container::subject_public_key_info,
       key.type().key_identifier.contents(), {}, der);
  Draft draft{encoder.provider};
  if (is_private) {
    draft.add_private_key_info(output, der.written(), encoder, content == Content::encrypted, passphrase);
  } else {
    draft.add(output, PEM_STRING_PUBLIC, der.written());
  }
  return draft.send(out);
}

template <Content Kind>
int does_selection(void* /*provider*/, int selection) {
  return codec_serves(part_of(Kind), selection);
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
  if (!key.require(selection)) return 0;
  const KeyType& type = key.type();
  const bool is_private = selects_private_key(selection);
  Draft draft{key.provider()};
  draft.print("%s %s-Key:\nSecurity: %d bits. %s\n", type.name, is_private ? "Private" : "Public", type.security_bits,
              type.strength);
  if (is_private) draft.print_hex("priv:", key.private_key());
  draft.print_hex("pub:", key.public_key());
  return draft.send(out);
}

template <Content Kind, Output Form>
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX, Encoder::create),
    entry<OSSL_FUNC_encoder_freectx_fn>(OSSL_FUNC_ENCODER_FREECTX, destroy<Encoder>),
    entry<OSSL_FUNC_encoder_set_ctx_params_fn>(OSSL_FUNC_ENCODER_SET_CTX_PARAMS, Encoder::set_params),
    entry<OSSL_FUNC_encoder_settable_ctx_params_fn>(OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS, Encoder::settable_params),
    entry<OSSL_FUNC_encoder_does_selection_fn>(OSSL_FUNC_ENCODER_DOES_SELECTION, does_selection<Kind>),
    entry<OSSL_FUNC_encoder_encode_fn>(OSSL_FUNC_ENCODER_ENCODE, encode<Kind, Form>),
    end_of_dispatch,
};

const OSSL_DISPATCH text_functions[] = {
    entry<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX, Encoder::create),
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
