// Key management for the raw key types. They have no parameters.
#include <openssl/core_names.h>

#include <algorithm>

#include "provider/glue/decoding.hpp"
#include "provider/glue/dispatch.hpp"
#include "provider/glue/memory.hpp"
#include "provider/glue/params.hpp"
#include "provider/rawkey/key.hpp"
#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

template <const KeyType& Type>
void* new_key(void* provider) {
  static_assert(Type.public_key_size <= Key::max_public_key_size && Type.private_key_size <= Key::max_private_key_size);
  return create<Key>(as<Provider>(provider), as<Provider>(provider), Type);
}

struct Generation {
  const Provider& provider;
  const KeyType& type;
  int selection;
};

template <const KeyType& Type>
void* start_generation(void* context, int selection, const OSSL_PARAM /*params*/[]) {
  const Provider& provider = as<Provider>(context);
  return create<Generation>(provider, Generation{provider, Type, selection});
}

void* generate(void* context, OSSL_CALLBACK* /*progress*/, void* /*argument*/) {
  const auto& [provider, type, selection] = as<Generation>(context);
  Owned<Key> key{create<Key>(provider, provider, type)};
  return key && (!selects_either_key(selection) || key->generate()) ? key.release() : nullptr;
}

void* duplicate(const void* original, int selection) {
  Key* copy = create<Key>(as<Key>(original).provider(), as<Key>(original));
  if (copy != nullptr) copy->keep(selection);
  return copy;
}

int has(const void* key, int selection) { return key != nullptr && as<Key>(key).has(selection); }

// Every check was made when the key came in.
int validate(const void* key, int selection, int /*thoroughness*/) { return as<Key>(key).require(selection); }

int match(const void* first, const void* second, int selection) {
  const Key& a = as<Key>(first);
  const Key& b = as<Key>(second);
  if (&a.type() != &b.type()) return 0;
  return !selects_either_key(selection) ||
         (!a.public_key().empty() && std::ranges::equal(a.public_key(), b.public_key()));
}

int import_key(void* object, int selection, const OSSL_PARAM params[]) {
  Key& key = as<Key>(object);
  if (!selects_either_key(selection)) return 1;
  const ParamReader in{key.provider(), params};
  std::optional<Bytes> private_key;
  std::optional<Bytes> public_key;
  return (!selects_private_key(selection) || in.read(OSSL_PKEY_PARAM_PRIV_KEY, private_key)) &&
         in.read(OSSL_PKEY_PARAM_PUB_KEY, public_key) && key.import(private_key, public_key);
}

const OSSL_PARAM* key_parts(int selection) {
  static const OSSL_PARAM parts[] = {
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0),
      OSSL_PARAM_END,
  };
  return selects_either_key(selection) ? parts : &parts[2];
}

int get_params(void* object, OSSL_PARAM params[]) {
  const Key& key = as<Key>(object);
  const KeyType& type = key.type();
  const ParamWriter out{key.provider(), params};
  const auto write_part = [&](const char* name, Bytes part) { return part.empty() || out.write(name, part); };
  // An empty mandatory digest tells OpenSSL that there is none.
  return out.write(OSSL_PKEY_PARAM_BITS, type.bits) && out.write(OSSL_PKEY_PARAM_SECURITY_BITS, type.security_bits) &&
         out.write(OSSL_PKEY_PARAM_MAX_SIZE, type.max_signature_size) &&
         (type.digest != nullptr ? out.write(OSSL_PKEY_PARAM_DEFAULT_DIGEST, type.digest)
                                 : out.write(OSSL_PKEY_PARAM_MANDATORY_DIGEST, "")) &&
         write_part(OSSL_PKEY_PARAM_PUB_KEY, key.public_key()) &&
         write_part(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, key.public_key()) &&
         write_part(OSSL_PKEY_PARAM_PRIV_KEY, key.private_key());
}

const OSSL_PARAM* gettable_params(void* /*provider*/) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, nullptr),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, nullptr),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_DEFAULT_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_MANDATORY_DIGEST, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0),
      OSSL_PARAM_END,
  };
  return list;
}

template <const KeyType& Type>
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_keymgmt_new_fn>(OSSL_FUNC_KEYMGMT_NEW, new_key<Type>),
    entry<OSSL_FUNC_keymgmt_free_fn>(OSSL_FUNC_KEYMGMT_FREE, destroy<Key>),
    entry<OSSL_FUNC_keymgmt_gen_init_fn>(OSSL_FUNC_KEYMGMT_GEN_INIT, start_generation<Type>),
    entry<OSSL_FUNC_keymgmt_gen_fn>(OSSL_FUNC_KEYMGMT_GEN, generate),
    entry<OSSL_FUNC_keymgmt_gen_cleanup_fn>(OSSL_FUNC_KEYMGMT_GEN_CLEANUP, destroy<Generation>),
    entry<OSSL_FUNC_keymgmt_load_fn>(OSSL_FUNC_KEYMGMT_LOAD, load_key),
    entry<OSSL_FUNC_keymgmt_dup_fn>(OSSL_FUNC_KEYMGMT_DUP, duplicate),
    entry<OSSL_FUNC_keymgmt_has_fn>(OSSL_FUNC_KEYMGMT_HAS, has),
    entry<OSSL_FUNC_keymgmt_validate_fn>(OSSL_FUNC_KEYMGMT_VALIDATE, validate),
    entry<OSSL_FUNC_keymgmt_match_fn>(OSSL_FUNC_KEYMGMT_MATCH, match),
    entry<OSSL_FUNC_keymgmt_import_fn>(OSSL_FUNC_KEYMGMT_IMPORT, import_key),
    entry<OSSL_FUNC_keymgmt_import_types_fn>(OSSL_FUNC_KEYMGMT_IMPORT_TYPES, key_parts),
    entry<OSSL_FUNC_keymgmt_export_fn>(OSSL_FUNC_KEYMGMT_EXPORT, export_key),
    entry<OSSL_FUNC_keymgmt_export_types_fn>(OSSL_FUNC_KEYMGMT_EXPORT_TYPES, key_parts),
    entry<OSSL_FUNC_keymgmt_get_params_fn>(OSSL_FUNC_KEYMGMT_GET_PARAMS, get_params),
    entry<OSSL_FUNC_keymgmt_gettable_params_fn>(OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS, gettable_params),
    end_of_dispatch,
};

// The least that OpenSSL accepts.
const OSSL_DISPATCH carrier_functions[] = {
    entry<OSSL_FUNC_keymgmt_load_fn>(OSSL_FUNC_KEYMGMT_LOAD, load_key),
    entry<OSSL_FUNC_keymgmt_free_fn>(OSSL_FUNC_KEYMGMT_FREE, destroy<Key>),
    entry<OSSL_FUNC_keymgmt_has_fn>(OSSL_FUNC_KEYMGMT_HAS, has),
    end_of_dispatch,
};

}  // namespace

OSSL_ALGORITHM carrier(const char* names) {
  return {names, our_property, carrier_functions, "No key type: it leads OpenSSL to meshcrypt's decoders."};
}

Algorithms key_managers() {
  static constexpr auto list = for_every_key_type([]<const KeyType & Type>() {
    return std::array{OSSL_ALGORITHM{Type.name, our_property, functions<Type>, Type.strength}};
  });
  return list;
}

}  // namespace meshcrypt::rawkey
