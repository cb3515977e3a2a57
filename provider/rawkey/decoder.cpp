// Two decoders serve all the raw key types, and tell them apart by OID.
#include "provider/glue/decoding.hpp"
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

int decode(const DecodeRequest& request) {
  const KeyType* type = type_of(algorithm_of(request.container, request.input.bytes()));
  if (type == nullptr) return 1;
  Owned<Key> key = read_key(request.provider, *type, request.container, request.input);
  return key ? deliver_key(type->name, key.release(), destroy<Key>, request.callback, request.argument) : 0;
}

}  // namespace

std::array<OSSL_ALGORITHM, 2> decoders(const char* names) {
  return DecoderPair<decode, export_key, OSSL_KEYMGMT_SELECT_PRIVATE_KEY>::named(names);
}

}  // namespace meshcrypt::rawkey
