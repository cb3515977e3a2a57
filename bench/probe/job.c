#include "bench/probe/job.h"

#include <openssl/err.h>
#include <openssl/provider.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_OTHER_PROVIDER = 3 };

void take_step(struct job* job, const struct named_step* steps) {
  while (steps->operation != NULL && strcmp(steps->operation, job->operation) != 0) ++steps;
  job->step = steps->step;
}

void fail(const char* what) {
  fprintf(stderr, "evp_probe: failed: %s\n", what);
  ERR_print_errors_fp(stderr);
  exit(EXIT_FAILURE);
}

void need_provider(const struct job* job, const OSSL_PROVIDER* answered) {
  const char* name = OSSL_PROVIDER_get0_name(answered);
  if (strcmp(name, job->provider) == 0) return;
  fprintf(stderr, "evp_probe: %s came from the provider '%s', not from '%s'\n", job->algorithm, name, job->provider);
  exit(EXIT_OTHER_PROVIDER);
}
