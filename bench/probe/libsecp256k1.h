/* The rival on secp256k1, through its own interface. Only secp256k1_probe is linked with it. */
#pragma once

#include "bench/probe/job.h"

void prepare_libsecp256k1(struct job* job);
