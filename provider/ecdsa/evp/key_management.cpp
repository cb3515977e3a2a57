// Key management: what OpenSSL asks about a key. See key.hpp for who answers.
#include <openssl/core_names.h>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key_params.hpp"
#include "provider/glue/decoding.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {
namespace {

bool same_point(const AffinePoint& a, const AffinePoint& b) { return a.x.limb == b.x.limb && a.y.limb == b.y.limb; }

void* new_key(void* context) { return create<Key>(as<Provider>(context), as<Provider>(context)); }

void* duplicate(const void* source, int selection) {
  const Key& key = as<Key>(source);
  Owned<Key> copy{create<Key>(key.provider(), key.provider())};
  return copy && copy->copy_from(key, selection) ? copy.release() : nullptr;
}

int has(const void* data, int selection) {
  if (data == nullptr) return 0;
  const Key& key = as<Key>(data);
  if (key.twin() != nullptr) return key.next().key.has(key.twin(), selection);
  return (!selects_domain(selection) || key.curve() != nullptr) &&
         (!selects_public_key(selection) || key.public_part()) &&
         (!selects_private_key(selection) || key.private_part());
}

int match(const void* first, const void* second, int selection) {
  const Key& a = as<Key>(first);
  const Key& b = as<Key>(second);
  if (a.twin() != nullptr && b.twin() != nullptr) return a.next().key.match(a.twin(), b.twin(), selection);
  if (a.curve() == nullptr || a.curve() != b.curve()) return 0;
  if (selects_public_key(selection) && a.public_part() && b.public_part()) {
    return same_point(a.public_part()->point(), b.public_part()->point());
  }
  if (selects_private_key(selection) && a.private_part() && b.private_part()) {
    return equal<Scalar::bits / limb_bits>(*a.private_part(), *b.private_part()).declassify();  // it is the answer
  }
  return !selects_either_key(selection);
}

// The quick check is the full one: the subgroup test was done on import.
int validate(const void* data, int selection, int type) {
  const Key& key = as<Key>(data);
  if (!key.require_domain()) return 0;
  if (key.twin() != nullptr) return key.next().key.validate(key.twin(), selection, type);

  const bool check_public = selects_public_key(selection);
  const bool check_private = selects_private_key(selection);
  if (check_public && key.validated_public() == nullptr) return 0;
  if (check_private && key.validated_private() == nullptr) return 0;
  return !check_public || !check_private ||
         same_point(key.curve()->public_point(*key.private_part()), key.public_part()->point()) ||
         key.provider().fail(Reason::bad_scalar, "the public point does not belong to the private scalar");
}

int import_key(void* key, int selection, const OSSL_PARAM params[]) {
  return as<Key>(key).import_from(selection, params);
}

// OpenSSL asks for these with no provider context, so they cannot be the next provider's.
const OSSL_PARAM* transferable_params(int selection) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_ENCODING, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_FIELD_TYPE, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_P, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_A, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_B, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_GENERATOR, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_ORDER, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_COFACTOR, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_SEED, nullptr, 0),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, nullptr),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, nullptr),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, nullptr),
      OSSL_PARAM_END,
  };
  if (selects_private_key(selection)) return list;
  if (selects_public_key(selection)) return list + 1;
  return selects_domain(selection) || selects_settings(selection) ? list + 2 : nullptr;
}

int get_params(void* data, OSSL_PARAM params[]) {
  const Key& key = as<Key>(data);
  if (key.twin() != nullptr) return key.next().key.get_params(key.twin(), params);
  return key.require_domain() && answer_params(key, params);
}

int set_params(void* key, const OSSL_PARAM params[]) { return key != nullptr && as<Key>(key).set_params(params); }

const OSSL_PARAM* gettable_params(void* context) {
  const NextProvider* next = family<EcFamily>(as<Provider>(context)).next();
  return next == nullptr ? nullptr : next->key.gettable_params(next->context);
}

const OSSL_PARAM* settable_params(void* context) {
  const NextProvider* next = family<EcFamily>(as<Provider>(context)).next();
  return next == nullptr ? nullptr : next->key.settable_params(next->context);
}

const char* operation_name(int operation) {
  if (operation == OSSL_OP_KEYEXCH) return "ECDH";
  return operation == OSSL_OP_SIGNATURE ? "ECDSA" : nullptr;
}

}  // namespace

void free_key(void* key) { release(static_cast<Key*>(key)); }

int export_key(void* data, int selection, OSSL_CALLBACK* callback, void* argument) {
  const Key& key = as<Key>(data);
  if (key.twin() != nullptr) return key.next().key.export_to(key.twin(), selection, callback, argument);
  return key.require_domain() && export_params(key, selection, callback, argument);
}

const DispatchTable<KeyFunctions> key_table{{
    .create = new_key,
    .free = free_key,
    .load = load_key,
    .dup = duplicate,
    .has = has,
    .match = match,
    .validate = validate,
    .import_from = import_key,
    .import_types = transferable_params,
    .export_to = export_key,
    .export_types = transferable_params,
    .get_params = get_params,
    .gettable_params = gettable_params,
    .set_params = set_params,
    .settable_params = settable_params,
    .query_operation_name = operation_name,
    .gen_init = generation::init,
    .gen_set_template = generation::set_template,
    .gen_set_params = generation::set_params,
    .gen_settable_params = generation::settable_params,
    .gen = generation::run,
    .gen_cleanup = generation::cleanup,
}};

}  // namespace meshcrypt::ecdsa
