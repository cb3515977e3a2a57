/* Whole AEAD packets: a new IV, a 13-byte header, the data and the tag. */
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>

#include "bench/probe/cipher.h"

static void crypt_packet(struct job* job, int seal, unsigned char* to, const unsigned char* from) {
  static const unsigned char header[13];
  int written = 0;
  NEED(EVP_CipherInit_ex2(job->cipher, NULL, NULL, job->iv, seal, NULL));
  NEED(EVP_CipherUpdate(job->cipher, NULL, &written, header, sizeof header));
  NEED(EVP_CipherUpdate(job->cipher, to, &written, from, job->packet_size));
  if (!seal) NEED(EVP_CIPHER_CTX_ctrl(job->cipher, EVP_CTRL_AEAD_SET_TAG, sizeof job->tag, job->tag));
  NEED(EVP_CipherFinal_ex(job->cipher, to + written, &written));
  if (seal) NEED(EVP_CIPHER_CTX_ctrl(job->cipher, EVP_CTRL_AEAD_GET_TAG, sizeof job->tag, job->tag));
}

static void step_seal(struct job* job) {
  ++job->iv[sizeof job->iv - 1];
  crypt_packet(job, 1, job->out, job->in);
}

static void step_open(struct job* job) { crypt_packet(job, 0, job->in, job->out); }

void prepare_cipher(struct job* job) {
  char* end = NULL;
  const long size = strtol(strchr(job->operation, ':') + 1, &end, 10);
  if (*end != '\0' || size < 0 || size > MAX_PACKET) fail("a packet has 0 to 65536 bytes");
  job->packet_size = (int)size;

  unsigned char key[32];
  EVP_CIPHER* cipher = EVP_CIPHER_fetch(job->library, job->algorithm, job->query);
  NEED(cipher != NULL);
  need_provider(job, EVP_CIPHER_get0_provider(cipher));
  NEED(RAND_bytes(key, sizeof key));
  job->cipher = EVP_CIPHER_CTX_new();
  NEED(EVP_CipherInit_ex2(job->cipher, cipher, key, NULL, 1, NULL));
  EVP_CIPHER_free(cipher);
  step_seal(job);

  if (strncmp(job->operation, "seal:", strlen("seal:")) == 0) job->step = step_seal;
  if (strncmp(job->operation, "open:", strlen("open:")) == 0) job->step = step_open;
}
