/* A provider that, like tpm2-openssl, offers EC keys with only some functions. It also offers the key type MOCK three
 * times, so that the one that a program gets shows which default properties are in force. */
#include <openssl/core_dispatch.h>
#include <stdlib.h>

static void* new_key(void* context) {
  (void)context;
  return malloc(1);
}

static int has(const void* key, int selection) { return key != NULL && selection == 0; }

static const OSSL_DISPATCH key_functions[] = {{OSSL_FUNC_KEYMGMT_NEW, (void (*)(void))new_key},
                                              {OSSL_FUNC_KEYMGMT_FREE, (void (*)(void))free},
                                              {OSSL_FUNC_KEYMGMT_HAS, (void (*)(void))has},
                                              {0, NULL}};

static const OSSL_ALGORITHM* query(void* context, int operation, int* no_cache) {
  static const OSSL_ALGORITHM key_types[] = {{"EC:id-ecPublicKey", "provider=tpm2", key_functions, NULL},
                                             {"MOCK", "provider=tpm2,mock.colour=plain", key_functions, "plain"},
                                             {"MOCK", "provider=tpm2,mock.colour=red", key_functions, "red"},
                                             {"MOCK", "provider=tpm2,mock.colour=blue", key_functions, "blue"},
                                             {NULL, NULL, NULL, NULL}};
  (void)context;
  *no_cache = 0;
  return operation == OSSL_OP_KEYMGMT ? key_types : NULL;
}

int OSSL_provider_init(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
                       void** provctx) {
  static const OSSL_DISPATCH functions[] = {{OSSL_FUNC_PROVIDER_QUERY_OPERATION, (void (*)(void))query}, {0, NULL}};
  (void)in;
  *out = functions;
  *provctx = (void*)handle;
  return 1;
}
