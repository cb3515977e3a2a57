// usage: key_paths CURVE PUBLIC_KEY.pem POINT SIGNATURE MESSAGE
//
// Makes a public key in each way that a program can, from the file or from the encoded point, and verifies the
// signature with SHA-256. It prints the name of each way in which that succeeds.
#include <openssl/core_names.h>
#include <openssl/decoder.h>
#include <openssl/pem.h>
#include <openssl/store.h>
#include <openssl/x509.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  unsigned char data[1024];
  size_t size;
} Contents;

static char* curve;
static const char* key_file;
static Contents point;

static Contents contents_of(const char* name) {
  Contents contents;
  FILE* file = fopen(name, "rb");
  if (file == NULL) exit(2);
  contents.size = fread(contents.data, 1, sizeof contents.data, file);
  fclose(file);
  return contents;
}

static EVP_PKEY* by_pem(BIO* in) { return PEM_read_bio_PUBKEY(in, NULL, NULL, NULL); }

static EVP_PKEY* by_der(BIO* in) {
  unsigned char* der = NULL;
  long size = 0;
  if (PEM_bytes_read_bio(&der, &size, NULL, PEM_STRING_PUBLIC, in, NULL, NULL) != 1) exit(2);
  const unsigned char* next = der;
  EVP_PKEY* key = d2i_PUBKEY(NULL, &next, size);
  OPENSSL_free(der);
  return key;
}

static EVP_PKEY* by_x509_pubkey(BIO* in) {
  X509_PUBKEY* info = PEM_read_bio_X509_PUBKEY(in, NULL, NULL, NULL);
  EVP_PKEY* key = info == NULL ? NULL : X509_PUBKEY_get(info);
  X509_PUBKEY_free(info);
  return key;
}

static EVP_PKEY* by_decoder(BIO* in) {
  EVP_PKEY* key = NULL;
  OSSL_DECODER_CTX* decoder = OSSL_DECODER_CTX_new_for_pkey(&key, NULL, NULL, NULL, 0, NULL, NULL);
  OSSL_DECODER_from_bio(decoder, in);
  OSSL_DECODER_CTX_free(decoder);
  return key;
}

static EVP_PKEY* by_store(BIO* in) {
  (void)in;
  OSSL_STORE_CTX* store = OSSL_STORE_open(key_file, NULL, NULL, NULL, NULL);
  OSSL_STORE_INFO* info = OSSL_STORE_load(store);
  EVP_PKEY* key = info == NULL ? NULL : OSSL_STORE_INFO_get1_PUBKEY(info);
  OSSL_STORE_INFO_free(info);
  OSSL_STORE_close(store);
  return key;
}

static EVP_PKEY* from_data(int selection) {
  OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, curve, 0),
                         OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point.data, point.size),
                         OSSL_PARAM_END};
  EVP_PKEY* key = NULL;
  EVP_PKEY_CTX* context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
  if (EVP_PKEY_fromdata_init(context) == 1) EVP_PKEY_fromdata(context, &key, selection, params);
  EVP_PKEY_CTX_free(context);
  return key;
}

static EVP_PKEY* by_fromdata(BIO* in) {
  (void)in;
  return from_data(EVP_PKEY_PUBLIC_KEY);
}

static EVP_PKEY* by_encoded_point(BIO* in) {
  (void)in;
  EVP_PKEY* key = from_data(EVP_PKEY_KEY_PARAMETERS);
  EVP_PKEY_set1_encoded_public_key(key, point.data, point.size);
  return key;
}

int main(int count, char** arguments) {
  static const struct {
    const char* name;
    EVP_PKEY* (*make)(BIO* in);
  } ways[] = {
      {"pem", by_pem},     {"der", by_der},           {"x509_pubkey", by_x509_pubkey},    {"decoder", by_decoder},
      {"store", by_store}, {"fromdata", by_fromdata}, {"encoded_point", by_encoded_point}};
  if (count != 6) return 2;
  curve = arguments[1];
  key_file = arguments[2];
  point = contents_of(arguments[3]);
  const Contents signature = contents_of(arguments[4]);
  const Contents message = contents_of(arguments[5]);

  for (size_t i = 0; i < sizeof ways / sizeof ways[0]; ++i) {
    BIO* in = BIO_new_file(key_file, "r");
    EVP_PKEY* key = ways[i].make(in);
    EVP_MD_CTX* context = EVP_MD_CTX_new();
    if (key != NULL && EVP_DigestVerifyInit(context, NULL, EVP_sha256(), NULL, key) == 1 &&
        EVP_DigestVerify(context, signature.data, signature.size, message.data, message.size) == 1) {
      puts(ways[i].name);
    }
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);
    BIO_free(in);
  }
  return 0;
}
