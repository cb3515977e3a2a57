// Encoders to DER, PEM and text.
#include "provider/glue/encoding.hpp"
#include "provider/rawkey/catalogue.hpp"
#include "provider/rawkey/key.hpp"

namespace meshcrypt::rawkey {
namespace {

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

void offer_encoders(AlgorithmLists& lists, const char* names) {
  Encoders<RawCodec, container_forms>::offer(lists, names);
  Encoders<RawCodec, text_forms>::offer(lists, names);
}

}  // namespace meshcrypt::rawkey
