/* The rival on BLS12-381. */
#pragma once

#include "bench/probe/job.h"

void prepare_blst(struct job* job);
