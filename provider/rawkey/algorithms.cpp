#include "provider/algorithms.hpp"

#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

constexpr auto signatures = for_every_key_type([]<const KeyType & Type>() {
  return std::array{OSSL_ALGORITHM{Type.name, our_property, Type.signature_functions.data(), Type.strength}};
});

}  // namespace

Algorithms algorithms(const Provider& /*provider*/, int operation) {
  switch (operation) {
    case OSSL_OP_KEYMGMT:
      return key_managers();
    case OSSL_OP_SIGNATURE:
      return signatures;
    case OSSL_OP_ENCODER:
      return encoders();
    case OSSL_OP_DECODER:
      return decoders();
    default:
      return {};
  }
}

// The core accepts an OID or a signature algorithm that it knows already.
bool register_objects(const Provider& provider) {
  const auto create = [&](const Identifier& identifier, const char* name) {
    return OSSL_FUNC_core_obj_create(provider.core(OSSL_FUNC_CORE_OBJ_CREATE))(provider.handle(), identifier.dotted(),
                                                                               name, name) == 1;
  };
  const auto add_signature = OSSL_FUNC_core_obj_add_sigid(provider.core(OSSL_FUNC_CORE_OBJ_ADD_SIGID));
  for (const KeyType* type : key_types) {
    const bool has_digest = type->digest != nullptr;
    if (!create(type->key_identifier, type->name) ||
        (has_digest && !create(type->signature_identifier, type->signature_name)) ||
        add_signature(provider.handle(), type->signature_identifier.dotted(), has_digest ? type->digest : "",
                      type->key_identifier.dotted()) != 1) {
      return provider.fail(Reason::libcrypto_failure, "cannot register the OIDs of %s; is that name taken?",
                           type->name);
    }
  }
  return true;
}

}  // namespace meshcrypt::rawkey
