// Key management: what OpenSSL asks about a key. See key.hpp for who answers.
#include <openssl/core_names.h>

#include <algorithm>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/der_signature.hpp"
#include "provider/glue/dispatch.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {
namespace {

bool selects(int selection, int parts) { return (selection & parts) != 0; }

bool same_point(const AffinePoint& a, const AffinePoint& b) { return a.x.limb == b.x.limb && a.y.limb == b.y.limb; }

// The steps of NIST SP 800-57, as the default provider gives them.
int security_bits(std::size_t order_bits) {
  const int half = static_cast<int>(order_bits / 2);
  for (const int step : {256, 192, 128, 112, 80}) {
    if (half >= step) return step;
  }
  return half;
}

void* new_key(void* context) { return create<Key>(as<Provider>(context), as<Provider>(context)); }

void free_key(void* key) { release(static_cast<Key*>(key)); }

void* duplicate(const void* source, int selection) {
  const Key& key = as<Key>(source);
  Owned<Key> copy{create<Key>(key.provider(), key.provider())};
  return copy && copy->copy_from(key, selection) ? copy.release() : nullptr;
}

int has(const void* data, int selection) {
  if (data == nullptr) return 0;
  const Key& key = as<Key>(data);
  if (key.curve() == nullptr) return key.twin() != nullptr && key.next().key.has(key.twin(), selection) == 1;
  return (!selects(selection, OSSL_KEYMGMT_SELECT_PUBLIC_KEY) || key.public_part()) &&
         (!selects(selection, OSSL_KEYMGMT_SELECT_PRIVATE_KEY) || key.private_part());
}

int match(const void* first, const void* second, int selection) {
  const Key& a = as<Key>(first);
  const Key& b = as<Key>(second);
  if (a.curve() == nullptr || a.curve() != b.curve()) {
    return a.twin() != nullptr && b.twin() != nullptr && a.next().key.match(a.twin(), b.twin(), selection) == 1;
  }
  if (selects(selection, OSSL_KEYMGMT_SELECT_PUBLIC_KEY) && a.public_part() && b.public_part()) {
    return same_point(a.public_part()->point(), b.public_part()->point());
  }
  if (selects(selection, OSSL_KEYMGMT_SELECT_PRIVATE_KEY) && a.private_part() && b.private_part()) {
    return equal<Scalar::bits / limb_bits>(*a.private_part(), *b.private_part()).declassify();  // it is the answer
  }
  return !selects(selection, OSSL_KEYMGMT_SELECT_KEYPAIR);
}

// The quick check is the full one: the subgroup test was done on import.
int validate(const void* data, int selection, int type) {
  const Key& key = as<Key>(data);
  const int for_twin = key.curve() == nullptr ? selection
                       : key.is_plain()       ? 0
                                              : selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS;
  if (for_twin != 0 && (key.twin() == nullptr || key.next().key.validate(key.twin(), for_twin, type) != 1)) return 0;
  if (key.curve() == nullptr) return 1;

  const bool check_public = selects(selection, OSSL_KEYMGMT_SELECT_PUBLIC_KEY);
  const bool check_private = selects(selection, OSSL_KEYMGMT_SELECT_PRIVATE_KEY);
  if (check_public && key.validated_public() == nullptr) return 0;
  if (check_private && key.validated_private() == nullptr) return 0;
  return !check_public || !check_private ||
         same_point(key.curve()->public_point(*key.private_part()), key.public_part()->point()) ||
         key.provider().fail(Reason::key_mismatch, "the public point does not belong to the private scalar");
}

int import_key(void* key, int selection, const OSSL_PARAM params[]) {
  return as<Key>(key).import_from(selection, params);
}

int export_key(void* data, int selection, OSSL_CALLBACK* callback, void* argument) {
  const Key& key = as<Key>(data);
  return key.twin() != nullptr && key.next().key.export_to(key.twin(), selection, callback, argument) == 1;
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
  if (selects(selection, OSSL_KEYMGMT_SELECT_PRIVATE_KEY)) return list;
  if (selects(selection, OSSL_KEYMGMT_SELECT_PUBLIC_KEY)) return list + 1;
  return selects(selection, OSSL_KEYMGMT_SELECT_ALL_PARAMETERS) ? list + 2 : nullptr;
}

// What libcrypto asks of every new key, and libssl in every handshake.
bool is_common_question(const Key& key, std::string_view name) {
  constexpr std::array<std::string_view, 6> always{OSSL_PKEY_PARAM_BITS,           OSSL_PKEY_PARAM_SECURITY_BITS,
                                                   OSSL_PKEY_PARAM_MAX_SIZE,       OSSL_PKEY_PARAM_GROUP_NAME,
                                                   OSSL_PKEY_PARAM_DEFAULT_DIGEST, OSSL_PKEY_PARAM_MANDATORY_DIGEST};
  return std::ranges::find(always, name) != always.end() ||
         (name == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY && key.is_plain() && key.public_part());
}

int get_params(void* data, OSSL_PARAM params[]) {
  const Key& key = as<Key>(data);
  const Curve* curve = key.curve();
  bool common = curve != nullptr;
  for (const OSSL_PARAM* param = params; common && param != nullptr && param->key != nullptr; ++param) {
    common = is_common_question(key, param->key);
  }
  if (!common) return key.twin() != nullptr && key.next().key.get_params(key.twin(), params) == 1;

  const ParamWriter out{key.provider(), params};
  const std::size_t bits = curve->scalars().bits();
  Curve::PointBuffer point;
  return out.write(OSSL_PKEY_PARAM_BITS, bits) && out.write(OSSL_PKEY_PARAM_SECURITY_BITS, security_bits(bits)) &&
         out.write(OSSL_PKEY_PARAM_MAX_SIZE, max_der_signature_size(bits)) &&
         out.write(OSSL_PKEY_PARAM_GROUP_NAME, curve->parameters().name) &&
         out.write(OSSL_PKEY_PARAM_DEFAULT_DIGEST, "SHA256") &&
         (OSSL_PARAM_locate(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) == nullptr ||
          out.write(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, curve->encode_point(key.public_part()->point(), point)));
}

int set_params(void* key, const OSSL_PARAM params[]) { return key != nullptr && as<Key>(key).set_params(params); }

const OSSL_PARAM* gettable_params(void* context) {
  const NextProvider* next = as<Provider>(context).ec_state->next();
  return next == nullptr ? nullptr : next->key.gettable_params(next->context);
}

const OSSL_PARAM* settable_params(void* context) {
  const NextProvider* next = as<Provider>(context).ec_state->next();
  return next == nullptr ? nullptr : next->key.settable_params(next->context);
}

const char* operation_name(int operation) {
  if (operation == OSSL_OP_KEYEXCH) return "ECDH";
  return operation == OSSL_OP_SIGNATURE ? "ECDSA" : nullptr;
}

}  // namespace

const OSSL_DISPATCH key_management_functions[] = {
    entry<OSSL_FUNC_keymgmt_new_fn>(OSSL_FUNC_KEYMGMT_NEW, new_key),
    entry<OSSL_FUNC_keymgmt_free_fn>(OSSL_FUNC_KEYMGMT_FREE, free_key),
    entry<OSSL_FUNC_keymgmt_dup_fn>(OSSL_FUNC_KEYMGMT_DUP, duplicate),
    entry<OSSL_FUNC_keymgmt_has_fn>(OSSL_FUNC_KEYMGMT_HAS, has),
    entry<OSSL_FUNC_keymgmt_match_fn>(OSSL_FUNC_KEYMGMT_MATCH, match),
    entry<OSSL_FUNC_keymgmt_validate_fn>(OSSL_FUNC_KEYMGMT_VALIDATE, validate),
    entry<OSSL_FUNC_keymgmt_import_fn>(OSSL_FUNC_KEYMGMT_IMPORT, import_key),
    entry<OSSL_FUNC_keymgmt_import_types_fn>(OSSL_FUNC_KEYMGMT_IMPORT_TYPES, transferable_params),
    entry<OSSL_FUNC_keymgmt_export_fn>(OSSL_FUNC_KEYMGMT_EXPORT, export_key),
    entry<OSSL_FUNC_keymgmt_export_types_fn>(OSSL_FUNC_KEYMGMT_EXPORT_TYPES, transferable_params),
    entry<OSSL_FUNC_keymgmt_get_params_fn>(OSSL_FUNC_KEYMGMT_GET_PARAMS, get_params),
    entry<OSSL_FUNC_keymgmt_gettable_params_fn>(OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS, gettable_params),
    entry<OSSL_FUNC_keymgmt_set_params_fn>(OSSL_FUNC_KEYMGMT_SET_PARAMS, set_params),
    entry<OSSL_FUNC_keymgmt_settable_params_fn>(OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS, settable_params),
    entry<OSSL_FUNC_keymgmt_query_operation_name_fn>(OSSL_FUNC_KEYMGMT_QUERY_OPERATION_NAME, operation_name),
    entry<OSSL_FUNC_keymgmt_gen_init_fn>(OSSL_FUNC_KEYMGMT_GEN_INIT, generation::init),
    entry<OSSL_FUNC_keymgmt_gen_set_template_fn>(OSSL_FUNC_KEYMGMT_GEN_SET_TEMPLATE, generation::set_template),
    entry<OSSL_FUNC_keymgmt_gen_set_params_fn>(OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS, generation::set_params),
    entry<OSSL_FUNC_keymgmt_gen_settable_params_fn>(OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS, generation::settable_params),
    entry<OSSL_FUNC_keymgmt_gen_fn>(OSSL_FUNC_KEYMGMT_GEN, generation::run),
    entry<OSSL_FUNC_keymgmt_gen_cleanup_fn>(OSSL_FUNC_KEYMGMT_GEN_CLEANUP, generation::cleanup),
    end_of_dispatch,
};

}  // namespace meshcrypt::ecdsa
