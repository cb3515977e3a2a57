/* Key generation, signatures and key agreement. */
#include <openssl/core_names.h>
#include <openssl/rand.h>
#include <string.h>

#include "bench/probe/keys.h"
#include "bench/probe/messages.h"
#include "bench/probe/public_key.h"

static EVP_PKEY* import(const struct job* job, struct sample* sample) {
  OSSL_PARAM params[] = {
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, (char*)job->algorithm, strlen(job->algorithm)),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, sample->point, sample->point_size),
      OSSL_PARAM_END,
  };
  EVP_PKEY_CTX* context = EVP_PKEY_CTX_new_from_name(job->library, "EC", job->query);
  EVP_PKEY* key = NULL;
  NEED(EVP_PKEY_fromdata_init(context));
  NEED(EVP_PKEY_fromdata(context, &key, EVP_PKEY_PUBLIC_KEY, params));
  EVP_PKEY_CTX_free(context);
  return key;
}

static EVP_PKEY_CTX* start(const struct job* job, EVP_PKEY* key, int (*init)(EVP_PKEY_CTX*)) {
  EVP_PKEY_CTX* context = EVP_PKEY_CTX_new_from_pkey(job->library, key, job->query);
  NEED(init(context));
  need_provider(job, EVP_PKEY_CTX_get0_provider(context));
  return context;
}

static void verify(EVP_PKEY_CTX* context, const struct sample* sample) {
  NEED(EVP_PKEY_verify(context, sample->signature, sample->signature_size, sample->digest, DIGEST_SIZE));
}

static void step_keygen(struct job* job) { EVP_PKEY_free(generate_key(job)); }

static void step_sign(struct job* job) {
  size_t size = sizeof job->out;
  NEED(EVP_PKEY_sign(job->context, job->out, &size, next_sample(job)->digest, DIGEST_SIZE));
}

static void step_verify(struct job* job) { verify(job->context, next_sample(job)); }

static void step_verify_new(struct job* job) {
  struct sample* sample = next_sample(job);
  EVP_PKEY* key = import(job, sample);
  EVP_PKEY_CTX* context = start(job, key, EVP_PKEY_verify_init);
  verify(context, sample);
  EVP_PKEY_CTX_free(context);
  EVP_PKEY_free(key);
}

static void step_derive(struct job* job) {
  size_t size = sizeof job->out;
  NEED(EVP_PKEY_derive(job->context, job->out, &size));
}

static void step_ecdh(struct job* job) {
  EVP_PKEY* peer = import(job, next_sample(job));
  NEED(EVP_PKEY_derive_set_peer(job->context, peer));
  step_derive(job);
  EVP_PKEY_free(peer);
}

static bool asks_for(const struct job* job, const char* operation) { return strcmp(job->operation, operation) == 0; }

static void sign_sample(const struct job* job, EVP_PKEY* key, struct sample* sample) {
  EVP_PKEY_CTX* context = start(job, key, EVP_PKEY_sign_init);
  sample->signature_size = MAX_SIGNATURE;
  NEED(EVP_PKEY_sign(context, sample->signature, &sample->signature_size, sample->digest, DIGEST_SIZE));
  EVP_PKEY_CTX_free(context);
}

static void give_each_sample_a_key(struct job* job) {
  for (unsigned i = 0; i < job->sample_count; ++i) {
    struct sample* sample = &job->samples[i];
    EVP_PKEY* key = generate_key(job);
    sign_sample(job, key, sample);
    NEED(EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, sample->point, MAX_POINT,
                                         &sample->point_size));
    EVP_PKEY_free(key);
  }
}

static void sign_samples(struct job* job) {
  for (unsigned i = 0; i < job->sample_count; ++i) sign_sample(job, job->key, &job->samples[i]);
}

static void prepare_digest_scheme(struct job* job) {
  if (asks_for(job, "sign")) {
    if (is_curve(job)) sign_samples(job); /* so that the generator has its table, as in a running program */
    job->context = start(job, job->key, EVP_PKEY_sign_init);
    job->step = step_sign;
  } else if (asks_for(job, "verify")) {
    sign_samples(job);
    job->context = start(job, job->key, EVP_PKEY_verify_init);
    job->step = step_verify;
  } else if (is_curve(job) && asks_for(job, "verify-new")) {
    give_each_sample_a_key(job);
    job->step = step_verify_new;
  } else if (is_curve(job) && asks_for(job, "derive")) {
    EVP_PKEY* peer = generate_key(job);
    job->context = start(job, job->key, EVP_PKEY_derive_init);
    NEED(EVP_PKEY_derive_set_peer(job->context, peer));
    EVP_PKEY_free(peer);
    job->step = step_derive;
  } else if (is_curve(job) && asks_for(job, "ecdh")) {
    give_each_sample_a_key(job);
    job->context = start(job, job->key, EVP_PKEY_derive_init);
    job->step = step_ecdh;
  }
}

/* The node is "b", and so first beside "c" and second beside "a". */
static void step_agree(struct job* job) {
  NEED(EVP_PKEY_CTX_ctrl_str(job->context, "peer-identity", job->turn++ % 2 == 0 ? "a" : "c"));
  step_derive(job);
}

static void prepare_sok(struct job* job) {
  if (!asks_for(job, "derive")) return;
  EVP_PKEY* node = NULL;
  EVP_PKEY_CTX* extraction = start(job, job->key, EVP_PKEY_keygen_init);
  NEED(EVP_PKEY_CTX_ctrl_str(extraction, "identity", "b"));
  NEED(EVP_PKEY_generate(extraction, &node));
  job->context = start(job, node, EVP_PKEY_derive_init);
  job->step = step_agree;
  EVP_PKEY_CTX_free(extraction);
  EVP_PKEY_free(node);
}

void prepare_public_key(struct job* job) {
  if (asks_for(job, "keygen")) {
    job->step = step_keygen;
    return;
  }
  job->key = obtain_key(job);
  for (unsigned i = 0; i < job->sample_count; ++i) NEED(RAND_bytes(job->samples[i].digest, DIGEST_SIZE));
  if (is_sok(job)) {
    prepare_sok(job);
  } else if (signs_messages(job) || strstr(job->operation, "-record") != NULL) {
    prepare_messages(job);
  } else {
    prepare_digest_scheme(job);
  }
}
