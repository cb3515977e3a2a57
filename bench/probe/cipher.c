/* Whole AEAD packets: a new IV, a 13-byte header, the data and the tag. */
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>

#include "bench/probe/cipher.h"

enum { HEADER_SIZE = 13 };

static void crypt_packet(struct job* job, int seal, unsigned char* to, const unsigned char* from) {
  static const unsigned char header[HEADER_SIZE];
  int written = 0;
  NEED(EVP_CipherInit_ex2(job->cipher, NULL, NULL, job->iv, seal, NULL));
  if (!seal) NEED(EVP_CIPHER_CTX_ctrl(job->cipher, EVP_CTRL_AEAD_SET_TAG, sizeof job->tag, job->tag));
  if (job->is_ccm) NEED(EVP_CipherUpdate(job->cipher, NULL, &written, NULL, job->packet_size));
  NEED(EVP_CipherUpdate(job->cipher, NULL, &written, header, job->header_size));
  NEED(EVP_CipherUpdate(job->cipher, to, &written, from, job->packet_size));
  NEED(EVP_CipherFinal_ex(job->cipher, to + written, &written));
  if (seal) NEED(EVP_CIPHER_CTX_ctrl(job->cipher, EVP_CTRL_AEAD_GET_TAG, sizeof job->tag, job->tag));
}

static void step_seal(struct job* job) {
  ++job->iv[job->iv_size - 1];
  crypt_packet(job, 1, job->out, job->in);
}

static void step_rekey(struct job* job) {
  ++job->cipher_key[0];
  NEED(EVP_CipherInit_ex2(job->cipher, NULL, job->cipher_key, NULL, 1, NULL));
  step_seal(job);
}

static void step_open(struct job* job) { crypt_packet(job, 0, job->in, job->out); }

void prepare_cipher(struct job* job) {
  char* end = NULL;
  const long size = strtol(strchr(job->operation, ':') + 1, &end, 10);
  if (*end != '\0' || size < 0 || size > MAX_PACKET) fail("a packet has 0 to 65536 bytes");
  job->packet_size = (int)size;

  EVP_CIPHER* cipher = EVP_CIPHER_fetch(job->library, job->algorithm, job->query);
  NEED(cipher != NULL);
  need_provider(job, EVP_CIPHER_get0_provider(cipher));
  NEED(RAND_bytes(job->cipher_key, sizeof job->cipher_key));
  job->cipher = EVP_CIPHER_CTX_new();
  job->iv_size = EVP_CIPHER_get_iv_length(cipher);
  if (job->iv_size < 1 || job->iv_size > (int)sizeof job->iv) fail("the cipher has no usable IV");
  job->header_size = EVP_CIPHER_is_a(cipher, "HUMMINGBIRD-2") ? HEADER_SIZE - 1 : HEADER_SIZE; /* whole words */
  job->is_ccm = EVP_CIPHER_get_mode(cipher) == EVP_CIPH_CCM_MODE;
  NEED(EVP_CipherInit_ex2(job->cipher, cipher, NULL, NULL, 1, NULL));
  EVP_CIPHER_free(cipher);
  if (job->is_ccm) {
    NEED(EVP_CIPHER_CTX_ctrl(job->cipher, EVP_CTRL_AEAD_SET_IVLEN, job->iv_size, NULL));
    NEED(EVP_CIPHER_CTX_ctrl(job->cipher, EVP_CTRL_AEAD_SET_TAG, sizeof job->tag, NULL));
  }
  NEED(EVP_CipherInit_ex2(job->cipher, NULL, job->cipher_key, NULL, 1, NULL));
  step_seal(job);

  if (strncmp(job->operation, "seal:", strlen("seal:")) == 0) job->step = step_seal;
  if (strncmp(job->operation, "rekey:", strlen("rekey:")) == 0) job->step = step_rekey;
  if (strncmp(job->operation, "open:", strlen("open:")) == 0) {
    /* Stock's CCM and OCB fix the direction when they are given the key. */
    NEED(EVP_CipherInit_ex2(job->cipher, NULL, job->cipher_key, NULL, 0, NULL));
    job->step = step_open;
  }
}
