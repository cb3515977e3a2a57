/* One pairing of meshcrypt's, which EVP has no call for. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

struct job;
void step_bare_pairing(struct job* job);

#ifdef __cplusplus
}
#endif
