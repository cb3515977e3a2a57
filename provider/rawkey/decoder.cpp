// Decoders from DER. The default provider's decoders strip PEM and encryption first.
#include <openssl/core_names.h>
#include <openssl/core_object.h>
#include <openssl/params.h>

#include <algorithm>

#include "provider/glue/dispatch.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/container.hpp"
#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

// Returns how much it read, which is all of `out` unless the input ends.
std::size_t read(const Provider& provider, OSSL_CORE_BIO* in, MutableBytes out) {
  const auto read_some = OSSL_FUNC_BIO_read_ex(provider.core(OSSL_FUNC_BIO_READ_EX));
  std::size_t size = 0;
  for (std::size_t more = 0; size < out.size() && read_some(in, &out[size], out.size() - size, &more) == 1;) {
    size += more;
  }
  return size;
}

// Reads the rest of a container that has shown itself to be the key's, and imports it.
bool read_key(Container container, Bytes head, std::size_t size, OSSL_CORE_BIO* in, Key& key) {
  const Provider& provider = key.provider();
  const char* name = key.type().name;
  if (size > max_container_size) {
    return provider.fail(Reason::limit_exceeded, "this %s key claims %zu bytes; the limit is %zu", name, size,
                         max_container_size);
  }
  ContainerBuffer buffer;
  const MutableBytes der = MutableBytes{buffer}.first(size);
  std::size_t have = std::min(head.size(), size);
  std::copy_n(head.begin(), have, der.begin());
  have += read(provider, in, der.subspan(have));
  if (have < size) {
    return provider.fail(Reason::bad_encoding, "this %s key is truncated: it has %zu of %zu bytes", name, have, size);
  }
  Bytes raw;
  if (const char* fault = unwrap(container, key.type(), der, raw); fault != nullptr) {
    return provider.fail(Reason::bad_encoding, "this %s key is malformed: %s", name, fault);
  }
  return container == Container::private_key_info ? key.import(raw, std::nullopt) : key.import(std::nullopt, raw);
}

// Success without a call back means that the input is somebody else's. Failure ends the search and keeps our error.
int decode_as(const Provider& provider, const KeyType& type, Container container, OSSL_CORE_BIO* in,
              OSSL_CALLBACK* callback, void* argument) {
  ct::Secret<std::array<std::uint8_t, head_size>> buffer;
  const Bytes head = Bytes{buffer}.first(read(provider, in, buffer));
  const auto size = claimed_size(container, type, head);
  if (!size) return 1;

  Owned<Key> key{create<Key>(provider, provider, type)};
  if (!key || !read_key(container, head, *size, in, *key)) return 0;

  void* reference = key.release();  // null again once key management has loaded it
  int object_type = OSSL_OBJECT_PKEY;
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_int(OSSL_OBJECT_PARAM_TYPE, &object_type),
      OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, const_cast<char*>(type.name), 0),
      OSSL_PARAM_construct_octet_string(OSSL_OBJECT_PARAM_REFERENCE, static_cast<void*>(&reference), sizeof reference),
      OSSL_PARAM_END,
  };
  const int result = callback(params, argument);
  destroy<Key>(reference);
  return result;
}

template <const KeyType& Type, Container Kind>
int decode(void* provider, OSSL_CORE_BIO* in, int selection, OSSL_CALLBACK* callback, void* argument,
           OSSL_PASSPHRASE_CALLBACK* /*ask*/, void* /*ask_argument*/) {
  if (does_selection<Kind>(provider, selection) == 0) return 1;
  return decode_as(as<Provider>(provider), Type, Kind, in, callback, argument);
}

// For key management in another provider, which cannot load our object.
int export_object(void* /*provider*/, const void* reference, std::size_t size, OSSL_CALLBACK* callback,
                  void* argument) {
  return size == sizeof(void*) && export_key(as<void*>(reference), OSSL_KEYMGMT_SELECT_ALL, callback, argument) != 0;
}

// Decoders have no state, so the provider serves as their context.
void* new_context(void* provider) { return provider; }
void free_context(void* /*provider*/) {}

template <const KeyType& Type, Container Kind>
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_decoder_newctx_fn>(OSSL_FUNC_DECODER_NEWCTX, new_context),
    entry<OSSL_FUNC_decoder_freectx_fn>(OSSL_FUNC_DECODER_FREECTX, free_context),
    entry<OSSL_FUNC_decoder_does_selection_fn>(OSSL_FUNC_DECODER_DOES_SELECTION, does_selection<Kind>),
    entry<OSSL_FUNC_decoder_decode_fn>(OSSL_FUNC_DECODER_DECODE, decode<Type, Kind>),
    entry<OSSL_FUNC_decoder_export_object_fn>(OSSL_FUNC_DECODER_EXPORT_OBJECT, export_object),
    end_of_dispatch,
};

}  // namespace

Algorithms decoders() {
  static constexpr auto list = for_every_key_type([]<const KeyType & Type>() {
    return std::array{
        OSSL_ALGORITHM{Type.names, "provider=meshcrypt,input=der,structure=PrivateKeyInfo",
                       functions<Type, Container::private_key_info>, nullptr},
        OSSL_ALGORITHM{Type.names, "provider=meshcrypt,input=der,structure=SubjectPublicKeyInfo",
                       functions<Type, Container::subject_public_key_info>, nullptr},
    };
  });
  return list;
}

}  // namespace meshcrypt::rawkey
