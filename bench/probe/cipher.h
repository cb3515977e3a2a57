#pragma once

#include "bench/probe/job.h"

/* Sets job->step to one that seals or opens a packet. */
void prepare_cipher(struct job* job);
