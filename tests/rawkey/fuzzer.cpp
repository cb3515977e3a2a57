// Fuzzes the decoders of all the raw key types, and their verifiers with whatever follows the key. A key that is
// accepted must encode to the same bytes, but for a private key's attributes.
#include <openssl/decoder.h>
#include <openssl/err.h>

#include <algorithm>
#include <cstdlib>

#include "tests/rawkey/evp.hpp"

namespace meshcrypt::test {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

// Naming the type that carries our decoders keeps the default provider's out of it.
class Decoder {
 public:
  Decoder()
      : context_(OSSL_DECODER_CTX_new_for_pkey(&key_, "DER", nullptr, "meshcrypt keys", 0, library_, our_property)) {
    require(OSSL_DECODER_CTX_get_num_decoders(context_.get()) > 0);
  }

  void run(Bytes input) {
    const std::uint8_t* next = input.data();
    std::size_t left = input.size();
    OSSL_DECODER_from_data(context_.get(), &next, &left);
    const Pkey key{std::exchange(key_, nullptr)};
    if (!key) return;

    const Bytes used = input.first(input.size() - left);
    const Buffer private_key = raw_private_key(key);
    if (private_key.empty()) {
      require(std::ranges::equal(encode_key(key, EVP_PKEY_PUBLIC_KEY, "DER", "SubjectPublicKeyInfo"), used));
    } else {
      const Buffer again = encode_key(key, EVP_PKEY_KEYPAIR, "DER", "PrivateKeyInfo");
      require(again.size() < used.size() ? !std::ranges::search(used, private_key).empty()
                                         : std::ranges::equal(again, used));
      require(EVP_PKEY_can_sign(key.get()) == 0 ||
              verify_message(library_, key, used, sign_message(library_, key, used)));
    }
    verify_message(library_, key, {}, input.last(left));
  }

 private:
  OSSL_LIB_CTX* library_ = meshcrypt_library(fastest_backend());
  EVP_PKEY* key_ = nullptr;
  Handle<OSSL_DECODER_CTX, OSSL_DECODER_CTX_free> context_;
};

}  // namespace
}  // namespace meshcrypt::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::test;
  static Decoder decoder;
  if (size == 0) return 0;
  decoder.run({data, size});
  ERR_clear_error();
  return 0;
}
