// The dispatch tables of the EC algorithms.
#pragma once

#include <openssl/core_dispatch.h>

#include "provider/algorithms.hpp"

namespace meshcrypt::ecdsa {

extern const OSSL_DISPATCH key_management_functions[];
extern const OSSL_DISPATCH signature_functions[];
extern const OSSL_DISPATCH exchange_functions[];

Algorithms encoders();
Algorithms decoders();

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
