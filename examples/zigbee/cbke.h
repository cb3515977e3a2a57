/* Zigbee Smart Energy's certificate-based key establishment, through EVP alone.
 *
 * Two devices exchange their certificates, then ephemeral points, then MACs. Nothing is authentic until the peer's MAC
 * is right: an altered certificate only gives another key. */
#ifndef EXAMPLE_CBKE_H
#define EXAMPLE_CBKE_H

#include <openssl/evp.h>
#include <stdbool.h>
#include <stdint.h>

enum { ADDRESS_SIZE = 8, MMO_SIZE = 16, MAX_SCALAR_SIZE = 36, MAX_POINT_SIZE = 37, MAX_CERTIFICATE_SIZE = 74 };

struct suite {
  const char* curve;
  size_t scalar_size; /* a compressed point has one byte more */
  size_t certificate_size;
  size_t point_at, subject_at, issuer_at;
};

/* Suite 1 has 80 bits of security at best, and is historical. Collisions in the hash of both cost only 2^64. */
extern const struct suite suite_1, suite_2;

/* The fields that only suite 2's certificates have. The start has five bytes and the lifetime four. */
enum { TYPE_AT = 0, CURVE_AT = 9, HASH_AT = 10, START_AT = 19, LIFETIME_AT = 24, USAGE_AT = 36 };
enum { IMPLICIT_TYPE = 0, SECT283K1 = 0x0d, AES_MMO = 0x08, KEY_AGREEMENT = 0x08 };

/* What every device is given in the factory. */
struct trust {
  OSSL_LIB_CTX* library;
  const struct suite* suite;
  unsigned char issuer[ADDRESS_SIZE];
  unsigned char ca_point[MAX_POINT_SIZE];
};

/* What a device sends. */
struct hello {
  unsigned char certificate[MAX_CERTIFICATE_SIZE];
  unsigned char ephemeral[MAX_POINT_SIZE];
};

struct outcome {
  unsigned char link_key[MMO_SIZE]; /* to be used once the peer has sent `expected_mac` */
  unsigned char our_mac[MMO_SIZE];
  unsigned char expected_mac[MMO_SIZE];
};

/* Why the certificate will not do for the device at that address, at that Unix time; or NULL. */
const char* fault_in(const struct trust* trust, const unsigned char* certificate, const unsigned char* address,
                     uint64_t now);

/* The certificate's public key; or with the request's private key and the CA's reply, its key pair. NULL on failure. */
EVP_PKEY* reconstruct(const struct trust* trust, const unsigned char* certificate, const unsigned char* request_key,
                      const unsigned char* reply);

/* Writes our ephemeral point, and returns the context that holds its key, or NULL. `ephemeral_key` is NULL, except to
 * repeat a published example. */
EVP_PKEY_CTX* start_exchange(const struct trust* trust, EVP_PKEY* key, const unsigned char* ephemeral_key,
                             struct hello* ours);

/* The peer's certificate has no fault. */
bool finish_exchange(const struct trust* trust, EVP_PKEY_CTX* exchange, bool initiated, const struct hello* ours,
                     const struct hello* theirs, struct outcome* outcome);

#endif
