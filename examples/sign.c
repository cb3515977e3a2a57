/* Loads meshcrypt, makes a key on sect283k1, signs a message and verifies the signature.
 *
 *   cc sign.c $(pkg-config --cflags --libs meshcrypt) -o sign && ./sign [FOLDER_OF_THE_MODULE]
 *
 * Only one call in main() knows of meshcrypt. The rest is what any OpenSSL 3 program does. */
#include <meshcrypt.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdio.h>
#include <stdlib.h>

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
  const int loaded = argc > 1 ? meshcrypt_load_from(NULL, argv[1]) : meshcrypt_load(NULL);
  EVP_PKEY* key = loaded ? EVP_PKEY_Q_keygen(NULL, NULL, "EC", "sect283k1") : NULL;
  const int ok = key != NULL && sign_and_verify(key);
  if (!ok) ERR_print_errors_fp(stderr);

  EVP_PKEY_free(key);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
