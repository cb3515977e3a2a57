// Encoders that give a key's twin to the next provider's. Left alone, that provider would export our key and import it
// again, which fails for the SM2 curve and changes how a key generated with a point format is written.
#include <openssl/err.h>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {
namespace {

constexpr std::array forms{
    "provider=meshcrypt,output=text",
    "provider=meshcrypt,output=der,structure=type-specific",
    "provider=meshcrypt,output=pem,structure=type-specific",
    "provider=meshcrypt,output=blob",
    "provider=meshcrypt,output=der,structure=EncryptedPrivateKeyInfo",
    "provider=meshcrypt,output=pem,structure=EncryptedPrivateKeyInfo",
    "provider=meshcrypt,output=der,structure=PrivateKeyInfo",
    "provider=meshcrypt,output=pem,structure=PrivateKeyInfo",
    "provider=meshcrypt,output=der,structure=SubjectPublicKeyInfo",
    "provider=meshcrypt,output=pem,structure=SubjectPublicKeyInfo",
    "provider=meshcrypt,output=der,structure=ec",
    "provider=meshcrypt,output=pem,structure=ec",
    "provider=meshcrypt,output=der,structure=X9.62",
    "provider=meshcrypt,output=pem,structure=X9.62",
};

// The next provider's encoder for one form. It is not found if that provider has no encoders, as with FIPS.
struct Target {
  Target(void* context, std::size_t form) {
    ERR_set_mark();
    const NextProvider* next = as<Provider>(context).ec_state->next();
    ERR_pop_to_mark();
    if (next == nullptr) return;
    provider_context = next->context;
    std::string_view properties = forms[form];
    properties.remove_prefix(properties.find(','));
    const Binder bind{next->implementation(OSSL_OP_ENCODER, "EC", properties)};
    found = bind(create, OSSL_FUNC_ENCODER_NEWCTX) && bind(free, OSSL_FUNC_ENCODER_FREECTX) &&
            bind(encode, OSSL_FUNC_ENCODER_ENCODE);
    bind(does_selection, OSSL_FUNC_ENCODER_DOES_SELECTION);
    bind(set_params, OSSL_FUNC_ENCODER_SET_CTX_PARAMS);
    bind(settable_params, OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS);
  }

  bool found = false;
  void* provider_context = nullptr;
  OSSL_FUNC_encoder_newctx_fn* create = nullptr;
  OSSL_FUNC_encoder_freectx_fn* free = nullptr;
  OSSL_FUNC_encoder_encode_fn* encode = nullptr;
  OSSL_FUNC_encoder_does_selection_fn* does_selection = nullptr;
  OSSL_FUNC_encoder_set_ctx_params_fn* set_params = nullptr;
  OSSL_FUNC_encoder_settable_ctx_params_fn* settable_params = nullptr;
};

struct Encoder {
  Target target;
  void* context;
};

void* new_encoder(void* provider, std::size_t form) {
  const Target target{provider, form};
  void* context = target.found ? target.create(target.provider_context) : nullptr;
  if (context == nullptr) return nullptr;
  auto* encoder = create<Encoder>(as<Provider>(provider), Encoder{target, context});
  if (encoder == nullptr) target.free(context);
  return encoder;
}

void free_encoder(void* encoder) {
  if (encoder != nullptr) as<Encoder>(encoder).target.free(as<Encoder>(encoder).context);
  destroy<Encoder>(encoder);
}

int does_selection(void* provider, std::size_t form, int selection) {
  const Target target{provider, form};
  return target.found &&
         (target.does_selection == nullptr || target.does_selection(target.provider_context, selection) != 0);
}

const OSSL_PARAM* settable_params(void* provider, std::size_t form) {
  const Target target{provider, form};
  return target.settable_params == nullptr ? nullptr : target.settable_params(target.provider_context);
}

int set_params(void* encoder, const OSSL_PARAM params[]) {
  const auto& [target, context] = as<Encoder>(encoder);
  return target.set_params == nullptr ? 1 : target.set_params(context, params);
}

int encode(void* encoder, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM abstract[], int selection,
           OSSL_PASSPHRASE_CALLBACK* passphrase, void* argument) {
  const auto& [target, context] = as<Encoder>(encoder);
  void* twin = key == nullptr ? nullptr : as<Key>(key).twin();
  return twin == nullptr ? 0 : target.encode(context, out, twin, abstract, selection, passphrase, argument);
}

// OpenSSL tells these three only the provider, so each form needs its own.
template <std::size_t Form>
const std::array functions{
    entry<OSSL_FUNC_encoder_newctx_fn>(OSSL_FUNC_ENCODER_NEWCTX,
                                       [](void* provider) { return new_encoder(provider, Form); }),
    entry<OSSL_FUNC_encoder_does_selection_fn>(
        OSSL_FUNC_ENCODER_DOES_SELECTION,
        [](void* provider, int selection) { return does_selection(provider, Form, selection); }),
    entry<OSSL_FUNC_encoder_settable_ctx_params_fn>(OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS,
                                                    [](void* provider) { return settable_params(provider, Form); }),
    entry<OSSL_FUNC_encoder_freectx_fn>(OSSL_FUNC_ENCODER_FREECTX, free_encoder),
    entry<OSSL_FUNC_encoder_set_ctx_params_fn>(OSSL_FUNC_ENCODER_SET_CTX_PARAMS, set_params),
    entry<OSSL_FUNC_encoder_encode_fn>(OSSL_FUNC_ENCODER_ENCODE, encode),
    end_of_dispatch,
};

template <std::size_t... Form>
constexpr auto list_encoders(std::index_sequence<Form...> /*forms*/) {
  return std::array{OSSL_ALGORITHM{"EC", forms[Form], functions<Form>.data(), nullptr}...};
}

}  // namespace

Algorithms encoders() {
  static constexpr auto list = list_encoders(std::make_index_sequence<forms.size()>{});
  return list;
}

}  // namespace meshcrypt::ecdsa
