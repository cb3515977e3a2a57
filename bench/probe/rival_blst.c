/* The operations of public_key.c on the same bytes, with the same checks: a signature is tested for its subgroup each
 * time, and a key when it comes in. */
#include "bench/probe/rival_blst.h"

#include <blst.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>

static const unsigned char tag1[] = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
static const unsigned char tag2[] = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_";
enum { TAG_SIZE = sizeof tag1 - 1 };

/* A point in either group. */
struct point {
  blst_p1_affine first;
  blst_p2_affine second;
};

static blst_scalar secret;
static struct point public_key;
static blst_pairing* product;

static bool is_minsig(const struct job* job) { return strcmp(job->algorithm, "bls12381-minsig") == 0; }

static void sign(const struct job* job, const blst_scalar* key, const struct sample* sample, unsigned char* out) {
  if (is_minsig(job)) {
    blst_p1 hash;
    blst_hash_to_g1(&hash, sample->digest, DIGEST_SIZE, tag1, TAG_SIZE, NULL, 0);
    blst_p1_affine signature;
    blst_sign_pk2_in_g2(NULL, &signature, &hash, key);
    blst_p1_affine_compress(out, &signature);
  } else {
    blst_p2 hash;
    blst_hash_to_g2(&hash, sample->digest, DIGEST_SIZE, tag2, TAG_SIZE, NULL, 0);
    blst_p2_affine signature;
    blst_sign_pk2_in_g1(NULL, &signature, &hash, key);
    blst_p2_affine_compress(out, &signature);
  }
}

static struct point decode(bool in_first, const unsigned char* bytes) {
  struct point point;
  NEED(in_first ? blst_p1_uncompress(&point.first, bytes) == BLST_SUCCESS && blst_p1_affine_in_g1(&point.first)
                : blst_p2_uncompress(&point.second, bytes) == BLST_SUCCESS && blst_p2_affine_in_g2(&point.second));
  return point;
}

/* The first claim brings the signature. */
static void claim(const struct job* job, const struct point* key, const struct sample* sample,
                  const unsigned char* signature) {
  struct point point;
  if (signature != NULL) {
    blst_pairing_init(product, true, is_minsig(job) ? tag1 : tag2, TAG_SIZE);
    point = decode(is_minsig(job), signature);
  }
  const BLST_ERROR error = is_minsig(job)
                               ? blst_pairing_aggregate_pk_in_g2(product, &key->second, signature ? &point.first : NULL,
                                                                 sample->digest, DIGEST_SIZE, NULL, 0)
                               : blst_pairing_aggregate_pk_in_g1(product, &key->first, signature ? &point.second : NULL,
                                                                 sample->digest, DIGEST_SIZE, NULL, 0);
  NEED(error == BLST_SUCCESS);
}

static void conclude(void) {
  blst_pairing_commit(product);
  NEED(blst_pairing_finalverify(product, NULL));
}

static void step_sign(struct job* job) { sign(job, &secret, next_sample(job), job->out); }

static void step_verify(struct job* job) {
  const struct sample* sample = next_sample(job);
  claim(job, &public_key, sample, sample->signature);
  conclude();
}

static void step_verify_new(struct job* job) {
  const struct sample* sample = next_sample(job);
  const struct point key = decode(!is_minsig(job), sample->point);
  claim(job, &key, sample, sample->signature);
  conclude();
}

static void step_aggregate(struct job* job) {
  for (unsigned i = 0; i < AGGREGATED; ++i) {
    const struct point key = decode(!is_minsig(job), job->samples[i].point);
    claim(job, &key, &job->samples[i], i == 0 ? job->out : NULL);
  }
  conclude();
}

static void step_pairing(struct job* job) {
  (void)job;
  blst_fp12 value;
  blst_miller_loop(&value, &public_key.second, &public_key.first);
  blst_final_exp(&value, &value);
}

static void make_key(blst_scalar* key, struct point* point) {
  unsigned char seed[32];
  NEED(RAND_bytes(seed, sizeof seed));
  blst_keygen(key, seed, sizeof seed, NULL, 0);
  blst_sk_to_pk2_in_g1(NULL, &point->first, key);
  blst_sk_to_pk2_in_g2(NULL, &point->second, key);
}

static void give_a_key(const struct job* job, struct sample* sample) {
  blst_scalar key;
  struct point point;
  make_key(&key, &point);
  is_minsig(job) ? blst_p2_affine_compress(sample->point, &point.second)
                 : blst_p1_affine_compress(sample->point, &point.first);
  sign(job, &key, sample, sample->signature);
}

static void add_signatures(struct job* job) {
  blst_p1 first = {0};
  blst_p2 second = {0};
  for (unsigned i = 0; i < AGGREGATED; ++i) {
    const struct point point = decode(is_minsig(job), job->samples[i].signature);
    is_minsig(job) ? blst_p1_add_or_double_affine(&first, &first, &point.first)
                   : blst_p2_add_or_double_affine(&second, &second, &point.second);
  }
  is_minsig(job) ? blst_p1_compress(job->out, &first) : blst_p2_compress(job->out, &second);
}

void prepare_blst(struct job* job) {
  static const struct named_step steps[] = {
      {"sign", step_sign},           {"verify", step_verify},   {"verify-new", step_verify_new},
      {"aggregate", step_aggregate}, {"pairing", step_pairing}, {NULL, NULL}};
  if (strncmp(job->algorithm, "bls12381", strlen("bls12381")) != 0) return;
  take_step(job, steps);
  if (product == NULL) {
    product = malloc(blst_pairing_sizeof());
    make_key(&secret, &public_key);
  }
  for (unsigned i = 0; i < job->sample_count; ++i) {
    struct sample* sample = &job->samples[i];
    NEED(RAND_bytes(sample->digest, DIGEST_SIZE));
    if (job->step == step_verify) sign(job, &secret, sample, sample->signature);
    if (job->step == step_verify_new || job->step == step_aggregate) give_a_key(job, sample);
  }
  if (job->step == step_aggregate) add_signatures(job);
}
