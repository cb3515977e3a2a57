#include "provider/rawkey/catalogue.hpp"

#include "provider/glue/decoding.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/key.hpp"

namespace meshcrypt::rawkey {
namespace {

// The least that OpenSSL accepts.
const DispatchTable<KeyFunctions> carrier_table{{.free = destroy<Key>, .load = load_key, .has = has_parts}};

}  // namespace

Catalogue::Catalogue(Provider& provider) : Family(provider, this) { add_name(carrier_names_, "meshcrypt keys"); }

bool Catalogue::offer(AlgorithmLists& lists) {
  lists.add(OSSL_OP_KEYMGMT, {carrier_names_.data(), our_property, carrier_table.get(),
                              "No key type: it leads OpenSSL to meshcrypt's decoders."});
  offer_decoders(lists, carrier_names_.data());
  return true;
}

bool Catalogue::enter(const KeyType& type, const char* long_name) {
  if (count_ == max_types) return provider().fail(Reason::limit_exceeded, "more than %zu key types", max_types);
  types_[count_++] = &type;
  add_name(carrier_names_, long_name);
  return true;
}

const KeyType* Catalogue::find(Bytes oid) const {
  for (const KeyType* type : std::span{types_}.first(count_)) {
    if (std::ranges::equal(oid, type->key_identifier.contents())) return type;
  }
  return nullptr;
}

}  // namespace meshcrypt::rawkey
