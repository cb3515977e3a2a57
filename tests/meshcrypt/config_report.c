/* Prints what an ordinary program gets under $OPENSSL_CONF, and then the file's settings. It shares no code with the
 * tool, so that tests can judge the tool by it. */
#include <openssl/conf.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <openssl/ssl.h>
#include <stdio.h>
#include <stdlib.h>

static int print_provider(OSSL_PROVIDER* provider, void* unused) {
  (void)unused;
  printf("provider %s\n", OSSL_PROVIDER_get0_name(provider));
  return 1;
}

static void print_key_types(void) {
  EVP_KEYMGMT* ec = EVP_KEYMGMT_fetch(NULL, "EC", NULL);
  EVP_KEYMGMT* mock = EVP_KEYMGMT_fetch(NULL, "MOCK", NULL);
  EVP_PKEY* key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256");
  printf("ec %s\n", ec != NULL ? OSSL_PROVIDER_get0_name(EVP_KEYMGMT_get0_provider(ec)) : "none");
  printf("p256 %s\n", key != NULL ? "works" : "fails");
  printf("colour %s\n", mock != NULL ? EVP_KEYMGMT_get0_description(mock) : "none");
  EVP_PKEY_free(key);
  EVP_KEYMGMT_free(mock);
  EVP_KEYMGMT_free(ec);
}

static int print_tls_policy(void) {
  SSL_CTX* tls = SSL_CTX_new(TLS_method());
  if (tls == NULL) return 0;
  const long floor = SSL_CTX_get_min_proto_version(tls);
  printf("floor %s\n", floor == TLS1_3_VERSION ? "TLSv1.3" : floor == TLS1_2_VERSION ? "TLSv1.2" : "lower");
  printf("ciphers %d\n", sk_SSL_CIPHER_num(SSL_CTX_get_ciphers(tls)));
  SSL_CTX_free(tls);
  return 1;
}

static int print_settings(void) {
  CONF* config = NCONF_new(NULL);
  const int loaded = NCONF_load(config, getenv("OPENSSL_CONF"), NULL) > 0;
  STACK_OF(OPENSSL_CSTRING)* sections = loaded ? NCONF_get_section_names(config) : NULL;
  for (int i = 0; i < sk_OPENSSL_CSTRING_num(sections); ++i) {
    const STACK_OF(CONF_VALUE)* values = NCONF_get_section(config, sk_OPENSSL_CSTRING_value(sections, i));
    for (int j = 0; j < sk_CONF_VALUE_num(values); ++j) {
      const CONF_VALUE* value = sk_CONF_VALUE_value(values, j);
      printf("setting %s::%s=%s\n", value->section, value->name, value->value);
    }
  }
  sk_OPENSSL_CSTRING_free(sections);
  NCONF_free(config);
  return loaded;
}

int main(void) {
  if (!OPENSSL_init_crypto(OPENSSL_INIT_LOAD_CONFIG, NULL)) return EXIT_FAILURE;
  OSSL_PROVIDER_do_all(NULL, print_provider, NULL);
  print_key_types();
  return print_tls_policy() && print_settings() ? EXIT_SUCCESS : EXIT_FAILURE;
}
