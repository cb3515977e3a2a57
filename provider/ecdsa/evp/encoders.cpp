// Encoders of EC keys, in every form that the default provider has. We write keys on our curves, and give a twin to the
// next provider's encoder. Left alone, that provider would export our key and import it again, which fails for the SM2
// curve and changes how a key generated with a point format is written.
#include <openssl/core_names.h>
#include <openssl/pem.h>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key_der.hpp"
#include "provider/ecdsa/evp/key_text.hpp"

namespace meshcrypt::ecdsa {
namespace {

// Asked for no structure, OpenSSL tries the last form that fits first. So these lie on either side of the containers,
// as in the default provider.
constexpr KeyForm earlier_forms[]{
    {"provider=meshcrypt,output=text", Structure::text},
    {"provider=meshcrypt,output=der,structure=type-specific", Structure::type_specific},
    {"provider=meshcrypt,output=pem,structure=type-specific", Structure::type_specific, Output::pem},
    {"provider=meshcrypt,output=blob", Structure::bare_public_key},
};
constexpr KeyForm later_forms[]{
    {"provider=meshcrypt,output=der,structure=ec", Structure::type_specific},
    {"provider=meshcrypt,output=pem,structure=ec", Structure::type_specific, Output::pem},
    {"provider=meshcrypt,output=der,structure=X9.62", Structure::type_specific},
    {"provider=meshcrypt,output=pem,structure=X9.62", Structure::type_specific, Output::pem},
};

bool write_sec1(const EncodeRequest& request, const Key& key, Draft& draft) {
  der::Writer der;
  if (!selects_private_key(request.selection)) {
    write_parameters(*key.curve(), key.domain, der);
    draft.add(request.form.output, PEM_STRING_ECPARAMETERS, der.written());
    return true;
  }
  if (!write_private_key(key, der)) return false;
  draft.add_traditional(request, PEM_STRING_ECPRIVATEKEY, der.written());
  return true;
}

bool write_key(const EncodeRequest& request, const Key& key, Draft& draft) {
  const Structure structure = request.form.structure;
  if (structure == Structure::text) return print_key(key, request.selection, draft);
  if (structure == Structure::type_specific) return write_sec1(request, key, draft);
  der::Writer der;
  if (structure == Structure::bare_public_key) {
    if (!write_point(key, der)) return false;
    draft.add(Output::der, nullptr, der.written());
  } else {
    if (!write_container(request.form.container(), key, der)) return false;
    draft.add_container(request, der.written());
  }
  return true;
}

const OSSL_DISPATCH* next_encoder(const NextProvider& next, const KeyForm& form) {
  const std::string_view properties = form.properties;
  return next.implementation(OSSL_OP_ENCODER, "EC", {std::ranges::find(properties, ','), properties.end()});
}

bool hand_on(const EncodeRequest& request, const Key& key) {
  EncoderFunctions theirs;
  if (!take_functions(theirs, next_encoder(key.next(), request.form),
                      {OSSL_FUNC_ENCODER_SET_CTX_PARAMS, OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS,
                       OSSL_FUNC_ENCODER_DOES_SELECTION})) {
    return key.provider().fail(Reason::missing_algorithm, "no encoder for this curve");
  }
  void* context = theirs.create(key.next().context);
  if (context == nullptr) return false;

  const Encoder& ours = request.encoder;
  const OSSL_PARAM cipher[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_CIPHER, ours.cipher_name.get(), 0),
      ours.properties ? OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, ours.properties.get(), 0)
                      : OSSL_PARAM_construct_end(),
      OSSL_PARAM_END};
  const bool takes_cipher = ours.wants_cipher && theirs.set_params != nullptr;
  const bool done = (!takes_cipher || (ours.require_cipher() && theirs.set_params(context, cipher) == 1)) &&
                    theirs.encode(context, request.out, key.twin(), nullptr, request.selection, request.passphrase.ask,
                                  request.passphrase.argument) > 0;
  theirs.free(context);
  return done;
}

struct EcCodec {
  // Where the next provider has no encoders, as with FIPS, those of a third must take our keys by export.
  static bool is_available(const Provider& provider, const KeyForm& form) {
    const NextProvider* next = family<EcFamily>(provider).next_if_any();
    return next == nullptr || next_encoder(*next, form) != nullptr;
  }

  static bool encode(const EncodeRequest& request) {
    const Key& key = as<Key>(request.key);
    if (!key.require_domain()) return false;
    if (key.twin() != nullptr) return hand_on(request, key);
    Draft draft{key.provider()};
    return write_key(request, key, draft) && draft.send(request.out);
  }
};

}  // namespace

void offer_encoders(AlgorithmLists& lists) {
  Encoders<EcCodec, earlier_forms>::offer(lists, "EC");
  Encoders<EcCodec, container_forms>::offer(lists, "EC");
  Encoders<EcCodec, later_forms>::offer(lists, "EC");
}

}  // namespace meshcrypt::ecdsa
