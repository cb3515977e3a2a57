/* Signatures on messages, through EVP_DigestSign(). */
#pragma once

#include "bench/probe/job.h"

void prepare_messages(struct job* job);
