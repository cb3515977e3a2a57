#pragma once

#include "bench/probe/job.h"

/* Sets job->step to one that signs, verifies, derives or makes a key. */
void prepare_public_key(struct job* job);
