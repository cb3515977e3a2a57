/* Loads the meshcrypt provider into a program. For C99 and C++; it needs only libcrypto.
 *
 *   if (!meshcrypt_load(NULL)) ERR_print_errors_fp(stderr);
 *
 * Names that end in an underscore are not for callers. */
#ifndef MESHCRYPT_H
#define MESHCRYPT_H

#include <openssl/conf.h>
#include <openssl/core_dispatch.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The folder of meshcrypt.so, or NULL for wherever OpenSSL looks. Installing fills it in; the CMake package sets it. */
#ifndef MESHCRYPT_MODULE_DIR
#define MESHCRYPT_MODULE_DIR NULL
#endif

#define MESHCRYPT_PROVIDER_NAME "meshcrypt"
#define MESHCRYPT_QUERY_PREFER "?provider=meshcrypt"
#define MESHCRYPT_QUERY_REQUIRE "provider=meshcrypt"
#define MESHCRYPT_QUERY_EXCLUDE "provider!=meshcrypt"

/* A second module, of ciphers for study. meshcrypt_load() does not load it. */
#define MESHCRYPT_LEGACY_PROVIDER_NAME "meshcrypt-legacy"
#define MESHCRYPT_LEGACY_QUERY_REQUIRE "provider=meshcrypt-legacy"

/* For OSSL_PROVIDER_get_params(): the back end in use, as a UTF-8 pointer. */
#define MESHCRYPT_PROV_PARAM_BACKEND "backend"

/* For ECDSA on meshcrypt's curves: an unsigned integer, one of the two below. OpenSSL has the same name from 3.2. */
#define MESHCRYPT_SIGNATURE_PARAM_NONCE_TYPE "nonce-type"
#define MESHCRYPT_NONCE_HEDGED 0U
#define MESHCRYPT_NONCE_RFC6979 1U

/* For an ECDSA or ECDH context: a string, which chooses another scheme for the same EC keys. The default provider
 * ignores it in an array of parameters, so read it back, or set it with EVP_PKEY_CTX_ctrl_str(), which then fails. */
#define MESHCRYPT_PARAM_SCHEME "scheme"
#define MESHCRYPT_SCHEME_ECDSA "ecdsa"
#define MESHCRYPT_SCHEME_ECSDSA "ecsdsa"
#define MESHCRYPT_SCHEME_ECSDSA_OPT "ecsdsa-opt"
#define MESHCRYPT_SCHEME_ECFSDSA "ecfsdsa"
#define MESHCRYPT_SCHEME_BIP340 "bip340"
#define MESHCRYPT_SCHEME_ECQV "ecqv"
#define MESHCRYPT_SCHEME_ECDH "ecdh"
#define MESHCRYPT_SCHEME_MQV "mqv"
#define MESHCRYPT_SCHEME_MQV_ONE_PASS "mqv-one-pass"

/* For bip340: 32 bytes in place of fresh randomness. */
#define MESHCRYPT_SIGNATURE_PARAM_AUX_RAND "aux-rand"

/* For MQV, all octet strings. Reading the first makes an ephemeral key, unless the second has been set. */
#define MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB "mqv-ephemeral-pub"
#define MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PRIV "mqv-ephemeral-priv"
#define MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL "mqv-peer-ephemeral"

/* For EVP_PKEY_fromdata(), to reconstruct a key from an implicit certificate. The offset, an unsigned integer, is also
 * for issuing one. The digest is a name, and the others are octet strings. */
#define MESHCRYPT_PARAM_ECQV_OFFSET "ecqv-offset"
#define MESHCRYPT_PKEY_PARAM_ECQV_CERT "ecqv-cert"
#define MESHCRYPT_PKEY_PARAM_ECQV_DIGEST "ecqv-digest"
#define MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB "ecqv-ca-pub"
#define MESHCRYPT_PKEY_PARAM_ECQV_REQUEST_PRIV "ecqv-request-priv"
#define MESHCRYPT_PKEY_PARAM_ECQV_R "ecqv-r"

/* The cipher of IEEE 802.15.4: AES-128-CCM that also allows an empty tag, and then authenticates nothing. */
#define MESHCRYPT_CIPHER_CCM_STAR "AES-128-CCM-STAR"

/* Zigbee's digest. A collision costs only 2^64. */
#define MESHCRYPT_DIGEST_AES_MMO "AES-MMO"

/* Key types, for study. NTRUSign is broken. */
#define MESHCRYPT_KEY_XTR170 "xtr170"
#define MESHCRYPT_KEY_XTR512 "xtr512"
#define MESHCRYPT_KEY_NTRUSIGN127 "ntrusign127"
#define MESHCRYPT_KEY_NTRUSIGN439 "ntrusign439"

/* Key types on the pairing of BLS12-381. */
#define MESHCRYPT_KEY_BLS_MINSIG "bls12381-minsig"
#define MESHCRYPT_KEY_BLS_MINPK "bls12381-minpk"
#define MESHCRYPT_KEY_ZSS "zss-bls12381"
#define MESHCRYPT_KEY_SOK "sok-bls12381"

/* For generating one of those, both octet strings. The identity asks a SOK authority's key for a node's. */
#define MESHCRYPT_PKEY_PARAM_SEED "seed"
#define MESHCRYPT_PKEY_PARAM_IDENTITY "identity"

/* MESHCRYPT_PARAM_SCHEME, for a BLS signature. */
#define MESHCRYPT_SCHEME_BLS_BASIC "basic"
#define MESHCRYPT_SCHEME_BLS_AUG "aug"
#define MESHCRYPT_SCHEME_BLS_POP "pop"
#define MESHCRYPT_SCHEME_BLS_PROOF "proof"

/* For verifying a BLS aggregate: each other signer's key, its message's length in 4 bytes, big-endian, and that
 * message. */
#define MESHCRYPT_SIGNATURE_PARAM_COSIGNERS "cosigners"

/* A KDF that adds compressed points, which lie end to end in an octet string. The output's length picks the group. */
#define MESHCRYPT_KDF_BLS_SUM "BLS12381-SUM"
#define MESHCRYPT_KDF_PARAM_POINTS "points"

/* For SOK: an octet string, in place of the peer's key. */
#define MESHCRYPT_EXCHANGE_PARAM_PEER_IDENTITY "peer-identity"

#define MESHCRYPT_PREFERRED 1
#define MESHCRYPT_NOT_PREFERRED 2

/* Loads meshcrypt into a library context, or into the default one if that is NULL, and adds MESHCRYPT_QUERY_PREFER to
 * its default properties. The context keeps its providers (`default`, if it has none yet), its other properties and its
 * module search path. It owns the provider, so there is nothing to unload. A meshcrypt that is loaded already stays.
 *
 * Returns MESHCRYPT_PREFERRED; or MESHCRYPT_NOT_PREFERRED if the properties have another `provider` clause, which
 * stands since OpenSSL allows only one; or 0, with the reason on OpenSSL's error stack.
 *
 * As with EVP_set_default_properties(), no other thread may use the context meanwhile. */
static inline int meshcrypt_load(OSSL_LIB_CTX* library);

/* The same, with `folder` for MESHCRYPT_MODULE_DIR. */
static inline int meshcrypt_load_from(OSSL_LIB_CTX* library, const char* folder);

/* NOLINTBEGIN(modernize-use-nullptr): this is also C. */

#if OPENSSL_VERSION_PREREQ(3, 5)

static inline char* meshcrypt_get1_properties_(OSSL_LIB_CTX* library) { return EVP_get1_default_properties(library); }

#else

/* Before 3.5, OpenSSL tells the default properties only to a provider that asks to mirror its context. So this is a
 * provider with no algorithms, which is active for the length of one question. */
struct meshcrypt_mirror_ {
  const OSSL_CORE_HANDLE* handle;
  OSSL_FUNC_provider_register_child_cb_fn* subscribe;
  OSSL_FUNC_provider_deregister_child_cb_fn* unsubscribe;
};

static inline int meshcrypt_mirror_init_(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in,
                                         const OSSL_DISPATCH** out, void** context) {
  /* The teardown is libc's, since the caller may be a plug-in that is unloaded before the context is freed. */
  static const OSSL_DISPATCH functions[] = {{OSSL_FUNC_PROVIDER_TEARDOWN, (void (*)(void))free}, {0, NULL}};
  struct meshcrypt_mirror_* mirror = (struct meshcrypt_mirror_*)calloc(1, sizeof *mirror);
  if (mirror == NULL) return 0;
  mirror->handle = handle;
  for (; in->function_id != 0; ++in) {
    if (in->function_id == OSSL_FUNC_PROVIDER_REGISTER_CHILD_CB) {
      mirror->subscribe = OSSL_FUNC_provider_register_child_cb(in);
    } else if (in->function_id == OSSL_FUNC_PROVIDER_DEREGISTER_CHILD_CB) {
      mirror->unsubscribe = OSSL_FUNC_provider_deregister_child_cb(in);
    }
  }
  *out = functions;
  *context = mirror;
  return 1;
}

static inline int meshcrypt_ignore_provider_(const OSSL_CORE_HANDLE* provider, void* copy) {
  (void)provider;
  (void)copy;
  return 1;
}

static inline int meshcrypt_copy_properties_(const char* properties, void* copy) {
  *(char**)copy = OPENSSL_strdup(properties);
  return 1;
}

static inline char* meshcrypt_get1_properties_(OSSL_LIB_CTX* library) {
  const char* const name = "meshcrypt-mirror";
  char* copy = NULL;
  OSSL_PROVIDER* provider = OSSL_PROVIDER_add_builtin(library, name, meshcrypt_mirror_init_)
                                ? OSSL_PROVIDER_try_load(library, name, 1)
                                : NULL;
  if (provider != NULL) {
    const struct meshcrypt_mirror_* mirror = (const struct meshcrypt_mirror_*)OSSL_PROVIDER_get0_provider_ctx(provider);
    if (mirror->subscribe(mirror->handle, meshcrypt_ignore_provider_, meshcrypt_ignore_provider_,
                          meshcrypt_copy_properties_, (void*)&copy)) {
      mirror->unsubscribe(mirror->handle);
    }
    OSSL_PROVIDER_unload(provider);
  }
  return copy;
}

#endif

/* Finds the `provider` clause in properties as OpenSSL prints them. With none, it gives their end and a size of 0. */
static inline const char* meshcrypt_provider_clause_(const char* properties, size_t* size) {
  const char* clause = properties;
  while (*clause != '\0') {
    const char* name = clause + strspn(clause, "?-");
    const char* end = name;
    char quote = '\0';
    for (; *end != '\0' && (quote != '\0' || *end != ','); ++end) {
      if (*end == quote) {
        quote = '\0';
      } else if (quote == '\0' && (*end == '"' || *end == '\'')) {
        quote = *end;
      }
    }
    if (strcspn(name, "=!,") == strlen("provider") && strncmp(name, "provider", strlen("provider")) == 0) {
      *size = (size_t)(end - clause);
      return clause;
    }
    clause = *end == ',' ? end + 1 : end;
  }
  *size = 0;
  return clause;
}

static inline int meshcrypt_prefer_(OSSL_LIB_CTX* library) {
  char* properties = meshcrypt_get1_properties_(library);
  size_t size = 0;
  char* clause = properties == NULL ? NULL : properties + (meshcrypt_provider_clause_(properties, &size) - properties);
  int result = 0;
  if (clause == NULL) {
    ERR_raise_data(ERR_LIB_USER, ERR_R_OPERATION_FAIL, "cannot read the default properties");
  } else if (size > 0) {
    clause[size] = '\0';
    result = strcmp(clause, MESHCRYPT_QUERY_PREFER) == 0 || strcmp(clause, MESHCRYPT_QUERY_REQUIRE) == 0
                 ? MESHCRYPT_PREFERRED
                 : MESHCRYPT_NOT_PREFERRED;
  } else {
    const size_t room = strlen(properties) + sizeof("," MESHCRYPT_QUERY_PREFER);
    char* joined = (char*)OPENSSL_malloc(room);
    if (joined != NULL) {
      BIO_snprintf(joined, room, "%s%s" MESHCRYPT_QUERY_PREFER, properties, *properties == '\0' ? "" : ",");
      if (EVP_set_default_properties(library, joined)) result = MESHCRYPT_PREFERRED;
    }
    OPENSSL_free(joined);
  }
  OPENSSL_free(properties);
  return result;
}

/* Only a config can give a provider a path that differs from its name, and leave the context to own it. */
static inline void meshcrypt_activate_(OSSL_LIB_CTX* library, const char* module_file) {
  BIO* text = BIO_new(BIO_s_mem());
  CONF* config = NCONF_new_ex(library, NULL);
  long line = 0;
  int good = text != NULL && config != NULL &&
             BIO_puts(text,
                      "openssl_conf = root\n[root]\nproviders = list\n[list]\nmeshcrypt = ours\n"
                      "[ours]\nactivate = 1\nmodule = \"") > 0;
  for (; good && *module_file != '\0'; ++module_file) {
    good = (*module_file == '\n' ? BIO_puts(text, "\"\\n\"") : BIO_printf(text, "\\%c", *module_file)) > 0;
  }
  if (good && BIO_puts(text, "\"\n") > 0 && NCONF_load_bio(config, text, &line) > 0) CONF_modules_load(config, NULL, 0);
  NCONF_free(config);
  BIO_free(text);
}

static inline int meshcrypt_load_from(OSSL_LIB_CTX* library, const char* folder) {
  char here[4096] = "";
  char module_file[sizeof here] = "meshcrypt.so";

  /* Read later, the system's config would replace the properties. */
  if ((library == NULL || library == OSSL_LIB_CTX_get0_global_default()) &&
      !OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, NULL)) {
    return 0;
  }
  /* Asking also activates `default` in a context that has no provider, which would not happen once it has ours. */
  if (OSSL_PROVIDER_available(library, MESHCRYPT_PROVIDER_NAME)) return meshcrypt_prefer_(library);

  /* OpenSSL would take a relative path to be below its own folder. */
  if (folder != NULL && ((*folder != '/' && getcwd(here, sizeof here) == NULL) ||
                         BIO_snprintf(module_file, sizeof module_file, "%s%s%s/meshcrypt.so", here,
                                      *folder == '/' ? "" : "/", folder) < 0)) {
    ERR_raise_data(ERR_LIB_USER, ERR_R_PASSED_INVALID_ARGUMENT, "the module has no full path of under 4096 bytes");
    return 0;
  }
  meshcrypt_activate_(library, module_file);
  if (OSSL_PROVIDER_available(library, MESHCRYPT_PROVIDER_NAME)) return meshcrypt_prefer_(library);

  /* A config drops the errors of a provider that does not load. A direct attempt raises them. */
  {
    OSSL_PROVIDER* again = OSSL_PROVIDER_try_load(library, module_file, 1);
    if (again != NULL) OSSL_PROVIDER_unload(again);
  }
  ERR_raise_data(ERR_LIB_USER, ERR_R_INIT_FAIL, "%s", module_file);
  return 0;
}

static inline int meshcrypt_load(OSSL_LIB_CTX* library) { return meshcrypt_load_from(library, MESHCRYPT_MODULE_DIR); }

/* NOLINTEND(modernize-use-nullptr) */

#endif
