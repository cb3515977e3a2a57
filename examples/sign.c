/* Loads meshcrypt, makes a key on sect283k1, signs a message and verifies the signature.
 *
 *   cc sign.c -lcrypto -o sign && ./sign /folder/that/holds/the/module
 *
 * Built with the CMakeLists.txt beside it, it needs no argument: the CMake package says where the module is.
 * Only load_providers() knows of meshcrypt. The rest is what any OpenSSL 3 program does. */
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef MESHCRYPT_MODULE_DIR
#define MESHCRYPT_MODULE_DIR NULL /* wherever OpenSSL looks */
#endif

static OSSL_PROVIDER* providers[2];

/* Loading any provider stops OpenSSL from loading the default one by itself, so load both. */
static int load_providers(const char* folder) {
  if (folder != NULL && !OSSL_PROVIDER_set_default_search_path(NULL, folder)) return 0;
  providers[0] = OSSL_PROVIDER_load(NULL, "meshcrypt");
  providers[1] = OSSL_PROVIDER_load(NULL, "default");
  return providers[0] != NULL && providers[1] != NULL && EVP_set_default_properties(NULL, "?provider=meshcrypt");
}

static int sign_and_verify(EVP_PKEY* key) {
  static const unsigned char message[] = "hello, mesh";
  unsigned char signature[160];
  size_t size = sizeof signature;
  EVP_PKEY_CTX* operation = NULL;
  EVP_MD_CTX* signer = EVP_MD_CTX_new();
  EVP_MD_CTX* verifier = EVP_MD_CTX_new();

  const int ok = signer != NULL && verifier != NULL &&
                 EVP_DigestSignInit_ex(signer, NULL, "SHA256", NULL, NULL, key, NULL) == 1 &&
                 EVP_DigestSign(signer, signature, &size, message, sizeof message) == 1 &&
                 EVP_DigestVerifyInit_ex(verifier, &operation, "SHA256", NULL, NULL, key, NULL) == 1 &&
                 EVP_DigestVerify(verifier, signature, size, message, sizeof message) == 1;
  if (ok) {
    printf("A signature of %zu bytes was verified by %s\n", size,
           OSSL_PROVIDER_get0_name(EVP_PKEY_CTX_get0_provider(operation)));
  }
  EVP_MD_CTX_free(verifier);
  EVP_MD_CTX_free(signer);
  return ok;
}

int main(int argc, char** argv) {
  const char* folder = argc > 1 ? argv[1] : MESHCRYPT_MODULE_DIR;
  EVP_PKEY* key = load_providers(folder) ? EVP_PKEY_Q_keygen(NULL, NULL, "EC", "sect283k1") : NULL;
  const int ok = key != NULL && sign_and_verify(key);
  if (!ok) ERR_print_errors_fp(stderr);

  EVP_PKEY_free(key);
  for (size_t i = 0; i < sizeof providers / sizeof providers[0]; ++i) {
    if (providers[i] != NULL) OSSL_PROVIDER_unload(providers[i]);
  }
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
