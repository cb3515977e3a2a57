// Encoders of EC keys, in every form that the default provider has. We write keys on our curves, and give a twin to the
// next provider's encoder. Left alone, that provider would export our key and import it again, which fails for the SM2
// curve and changes how a key generated with a point format is written.
#include <openssl/core_names.h>
#include <openssl/pem.h>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key_der.hpp"
#include "provider/ecdsa/evp/key_text.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {
namespace {

// `sec1` is a private key or the parameters, whichever is selected.
enum class Structure { text, point, sec1, encrypted, private_key_info, public_key_info };

struct Form {
  const char* properties;
  Structure structure;
  Output output = Output::der;
};

constexpr std::array<Form, 14> forms{{
    {"provider=meshcrypt,output=text", Structure::text},
    {"provider=meshcrypt,output=der,structure=type-specific", Structure::sec1},
    {"provider=meshcrypt,output=pem,structure=type-specific", Structure::sec1, Output::pem},
    {"provider=meshcrypt,output=blob", Structure::point},
    {"provider=meshcrypt,output=der,structure=EncryptedPrivateKeyInfo", Structure::encrypted},
    {"provider=meshcrypt,output=pem,structure=EncryptedPrivateKeyInfo", Structure::encrypted, Output::pem},
    {"provider=meshcrypt,output=der,structure=PrivateKeyInfo", Structure::private_key_info},
    {"provider=meshcrypt,output=pem,structure=PrivateKeyInfo", Structure::private_key_info, Output::pem},
    {"provider=meshcrypt,output=der,structure=SubjectPublicKeyInfo", Structure::public_key_info},
    {"provider=meshcrypt,output=pem,structure=SubjectPublicKeyInfo", Structure::public_key_info, Output::pem},
    {"provider=meshcrypt,output=der,structure=ec", Structure::sec1},
    {"provider=meshcrypt,output=pem,structure=ec", Structure::sec1, Output::pem},
    {"provider=meshcrypt,output=der,structure=X9.62", Structure::sec1},
    {"provider=meshcrypt,output=pem,structure=X9.62", Structure::sec1, Output::pem},
}};

constexpr int parts_of(Structure structure) {
  switch (structure) {
    case Structure::text:
      return OSSL_KEYMGMT_SELECT_ALL;
    case Structure::sec1:
      return OSSL_KEYMGMT_SELECT_PRIVATE_KEY | OSSL_KEYMGMT_SELECT_ALL_PARAMETERS;
    case Structure::encrypted:
    case Structure::private_key_info:
      return OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
    default:
      return OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
  }
}

// One call to encode.
struct Request {
  const Encoder& encoder;
  const Form& form;
  int selection;
  Passphrase passphrase;
};

bool write_sec1(const Request& request, const Key& key, Draft& draft) {
  der::Writer der;
  if (!selects_private_key(request.selection)) {
    write_parameters(*key.curve(), key.domain, der);
    draft.add(request.form.output, PEM_STRING_ECPARAMETERS, der.written());
    return true;
  }
  if (!write_private_key(key, der)) return false;
  draft.add_traditional(request.form.output, PEM_STRING_ECPRIVATEKEY, der.written(), request.encoder,
                        request.passphrase);
  return true;
}

bool write(const Request& request, const Key& key, Draft& draft) {
  const auto [properties, structure, output] = request.form;
  if (structure == Structure::text) return print_key(key, request.selection, draft);
  if (structure == Structure::sec1) return write_sec1(request, key, draft);
  der::Writer der;
  if (structure == Structure::point) {
    if (!write_point(key, der)) return false;
    draft.add(Output::der, nullptr, der.written());
  } else if (structure == Structure::public_key_info) {
    if (!write_container(Container::subject_public_key_info, key, der)) return false;
    draft.add(output, PEM_STRING_PUBLIC, der.written());
  } else {
    if (!write_container(Container::private_key_info, key, der)) return false;
    draft.add_private_key_info(output, der.written(), request.encoder, structure == Structure::encrypted,
                               request.passphrase);
  }
  return true;
}

const OSSL_DISPATCH* next_encoder(const NextProvider& next, const Form& form) {
  const std::string_view properties = form.properties;
  return next.implementation(OSSL_OP_ENCODER, "EC", {std::ranges::find(properties, ','), properties.end()});
}

bool hand_on(const Request& request, const Key& key, OSSL_CORE_BIO* out) {
  OSSL_FUNC_encoder_newctx_fn* create = nullptr;
  OSSL_FUNC_encoder_freectx_fn* free = nullptr;
  OSSL_FUNC_encoder_encode_fn* encode = nullptr;
  OSSL_FUNC_encoder_set_ctx_params_fn* set_params = nullptr;
  const Binder bind{next_encoder(key.next(), request.form)};
  if (!bind(create, OSSL_FUNC_ENCODER_NEWCTX) || !bind(free, OSSL_FUNC_ENCODER_FREECTX) ||
      !bind(encode, OSSL_FUNC_ENCODER_ENCODE)) {
    return key.provider().fail(Reason::missing_algorithm, "no encoder for this curve");
  }
  void* context = create(key.next().context);
  if (context == nullptr) return false;

  const Encoder& ours = request.encoder;
  const OSSL_PARAM cipher[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_CIPHER, ours.cipher_name.get(), 0),
      ours.properties ? OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, ours.properties.get(), 0)
                      : OSSL_PARAM_construct_end(),
      OSSL_PARAM_END};
  const bool takes_cipher = ours.wants_cipher && bind(set_params, OSSL_FUNC_ENCODER_SET_CTX_PARAMS);
  const bool done = (!takes_cipher || (ours.require_cipher() && set_params(context, cipher) == 1)) &&
                    encode(context, out, key.twin(), nullptr, request.selection, request.passphrase.ask,
                           request.passphrase.argument) > 0;
  free(context);
  return done;
}

// Where the next provider has no encoders, as with FIPS, those of a third must take our keys by export.
bool serves(const Provider& provider, const Form& form, int selection) {
  const NextProvider* next = provider.ec_state->next_if_any();
  return (next == nullptr || next_encoder(*next, form) != nullptr) && codec_serves(parts_of(form.structure), selection);
}

bool encode(const Request& request, const Key* key, OSSL_CORE_BIO* out) {
  if (key == nullptr || !key->require_domain()) return false;
  if (key->twin() != nullptr) return hand_on(request, *key, out);
  Draft draft{key->provider()};
  return write(request, *key, draft) && draft.send(out);
}

// OpenSSL does not tell an encoder which form it is, so each needs functions of its own.
template <std::size_t I>
const std::array functions{
    entry<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX, Encoder::create),
    entry<OSSL_FUNC_encoder_freectx_fn>(OSSL_FUNC_ENCODER_FREECTX, destroy<Encoder>),
    entry<OSSL_FUNC_encoder_set_ctx_params_fn>(OSSL_FUNC_ENCODER_SET_CTX_PARAMS, Encoder::set_params),
    entry<OSSL_FUNC_encoder_settable_ctx_params_fn>(OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS, Encoder::settable_params),
    entry<OSSL_FUNC_encoder_does_selection_fn>(
        OSSL_FUNC_ENCODER_DOES_SELECTION,
        [](void* provider, int selection) -> int { return serves(as<Provider>(provider), forms[I], selection); }),
    entry<OSSL_FUNC_encoder_encode_fn>(
        OSSL_FUNC_ENCODER_ENCODE,
        [](void* encoder, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM* /*abstract*/, int selection,
           OSSL_PASSPHRASE_CALLBACK* ask, void* argument) -> int {
          return encode({as<Encoder>(encoder), forms[I], selection, {ask, argument}}, static_cast<const Key*>(key),
                        out);
        }),
    end_of_dispatch,
};

template <std::size_t... I>
constexpr auto list_encoders(std::index_sequence<I...> /*forms*/) {
  return std::array{OSSL_ALGORITHM{"EC", forms[I].properties, functions<I>.data(), nullptr}...};
}

}  // namespace

Algorithms encoders() {
  static constexpr auto list = list_encoders(std::make_index_sequence<forms.size()>{});
  return list;
}

}  // namespace meshcrypt::ecdsa
