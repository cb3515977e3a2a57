// The dispatch tables of the EC algorithms.
#pragma once

#include "provider/glue/family.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt::ecdsa {

extern const DispatchTable<KeyFunctions> key_table;
extern const DispatchTable<SignatureFunctions> signature_table;
extern const DispatchTable<ExchangeFunctions> exchange_table;

void offer_encoders(AlgorithmLists& lists);
void offer_decoders(AlgorithmLists& lists);

// The part of key management that decoders use too.
OSSL_FUNC_keymgmt_free_fn free_key;
OSSL_FUNC_keymgmt_export_fn export_key;

// The part of key management that generates keys.
namespace generation {
OSSL_FUNC_keymgmt_gen_init_fn init;
OSSL_FUNC_keymgmt_gen_set_template_fn set_template;
OSSL_FUNC_keymgmt_gen_set_params_fn set_params;
OSSL_FUNC_keymgmt_gen_settable_params_fn settable_params;
OSSL_FUNC_keymgmt_gen_fn run;
OSSL_FUNC_keymgmt_gen_cleanup_fn cleanup;
}  // namespace generation

}  // namespace meshcrypt::ecdsa
