// Two decoders serve all the raw key types, and tell them apart by OID.
#include "provider/glue/decoding.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/catalogue.hpp"
#include "provider/rawkey/key.hpp"

namespace meshcrypt::rawkey {
namespace {

Owned<Key> read_key(const Provider& provider, const KeyType& type, Container container, const KeyInput& input) {
  if (!input.require_whole(type.name)) return nullptr;
  Contents contents;
  const char* fault = unwrap(container, input.bytes(), contents);
  if (fault == nullptr && !contents.parameters.empty()) fault = "its algorithm must have no parameters";
  if (fault != nullptr) {
    provider.fail(Reason::bad_encoding, "this %s key is malformed: %s", type.name, fault);
    return nullptr;
  }
  Owned<Key> key{create<Key>(provider, type)};
  const bool is_private = container == Container::private_key_info;
  const bool read =
      key && (is_private ? key->import(contents.key, std::nullopt) : key->import(std::nullopt, contents.key));
  return read ? std::move(key) : nullptr;
}

int decode(const DecodeRequest& request) {
  const KeyType* type =
      family<Catalogue>(request.provider).find(algorithm_of(request.container, request.input.bytes()));
  if (type == nullptr) return 1;
  Owned<Key> key = read_key(request.provider, *type, request.container, request.input);
  return key ? deliver_key(type->name, key.release(), destroy<Key>, request.callback, request.argument) : 0;
}

}  // namespace

void offer_decoders(AlgorithmLists& lists, const char* names) {
  DecoderPair<decode, export_key, OSSL_KEYMGMT_SELECT_PRIVATE_KEY>::offer(lists, names);
}

}  // namespace meshcrypt::rawkey
