// usage: certificate_cost SELF_SIGNED.der
//
// Parses a certificate and verifies it once, several times over, for Callgrind to count one of the two steps. The first
// round fills OpenSSL's caches and is left out. It prints the provider that holds the key.
#include <openssl/err.h>
#include <openssl/provider.h>
#include <openssl/x509.h>
#include <stdio.h>

enum { rounds = 10 };

static unsigned char der[4096];
static long size;

static X509* parse(void) {
  const unsigned char* next = der;
  return d2i_X509(NULL, &next, size);
}

static int verify(X509* certificate) { return X509_verify(certificate, X509_get0_pubkey(certificate)); }

// Called through volatile pointers, so that they keep their names.
static X509* counted_parse(void) { return parse(); }
static int counted_verify(X509* certificate) { return verify(certificate); }
static X509* (*volatile parse_step)(void) = counted_parse;
static int (*volatile verify_step)(X509*) = counted_verify;

int main(int count, char** arguments) {
  FILE* file = count == 2 ? fopen(arguments[1], "rb") : NULL;
  if (file == NULL) return 2;
  size = (long)fread(der, 1, sizeof der, file);
  fclose(file);

  for (int round = 0; round <= rounds; ++round) {
    X509* certificate = round == 0 ? parse() : parse_step();
    if (certificate == NULL || (round == 0 ? verify(certificate) : verify_step(certificate)) != 1) {
      ERR_print_errors_fp(stderr);
      return 1;
    }
    if (round == 0) puts(OSSL_PROVIDER_get0_name(EVP_PKEY_get0_provider(X509_get0_pubkey(certificate))));
    X509_free(certificate);
  }
  return 0;
}
