// Key management for the raw key types, which have no parameters.
#include <openssl/core_names.h>

#include <algorithm>

#include "provider/glue/decoding.hpp"
#include "provider/glue/memory.hpp"
#include "provider/glue/params.hpp"
#include "provider/rawkey/key.hpp"

namespace meshcrypt::rawkey {
namespace {

struct Generation {
  const KeyType& type;
  int selection;
};

void* generate_key(void* context, OSSL_CALLBACK* /*progress*/, void* /*argument*/) {
  const auto& [type, selection] = as<Generation>(context);
  Owned<Key> key{create<Key>(type.provider(), type)};
  return key && (!selects_either_key(selection) || key->generate()) ? key.release() : nullptr;
}

void* duplicate(const void* original, int selection) {
  Key* copy = create<Key>(as<Key>(original).provider(), as<Key>(original));
  if (copy != nullptr) copy->keep(selection);
  return copy;
}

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

}  // namespace

void* KeyType::new_key() const { return create<Key>(provider(), *this); }

void* KeyType::start_generation(int selection) const {
  return create<Generation>(provider(), Generation{*this, selection});
}

KeyFunctions KeyType::key_functions(OSSL_FUNC_keymgmt_new_fn* create, OSSL_FUNC_keymgmt_gen_init_fn* gen_init) {
  return {
      .create = create,
      .free = destroy<Key>,
      .load = load_key,
      .dup = duplicate,
      .has = has_parts,
      .match = match,
      .validate = validate,
      .import_from = import_key,
      .import_types = key_parts,
      .export_to = export_key,
      .export_types = key_parts,
      .get_params = get_params,
      .gettable_params = gettable_params,
      .gen_init = gen_init,
      .gen = generate_key,
      .gen_cleanup = destroy<Generation>,
  };
}

}  // namespace meshcrypt::rawkey
