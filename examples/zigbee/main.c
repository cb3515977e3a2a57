/* In each of Zigbee Smart Energy's two suites, a CA certifies a display and a meter, which then agree on a link key.
 *
 *   cc main.c cbke.c $(pkg-config --cflags --libs meshcrypt) -o zigbee && ./zigbee [FOLDER_OF_THE_MODULE]
 *
 * A real meter accepts only certificates from its maker's CA. */
#include <meshcrypt.h>
#include <openssl/core_names.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cbke.h"

struct device {
  unsigned char address[ADDRESS_SIZE];
  EVP_PKEY* key;
  EVP_PKEY_CTX* exchange;
  struct hello hello;
  struct outcome outcome;
};

static void need(bool succeeded, const char* what) {
  if (succeeded) return;
  fprintf(stderr, "zigbee: failed: %s\n", what);
  ERR_print_errors_fp(stderr);
  exit(EXIT_FAILURE);
}

/* Also writes its compressed point. */
static EVP_PKEY* new_key(const struct suite* suite, unsigned char* point) {
  EVP_PKEY* key = EVP_PKEY_Q_keygen(NULL, MESHCRYPT_QUERY_REQUIRE, "EC", suite->curve);
  need(key != NULL && EVP_PKEY_set_utf8_string_param(key, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "compressed") &&
           EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_PUB_KEY, point, suite->scalar_size + 1, NULL),
       "making a key");
  return key;
}

/* All but the point. In suite 2 it is valid from now, for ever. */
static void write_draft(const struct trust* trust, const unsigned char* subject, unsigned char* draft) {
  memcpy(draft + trust->suite->subject_at, subject, ADDRESS_SIZE);
  memcpy(draft + trust->suite->issuer_at, trust->issuer, ADDRESS_SIZE);
  if (trust->suite == &suite_1) return;
  need(RAND_bytes(draft + TYPE_AT + 1, CURVE_AT - 1) == 1, "drawing a serial number");
  draft[CURVE_AT] = SECT283K1;
  draft[HASH_AT] = AES_MMO;
  draft[USAGE_AT] = KEY_AGREEMENT;
  const uint64_t now = (uint64_t)time(NULL);
  for (int i = 0; i < 5; ++i) draft[START_AT + i] = (unsigned char)(now >> (32 - 8 * i));
  memset(draft + LIFETIME_AT, 0xff, 4);
}

/* The CA's part: the certificate, and then the reply. It never learns the device's private key. */
static void issue(const struct suite* suite, EVP_PKEY* ca, const unsigned char* draft, unsigned char* issued) {
  size_t offset = suite->point_at;
  size_t size = suite->certificate_size + suite->scalar_size;
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_utf8_string(MESHCRYPT_PARAM_SCHEME, MESHCRYPT_SCHEME_ECQV, 0),
      OSSL_PARAM_construct_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, MESHCRYPT_DIGEST_AES_MMO, 0),
      OSSL_PARAM_construct_size_t(MESHCRYPT_PARAM_ECQV_OFFSET, &offset), OSSL_PARAM_END};
  EVP_PKEY_CTX* context = EVP_PKEY_CTX_new_from_pkey(NULL, ca, MESHCRYPT_QUERY_REQUIRE);
  need(context != NULL && EVP_PKEY_sign_init_ex(context, params) == 1 &&
           EVP_PKEY_sign(context, issued, &size, draft, suite->certificate_size) == 1,
       "issuing a certificate");
  EVP_PKEY_CTX_free(context);
}

static void enrol(const struct trust* trust, EVP_PKEY* ca, struct device* device) {
  const struct suite* suite = trust->suite;
  unsigned char draft[MAX_CERTIFICATE_SIZE] = {0};
  unsigned char issued[MAX_CERTIFICATE_SIZE + MAX_SCALAR_SIZE];
  EVP_PKEY* request = new_key(suite, draft + suite->point_at);
  write_draft(trust, device->address, draft);
  issue(suite, ca, draft, issued);
  memcpy(device->hello.certificate, issued, suite->certificate_size);

  BIGNUM* number = NULL;
  unsigned char scalar[MAX_SCALAR_SIZE];
  need(EVP_PKEY_get_bn_param(request, OSSL_PKEY_PARAM_PRIV_KEY, &number) == 1 &&
           BN_bn2binpad(number, scalar, (int)suite->scalar_size) > 0,
       "reading the request's key");
  device->key = reconstruct(trust, issued, scalar, issued + suite->certificate_size);
  OPENSSL_cleanse(scalar, sizeof scalar);
  BN_clear_free(number);
  EVP_PKEY_free(request);
  need(device->key != NULL, "reconstructing the device's key");
}

static void run(const struct suite* suite, int number) {
  struct trust trust = {.suite = suite, .issuer = {'E', 'X', 'A', 'M', 'P', 'L', 'E', '1'}};
  struct device devices[2] = {{.address = {2, 0, 0, 0, 0, 0, 0, 1}}, {.address = {2, 0, 0, 0, 0, 0, 0, 2}}};
  EVP_PKEY* ca = new_key(suite, trust.ca_point);
  for (int i = 0; i < 2; ++i) {
    enrol(&trust, ca, &devices[i]);
    devices[i].exchange = start_exchange(&trust, devices[i].key, NULL, &devices[i].hello);
    need(devices[i].exchange != NULL, "making an ephemeral key");
  }
  for (int i = 0; i < 2; ++i) {
    struct device* ours = &devices[i];
    const struct device* peer = &devices[1 - i];
    const char* fault = fault_in(&trust, peer->hello.certificate, peer->address, (uint64_t)time(NULL));
    need(fault == NULL, fault);
    need(finish_exchange(&trust, ours->exchange, i == 0, &ours->hello, &peer->hello, &ours->outcome), "agreeing");
  }
  for (int i = 0; i < 2; ++i) {
    need(CRYPTO_memcmp(devices[1 - i].outcome.our_mac, devices[i].outcome.expected_mac, MMO_SIZE) == 0,
         "the peer's MAC");
    printf("Suite %d, %s: the %s has the link key ", number, suite->curve, i == 0 ? "display" : "meter");
    for (int k = 0; k < MMO_SIZE; ++k) printf("%02x", devices[i].outcome.link_key[k]);
    printf("\n");
    EVP_PKEY_CTX_free(devices[i].exchange);
    EVP_PKEY_free(devices[i].key);
  }
  EVP_PKEY_free(ca);
}

int main(int argc, char** argv) {
  need((argc > 1 ? meshcrypt_load_from(NULL, argv[1]) : meshcrypt_load(NULL)) != 0, "loading meshcrypt");
  run(&suite_1, 1);
  run(&suite_2, 2);
  return EXIT_SUCCESS;
}
