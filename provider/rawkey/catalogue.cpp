#include "provider/rawkey/catalogue.hpp"

#include "provider/glue/decoding.hpp"
#include "provider/glue/encoding.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/key.hpp"

namespace meshcrypt::rawkey {
namespace {

// The least that OpenSSL accepts.
const DispatchTable<KeyFunctions> carrier_table{{.free = destroy<Key>, .load = load_key, .has = has_parts}};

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

// Two decoders serve all the raw key types, and tell them apart by OID.
int decode(const DecodeRequest& request) {
  const Bytes oid = algorithm_of(request.container, request.input.bytes());
  for (const KeyType* type : family<KeyTypeList>(request.provider).types()) {
    if (!std::ranges::equal(oid, type->key_identifier.contents())) continue;
    Owned<Key> key = read_key(request.provider, *type, request.container, request.input);
    return key ? deliver_key(type->name, key.release(), destroy<Key>, request.callback, request.argument) : 0;
  }
  return 1;
}

bool print_key(const Key& key, int selection, Draft& draft) {
  if (!key.require(selection)) return false;
  const KeyType& type = key.type();
  const bool is_private = selects_private_key(selection);
  draft.print("%s %s-Key:\nSecurity: %d bits. %s\n", type.name, is_private ? "Private" : "Public", type.security_bits,
              type.strength);
  if (is_private) draft.print_hex("priv:", key.private_key());
  draft.print_hex("pub:", key.public_key());
  return true;
}

bool write_container(const EncodeRequest& request, const Key& key, Draft& draft) {
  const Container container = request.form.container();
  const bool is_private = container == Container::private_key_info;
  if (!key.require(is_private ? OSSL_KEYMGMT_SELECT_PRIVATE_KEY : OSSL_KEYMGMT_SELECT_PUBLIC_KEY)) return false;
  der::Writer der;
  der.prepend(is_private ? key.private_key() : key.public_key());
  wrap(container, key.type().key_identifier.contents(), {}, der);
  draft.add_container(request, der.written());
  return true;
}

constexpr KeyForm text_forms[]{
    {.properties = "provider=meshcrypt,output=text", .structure = Structure::text, .takes_cipher = false}};

struct RawCodec {
  static bool is_available(const Provider& /*provider*/, const KeyForm& /*form*/) { return true; }

  static bool encode(const EncodeRequest& request) {
    const Key& key = as<Key>(request.key);
    const bool is_text = request.form.structure == Structure::text;
    if (is_text && !selects_either_key(request.selection)) return true;  // there are no parameters
    Draft draft{key.provider()};
    return (is_text ? print_key(key, request.selection, draft) : write_container(request, key, draft)) &&
           draft.send(request.out);
  }
};

}  // namespace

// The same functions serve every type, since a key or its OID tells which it is.
bool Catalogue::offer(AlgorithmLists& lists) {
  using Decoders = DecoderPair<decode, export_key, OSSL_KEYMGMT_SELECT_PRIVATE_KEY>;
  add_name(carrier_names_, "meshcrypt keys");
  for (const KeyType* type : types()) {
    add_name(carrier_names_, type->long_name());
    if (type->needs_own_decoders()) Decoders::offer(lists, type->names());
    Encoders<RawCodec, container_forms>::offer(lists, type->name);
    Encoders<RawCodec, text_forms>::offer(lists, type->name);
  }
  lists.add(OSSL_OP_KEYMGMT, {carrier_names_.data(), our_property, carrier_table.get(),
                              "No key type: it leads OpenSSL to meshcrypt's decoders."});
  Decoders::offer(lists, carrier_names_.data());
  return true;
}

}  // namespace meshcrypt::rawkey
