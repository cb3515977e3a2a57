#include "tests/ecdsa/description.hpp"

#include <openssl/encoder.h>

namespace meshcrypt::test {

std::string encoded(const Pkey& key, int selection, const char* output, const char* structure) {
  const Handle<OSSL_ENCODER_CTX, OSSL_ENCODER_CTX_free> encoder{
      OSSL_ENCODER_CTX_new_for_pkey(key.get(), selection, output, structure, nullptr)};
  std::uint8_t* data = nullptr;
  std::size_t size = 0;
  if (OSSL_ENCODER_to_data(encoder.get(), &data, &size) != 1) return "refused";
  const Handle<std::uint8_t, free_block> owner{data};
  return {data, data + size};
}

Description describe(const Pkey& key) {
  Description all;
  for (const OSSL_PARAM* known = EVP_PKEY_gettable_params(key.get()); known->key != nullptr; ++known) {
    Buffer value(known->data_type == OSSL_PARAM_INTEGER ? sizeof(int) : 200);
    OSSL_PARAM request[] = {{known->key, known->data_type, value.data(), value.size(), OSSL_PARAM_UNMODIFIED},
                            OSSL_PARAM_END};
    const bool answered = EVP_PKEY_get_params(key.get(), request) == 1 && OSSL_PARAM_modified(request) == 1;
    // Stock writes one string over another, and leaves the longer one's end behind.
    if (answered && known->data_type == OSSL_PARAM_UTF8_STRING) value.resize(request[0].return_size);
    all[known->key] = answered ? to_hex(value) : "refused";
  }
  all["text"] = encoded(key, EVP_PKEY_KEYPAIR, "TEXT", nullptr);
  all["PKCS#8"] = encoded(key, EVP_PKEY_KEYPAIR, "PEM", "PrivateKeyInfo");
  all["SEC 1"] = encoded(key, EVP_PKEY_KEYPAIR, "PEM", "type-specific");
  all["public"] = encoded(key, EVP_PKEY_PUBLIC_KEY, "PEM", "SubjectPublicKeyInfo");
  all["parameters"] = encoded(key, EVP_PKEY_KEY_PARAMETERS, "PEM", "type-specific");
  take_errors();
  return all;
}

bool is_served(const Evp& evp, const Pkey& key) {
  EXPECT_FALSE(evp.verify(key, Buffer(20), Buffer{0}));
  return errors_mention("the signature is not a whole DER SEQUENCE");
}

}  // namespace meshcrypt::test
