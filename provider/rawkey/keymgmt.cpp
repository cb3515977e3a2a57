// Key management for the raw key types, which have no domain parameters.
#include <meshcrypt.h>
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
  Recipe recipe{};
};

// The type has listed the parameters that it takes, and the others are ignored.
int set_recipe(void* context, const OSSL_PARAM params[]) {
  auto& generation = as<Generation>(context);
  const KeyType& type = generation.type;
  const auto read = [&](const char* name, auto& field) {
    std::optional<Bytes> given;
    if (OSSL_PARAM_locate_const(type.recipe_params, name) == nullptr) return true;
    if (!ParamReader{type.provider(), params}.read(name, given)) return false;
    if (given && given->size() > Recipe::max_size) {
      return type.provider().fail(Reason::limit_exceeded, "'%s' has more than %zu bytes", name, Recipe::max_size);
    }
    if (given) field.emplace().assign(*given);
    return true;
  };
  return read(MESHCRYPT_PKEY_PARAM_SEED, generation.recipe.seed) &&
         read(MESHCRYPT_PKEY_PARAM_IDENTITY, generation.recipe.identity);
}

int set_parent(void* context, void* key) {
  if (key != nullptr) as<Generation>(context).recipe.parent.assign(as<Key>(key).private_key());
  return 1;
}

void* generate_key(void* context, OSSL_CALLBACK* /*progress*/, void* /*argument*/) {
  const auto& [type, selection, recipe] = as<Generation>(context);
  Owned<Key> key{create<Key>(type.provider(), type)};
  return key && (!selects_either_key(selection) || key->generate(recipe)) ? key.release() : nullptr;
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
         out.write(OSSL_PKEY_PARAM_MAX_SIZE, type.max_output_size) &&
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

void* KeyType::start_generation(int selection, const OSSL_PARAM* params) const {
  Owned<Generation> generation{create<Generation>(provider(), Generation{*this, selection})};
  return generation && set_recipe(generation.get(), params) != 0 ? generation.release() : nullptr;
}

bool KeyType::allows_size(Part part, std::size_t size) const {
  const bool is_private = part == Part::private_key;
  const std::size_t wanted = is_private ? private_key_size : public_key_size;
  return size == wanted || provider().fail(Reason::bad_key_length, "a %s key of %s has %zu bytes, not %zu",
                                           is_private ? "private" : "public", name, wanted, size);
}

KeyFunctions KeyType::key_functions(OSSL_FUNC_keymgmt_new_fn* create, OSSL_FUNC_keymgmt_gen_init_fn* gen_init,
                                    OSSL_FUNC_keymgmt_gen_settable_params_fn* settable) const {
  const bool has_recipe = recipe_params != nullptr;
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
      .gen_set_template = has_recipe ? set_parent : nullptr,
      .gen_set_params = has_recipe ? set_recipe : nullptr,
      .gen_settable_params = has_recipe ? settable : nullptr,
      .gen = generate_key,
      .gen_cleanup = destroy<Generation>,
  };
}

}  // namespace meshcrypt::rawkey
