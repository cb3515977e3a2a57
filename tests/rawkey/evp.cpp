#include "tests/rawkey/evp.hpp"

#include <openssl/decoder.h>
#include <openssl/encoder.h>

#include <cstring>

namespace meshcrypt::test {
namespace {

// Nobody else has these key types, but this proves it.
Pkey ours(EVP_PKEY* key) {
  if (key != nullptr) {
    EXPECT_EQ(name_of(EVP_PKEY_get0_provider(key)), "meshcrypt");
  }
  return Pkey{key};
}

const std::uint8_t* as_bytes(const char* text) { return reinterpret_cast<const std::uint8_t*>(text); }

}  // namespace

Buffer join(std::initializer_list<Buffer> parts) {
  Buffer whole;
  for (const Buffer& part : parts) whole.insert(whole.end(), part.begin(), part.end());
  return whole;
}

std::vector<Record> known_answers(const std::string& type) {
  if (type.find("bls12381") != std::string::npos) {
    auto keys = read_known_answers("pairing");
    std::erase_if(keys, [](const Record& record) { return record.text("Test") != "Key"; });
    for (Record& key : keys)
      key.fields.emplace("PublicKey", key.text(type.ends_with("minpk") ? "PublicKeyG1" : "PublicKeyG2"));
    return keys;
  }
  const std::string scheme = type.starts_with("xtr") ? "xtr" : "ntrusign";
  auto records = read_known_answers(scheme);
  std::erase_if(records, [&](const Record& record) { return record.section != type || !record.has("Count"); });
  return records;
}

Pkey sample_key(OSSL_LIB_CTX* library, const std::string& type) {
  static const auto keys = [] {
    std::map<std::string, Buffer> first;
    for (const char* name : raw_key_types) first[name] = known_answers(name).at(0).bytes("PrivateKey");
    return first;
  }();
  return import_private_key(library, type, keys.at(type));
}

Pkey generate_key(OSSL_LIB_CTX* library, const std::string& type) {
  const PkeyContext context{EVP_PKEY_CTX_new_from_name(library, type.c_str(), nullptr)};
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_keygen_init(context.get()) == 1) EVP_PKEY_generate(context.get(), &key);
  return ours(key);
}

Pkey import_private_key(OSSL_LIB_CTX* library, const std::string& type, Bytes raw) {
  return ours(EVP_PKEY_new_raw_private_key_ex(library, type.c_str(), nullptr, raw.data(), raw.size()));
}

Pkey import_public_key(OSSL_LIB_CTX* library, const std::string& type, Bytes raw) {
  return ours(EVP_PKEY_new_raw_public_key_ex(library, type.c_str(), nullptr, raw.data(), raw.size()));
}

Buffer raw_private_key(const Pkey& key) {
  return output_of([&](auto out, std::size_t* size) { return EVP_PKEY_get_raw_private_key(key.get(), out, size); })
      .value_or(Buffer{});
}

Buffer raw_public_key(const Pkey& key) {
  return output_of([&](auto out, std::size_t* size) { return EVP_PKEY_get_raw_public_key(key.get(), out, size); })
      .value_or(Buffer{});
}

Buffer sign_message(OSSL_LIB_CTX* library, const Pkey& key, Bytes message, const char* digest) {
  const DigestContext context{EVP_MD_CTX_new()};
  if (EVP_DigestSignInit_ex(context.get(), nullptr, digest, library, nullptr, key.get(), nullptr) != 1) return {};
  return output_of([&](auto out, std::size_t* size) {
           return EVP_DigestSign(context.get(), out, size, message.data(), message.size());
         })
      .value_or(Buffer{});
}

bool verify_message(OSSL_LIB_CTX* library, const Pkey& key, Bytes message, Bytes signature, const char* digest) {
  const DigestContext context{EVP_MD_CTX_new()};
  return EVP_DigestVerifyInit_ex(context.get(), nullptr, digest, library, nullptr, key.get(), nullptr) == 1 &&
         EVP_DigestVerify(context.get(), signature.data(), signature.size(), message.data(), message.size()) == 1;
}

Buffer sign_input(OSSL_LIB_CTX* library, const Pkey& key, Bytes input) {
  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library, key.get(), nullptr)};
  if (EVP_PKEY_sign_init(context.get()) != 1) return {};
  return output_of([&](auto out, std::size_t* size) {
           return EVP_PKEY_sign(context.get(), out, size, input.data(), input.size());
         })
      .value_or(Buffer{});
}

bool verify_input(OSSL_LIB_CTX* library, const Pkey& key, Bytes input, Bytes signature) {
  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library, key.get(), nullptr)};
  return EVP_PKEY_verify_init(context.get()) == 1 &&
         EVP_PKEY_verify(context.get(), signature.data(), signature.size(), input.data(), input.size()) == 1;
}

Buffer encode_key(const Pkey& key, int selection, const char* format, const char* structure, const char* cipher) {
  const Handle<OSSL_ENCODER_CTX, OSSL_ENCODER_CTX_free> context{
      OSSL_ENCODER_CTX_new_for_pkey(key.get(), selection, format, structure, nullptr)};
  OSSL_ENCODER_CTX_set_passphrase(context.get(), as_bytes(passphrase_of_keys), std::strlen(passphrase_of_keys));
  // The result is ignored, as a careless application would.
  OSSL_ENCODER_CTX_set_cipher(context.get(), cipher, nullptr);
  std::uint8_t* data = nullptr;
  std::size_t size = 0;
  if (OSSL_ENCODER_to_data(context.get(), &data, &size) != 1) return {};
  const Handle<std::uint8_t, free_block> owner{data};
  return {data, data + size};
}

Pkey decode_key(OSSL_LIB_CTX* library, Bytes encoded, const char* passphrase) {
  EVP_PKEY* key = nullptr;
  const Handle<OSSL_DECODER_CTX, OSSL_DECODER_CTX_free> context{
      OSSL_DECODER_CTX_new_for_pkey(&key, nullptr, nullptr, nullptr, 0, library, nullptr)};
  OSSL_DECODER_CTX_set_passphrase(context.get(), as_bytes(passphrase), std::strlen(passphrase));
  const std::uint8_t* data = encoded.data();
  std::size_t size = encoded.size();
  OSSL_DECODER_from_data(context.get(), &data, &size);
  return Pkey{key};
}

testing::AssertionResult fresh_signatures_verify(OSSL_LIB_CTX* library, const Pkey& key, int count) {
  const Pkey public_key = import_public_key(library, EVP_PKEY_get0_type_name(key.get()), raw_public_key(key));
  for (int i = 0; i < count; ++i) {
    const Buffer message = bytes_of(std::to_string(i));
    const Buffer signature = sign_message(library, key, message);
    if (!verify_message(library, public_key, message, signature) ||
        (i % 100 == 0 && verify_message(library, public_key, bytes_of("changed"), signature))) {
      return testing::AssertionFailure() << "message " << i << ", key " << to_hex(raw_private_key(key))
                                         << ", signature " << to_hex(signature) << ": " << take_errors();
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult raised(std::string_view text) {
  const std::string errors = take_errors();
  if (errors.find("provider/") != std::string::npos && errors.find(text) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "no '" << text << "' in: " << errors;
}

}  // namespace meshcrypt::test
