/* The operations of public_key.c on the same bytes: signatures in DER, and uncompressed points. */
#include "bench/probe/libsecp256k1.h"

#include <openssl/rand.h>
#include <secp256k1.h>
#include <secp256k1_ecdh.h>
#include <string.h>

enum { SECRET_SIZE = 32 };

static secp256k1_context* context;
static unsigned char secret[SECRET_SIZE];
static secp256k1_pubkey public_key;

static void sign(const unsigned char* key, struct sample* sample) {
  secp256k1_ecdsa_signature signature;
  sample->signature_size = MAX_SIGNATURE;
  NEED(secp256k1_ecdsa_sign(context, &signature, sample->digest, key, NULL, NULL));
  NEED(secp256k1_ecdsa_signature_serialize_der(context, sample->signature, &sample->signature_size, &signature));
}

static void verify(const secp256k1_pubkey* key, const struct sample* sample) {
  secp256k1_ecdsa_signature signature;
  NEED(secp256k1_ecdsa_signature_parse_der(context, &signature, sample->signature, sample->signature_size));
  NEED(secp256k1_ecdsa_verify(context, &signature, sample->digest, key));
}

static secp256k1_pubkey import(const struct sample* sample) {
  secp256k1_pubkey key;
  NEED(secp256k1_ec_pubkey_parse(context, &key, sample->point, sample->point_size));
  return key;
}

/* ECDH's secret is x itself, which the library would otherwise hash. */
static int copy_x(unsigned char* out, const unsigned char* x, const unsigned char* y, void* data) {
  (void)y;
  (void)data;
  memcpy(out, x, SECRET_SIZE);
  return 1;
}

static void step_sign(struct job* job) { sign(secret, next_sample(job)); }

static void step_verify(struct job* job) { verify(&public_key, next_sample(job)); }

static void step_verify_new(struct job* job) {
  const struct sample* sample = next_sample(job);
  const secp256k1_pubkey key = import(sample);
  verify(&key, sample);
}

static void step_derive(struct job* job) { NEED(secp256k1_ecdh(context, job->out, &public_key, secret, copy_x, NULL)); }

static void step_ecdh(struct job* job) {
  const secp256k1_pubkey peer = import(next_sample(job));
  NEED(secp256k1_ecdh(context, job->out, &peer, secret, copy_x, NULL));
}

static void give_a_key(struct sample* sample) {
  unsigned char key[SECRET_SIZE];
  secp256k1_pubkey point;
  sample->point_size = MAX_POINT;
  NEED(RAND_bytes(key, sizeof key));
  NEED(secp256k1_ec_pubkey_create(context, &point, key));
  NEED(secp256k1_ec_pubkey_serialize(context, sample->point, &sample->point_size, &point, SECP256K1_EC_UNCOMPRESSED));
  sign(key, sample);
}

void prepare_libsecp256k1(struct job* job) {
  static const struct named_step steps[] = {
      {"sign", step_sign},     {"verify", step_verify}, {"verify-new", step_verify_new},
      {"derive", step_derive}, {"ecdh", step_ecdh},     {NULL, NULL}};
  if (strcmp(job->algorithm, "secp256k1") != 0) return;
  take_step(job, steps);
  if (context == NULL) {
    context = secp256k1_context_create(SECP256K1_CONTEXT_NONE);
    NEED(RAND_bytes(secret, sizeof secret));
    NEED(secp256k1_ec_pubkey_create(context, &public_key, secret));
  }
  for (unsigned i = 0; i < job->sample_count; ++i) {
    NEED(RAND_bytes(job->samples[i].digest, DIGEST_SIZE));
    if (job->step == step_verify) {
      sign(secret, &job->samples[i]);
    } else {
      give_a_key(&job->samples[i]);
    }
  }
}
