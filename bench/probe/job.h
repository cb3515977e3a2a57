/* One operation of one algorithm in one provider, set up so that it can be repeated. */
#pragma once

#include <openssl/evp.h>

enum { MAX_KEYS = 64, MAX_PACKET = 1 << 16, MAX_POINT = 160, MAX_SIGNATURE = 1024, DIGEST_SIZE = 32 };

/* The signatures in an aggregate. */
enum { AGGREGATED = 8 };

/* A digest, its signature and, on a curve, the signer's public key. */
struct sample {
  unsigned char digest[DIGEST_SIZE];
  unsigned char signature[MAX_SIGNATURE];
  unsigned char point[MAX_POINT];
  size_t signature_size;
  size_t point_size;
};

struct job {
  const char* operation;
  const char* algorithm;
  const char* scheme; /* or NULL */
  const char* provider;
  char query[64];
  OSSL_LIB_CTX* library;
  void (*step)(struct job*);

  EVP_PKEY* key;
  EVP_PKEY_CTX* context;
  EVP_MD_CTX* message_context;
  struct sample samples[MAX_KEYS];
  unsigned sample_count;
  unsigned turn;

  EVP_CIPHER_CTX* cipher;
  int is_ccm;
  int iv_size;
  int header_size;
  int packet_size;
  unsigned char in[MAX_PACKET];
  unsigned char out[MAX_PACKET];
  unsigned char cipher_key[32];
  unsigned char iv[EVP_MAX_IV_LENGTH];
  unsigned char tag[16];
};

static inline struct sample* next_sample(struct job* job) { return &job->samples[job->turn++ % job->sample_count]; }

struct named_step {
  const char* operation;
  void (*step)(struct job*);
};

/* Gives the job the step for its operation, if the list has one. A NULL ends it. */
void take_step(struct job* job, const struct named_step* steps);

_Noreturn void fail(const char* what);
#define NEED(call) ((call) > 0 ? (void)0 : fail(#call))

/* Exits unless `answered` is the provider that the job is to measure. */
void need_provider(const struct job* job, const OSSL_PROVIDER* answered);
