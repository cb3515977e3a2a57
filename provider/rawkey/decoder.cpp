// Two decoders serve all the raw key types, and tell them apart by OID.
#include "provider/glue/container.hpp"
#include "provider/glue/decoding.hpp"
#include "provider/glue/dispatch.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/key.hpp"
#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

const KeyType* type_of(Bytes algorithm) {
  for (const KeyType* type : key_types) {
    if (std::ranges::equal(algorithm, type->key_identifier.contents())) return type;
  }
  return nullptr;
}

Owned<Key> read_key(const Provider& provider, const KeyType& type, Container container, const KeyInput& input) {
  if (!input.require_whole(type.name)) return nullptr;
  Contents contents;
  const char* fault = unwrap(container, input.bytes(), contents);
  if (fault == nullptr && !contents.parameters.empty()) fault = "its algorithm must have no parameters";
  if (fault != nullptr) {
    provider.fail(Reason::bad_encoding, "this %s key is malformed: %s", type.name, fault);
    return nullptr;
  }
  Owned<Key> key{create<Key>(provider, provider, type)};
  const bool is_private = container == Container::private_key_info;
  const bool read =
      key && (is_private ? key->import(contents.key, std::nullopt) : key->import(std::nullopt, contents.key));
  return read ? std::move(key) : nullptr;
}

template <Container Kind>
int does_selection(void* /*provider*/, int selection) {
  return codec_serves(
      Kind == Container::private_key_info ? OSSL_KEYMGMT_SELECT_PRIVATE_KEY : OSSL_KEYMGMT_SELECT_PUBLIC_KEY,
      selection);
}

template <Container Kind>
int decode(void* context, OSSL_CORE_BIO* in, int selection, OSSL_CALLBACK* callback, void* argument,
           OSSL_PASSPHRASE_CALLBACK* /*ask*/, void* /*ask_argument*/) {
  if (does_selection<Kind>(context, selection) == 0) return 1;
  const auto& provider = as<Provider>(context);
  const KeyInput input{provider, in};
  const KeyType* type = type_of(algorithm_of(Kind, input.bytes()));
  if (type == nullptr) return 1;
  Owned<Key> key = read_key(provider, *type, Kind, input);
  return key ? deliver_key(type->name, key.release(), destroy<Key>, callback, argument) : 0;
}

// For key management in another provider, which cannot load our object.
int export_object(void* /*provider*/, const void* reference, std::size_t size, OSSL_CALLBACK* callback,
                  void* argument) {
  return size == sizeof(void*) && export_key(as<void*>(reference), OSSL_KEYMGMT_SELECT_ALL, callback, argument) != 0;
}

template <Container Kind>
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_decoder_newctx_fn>(OSSL_FUNC_DECODER_NEWCTX, new_decoder),
    entry<OSSL_FUNC_decoder_freectx_fn>(OSSL_FUNC_DECODER_FREECTX, free_decoder),
    entry<OSSL_FUNC_decoder_does_selection_fn>(OSSL_FUNC_DECODER_DOES_SELECTION, does_selection<Kind>),
    entry<OSSL_FUNC_decoder_decode_fn>(OSSL_FUNC_DECODER_DECODE, decode<Kind>),
    entry<OSSL_FUNC_decoder_export_object_fn>(OSSL_FUNC_DECODER_EXPORT_OBJECT, export_object),
    end_of_dispatch,
};

}  // namespace

std::array<OSSL_ALGORITHM, 2> decoders(const char* names) {
  return {{
      {names, "provider=meshcrypt,input=der,structure=PrivateKeyInfo", functions<Container::private_key_info>, nullptr},
      {names, "provider=meshcrypt,input=der,structure=SubjectPublicKeyInfo",
       functions<Container::subject_public_key_info>, nullptr},
  }};
}

}  // namespace meshcrypt::rawkey
