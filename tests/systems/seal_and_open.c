/* usage: seal_and_open CIPHER <TEXT >SEALED
 *
 * Seals a text of up to 4 KiB under a fixed key and IV, and fails unless it opens again. `openssl enc` takes no CCM or
 * OCB. */
#include <openssl/evp.h>
#include <stdio.h>
#include <string.h>

enum { MAX_TEXT = 4096, IV_SIZE = 12, TAG_SIZE = 16 };

static int work(const EVP_CIPHER* cipher, int seal, const unsigned char* in, int size, unsigned char* out,
                unsigned char* tag) {
  static const unsigned char key[] = "a key for every size of the AES.";
  static const unsigned char iv[] = "twelve bytes";
  EVP_CIPHER_CTX* context = EVP_CIPHER_CTX_new();
  int written = 0;
  const int done = EVP_CipherInit_ex2(context, cipher, NULL, NULL, seal, NULL) &&
                   EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, IV_SIZE, NULL) > 0 &&
                   EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, TAG_SIZE, seal ? NULL : tag) > 0 &&
                   EVP_CipherInit_ex2(context, NULL, key, iv, seal, NULL) &&
                   EVP_CipherUpdate(context, out, &written, in, size) &&
                   EVP_CipherFinal_ex(context, out + written, &written) &&
                   (!seal || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE, tag) > 0);
  EVP_CIPHER_CTX_free(context);
  return done;
}

int main(int argc, char** argv) {
  static unsigned char text[MAX_TEXT], sealed[MAX_TEXT + TAG_SIZE], opened[MAX_TEXT];
  const size_t size = fread(text, 1, sizeof text, stdin);
  EVP_CIPHER* cipher = argc == 2 ? EVP_CIPHER_fetch(NULL, argv[1], NULL) : NULL;
  const int done = cipher != NULL && work(cipher, 1, text, (int)size, sealed, sealed + size) &&
                   work(cipher, 0, sealed, (int)size, opened, sealed + size) && memcmp(text, opened, size) == 0;
  EVP_CIPHER_free(cipher);
  return done && fwrite(sealed, size + TAG_SIZE, 1, stdout) == 1 ? 0 : 1;
}
