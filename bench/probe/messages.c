#include "bench/probe/messages.h"

#include <openssl/kdf.h>
#include <string.h>

#include "bench/probe/keys.h"

static EVP_MD_CTX* start_message(const struct job* job, EVP_PKEY* key, bool signing) {
  EVP_MD_CTX* context = EVP_MD_CTX_new();
  EVP_PKEY_CTX* inner = NULL;
  NEED((signing ? EVP_DigestSignInit_ex : EVP_DigestVerifyInit_ex)(context, &inner, NULL, job->library, job->query, key,
                                                                   NULL));
  need_provider(job, EVP_PKEY_CTX_get0_provider(inner));
  if (job->scheme != NULL) NEED(EVP_PKEY_CTX_ctrl_str(inner, "scheme", job->scheme));
  return context;
}

/* A sample's digest serves as the message. */
static void sign_alone(const struct job* job, EVP_PKEY* key, struct sample* sample) {
  EVP_MD_CTX* context = start_message(job, key, true);
  sample->signature_size = MAX_SIGNATURE;
  NEED(EVP_DigestSign(context, sample->signature, &sample->signature_size, sample->digest, DIGEST_SIZE));
  EVP_MD_CTX_free(context);
}

static void verify_message(EVP_MD_CTX* context, const struct sample* sample) {
  NEED(EVP_DigestVerify(context, sample->signature, sample->signature_size, sample->digest, DIGEST_SIZE));
}

/* These two start the next message with the key that the context has. */
static void step_sign_message(struct job* job) {
  size_t size = MAX_SIGNATURE;
  NEED(EVP_DigestSignInit(job->message_context, NULL, NULL, NULL, NULL));
  NEED(EVP_DigestSign(job->message_context, job->out, &size, next_sample(job)->digest, DIGEST_SIZE));
}

static void step_verify_message(struct job* job) {
  NEED(EVP_DigestVerifyInit(job->message_context, NULL, NULL, NULL, NULL));
  verify_message(job->message_context, next_sample(job));
}

static void step_sign_record(struct job* job) { sign_alone(job, job->key, next_sample(job)); }

static void step_verify_record(struct job* job) {
  EVP_MD_CTX* context = start_message(job, job->key, false);
  verify_message(context, next_sample(job));
  EVP_MD_CTX_free(context);
}

static void verify_under_new_key(const struct job* job, const struct sample* sample, const OSSL_PARAM* params) {
  EVP_PKEY* key =
      EVP_PKEY_new_raw_public_key_ex(job->library, job->algorithm, job->query, sample->point, sample->point_size);
  EVP_MD_CTX* context = start_message(job, key, false);
  if (params != NULL) NEED(EVP_PKEY_CTX_set_params(EVP_MD_CTX_get_pkey_ctx(context), params));
  verify_message(context, sample);
  EVP_MD_CTX_free(context);
  EVP_PKEY_free(key);
}

static void step_verify_new_message(struct job* job) { verify_under_new_key(job, next_sample(job), NULL); }

static void step_verify_aggregate(struct job* job) {
  const OSSL_PARAM params[] = {OSSL_PARAM_octet_string("cosigners", job->in, job->packet_size), OSSL_PARAM_END};
  verify_under_new_key(job, job->samples, params);
}

static unsigned char* append(unsigned char* end, const unsigned char* bytes, size_t size) {
  return (unsigned char*)memcpy(end, bytes, size) + size;
}

/* Gives the first sample the sum of the signatures, and lists the other signers in `in`. */
static void aggregate(struct job* job) {
  static const unsigned char length[] = {0, 0, 0, DIGEST_SIZE};
  unsigned char* points = job->out;
  unsigned char* cosigners = job->in;
  for (unsigned i = 0; i < AGGREGATED; ++i) {
    const struct sample* sample = &job->samples[i];
    points = append(points, sample->signature, sample->signature_size);
    if (i == 0) continue;
    cosigners = append(cosigners, sample->point, sample->point_size);
    cosigners = append(append(cosigners, length, sizeof length), sample->digest, DIGEST_SIZE);
  }
  job->packet_size = (int)(cosigners - job->in);
  const OSSL_PARAM params[] = {OSSL_PARAM_octet_string("points", job->out, points - job->out), OSSL_PARAM_END};
  EVP_KDF* sum = EVP_KDF_fetch(job->library, "BLS12381-SUM", job->query);
  EVP_KDF_CTX* context = EVP_KDF_CTX_new(sum);
  NEED(EVP_KDF_derive(context, job->samples->signature, job->samples->signature_size, params));
  EVP_KDF_CTX_free(context);
  EVP_KDF_free(sum);
}

void prepare_messages(struct job* job) {
  static const struct named_step steps[] = {{"sign", step_sign_message},
                                            {"verify", step_verify_message},
                                            {"sign-record", step_sign_record},
                                            {"verify-record", step_verify_record},
                                            {"verify-new", step_verify_new_message},
                                            {"aggregate", step_verify_aggregate},
                                            {NULL, NULL}};
  take_step(job, steps);
  const bool new_keys = job->step == step_verify_new_message || job->step == step_verify_aggregate;
  for (unsigned i = 0; i < job->sample_count; ++i) {
    struct sample* sample = &job->samples[i];
    EVP_PKEY* own = new_keys ? generate_key(job) : NULL;
    sign_alone(job, new_keys ? own : job->key, sample);
    sample->point_size = MAX_POINT;
    if (new_keys) NEED(EVP_PKEY_get_raw_public_key(own, sample->point, &sample->point_size));
    EVP_PKEY_free(own);
  }
  if (job->step == step_verify_aggregate) aggregate(job);
  job->message_context = start_message(job, job->key, job->step == step_sign_message);
}
