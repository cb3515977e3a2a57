// AES-GCM through EVP, for the tests.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>

#include "tests/support/library.hpp"

namespace meshcrypt::test {

using CipherHandle = Handle<EVP_CIPHER, EVP_CIPHER_free>;
using CipherContext = Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free>;

enum Way { decrypting = 0, encrypting = 1 };

inline void require(int status) {
  if (status <= 0) throw std::runtime_error("an OpenSSL call failed: " + take_errors());
}

// Throws unless meshcrypt answers in any library but the stock one.
inline CipherHandle fetch_gcm(OSSL_LIB_CTX* library, std::size_t key_size) {
  const std::string name = "AES-" + std::to_string(8 * key_size) + "-GCM";
  CipherHandle cipher{EVP_CIPHER_fetch(library, name.c_str(), nullptr)};
  require(cipher != nullptr);
  const std::string provider = name_of(EVP_CIPHER_get0_provider(cipher.get()));
  if (provider != (library == stock_library() ? "default" : "meshcrypt"))
    throw std::runtime_error(provider + " answered");
  return cipher;
}

// One cipher context. Each function tells whether OpenSSL succeeded.
class Session {
 public:
  Session(OSSL_LIB_CTX* library, std::size_t key_size, Way way) {
    require(EVP_CipherInit_ex2(get(), fetch_gcm(library, key_size).get(), nullptr, nullptr, way, nullptr));
  }
  Session(const Session& other) { require(EVP_CIPHER_CTX_copy(get(), other.get())); }
  Session& operator=(const Session&) = delete;

  [[nodiscard]] EVP_CIPHER_CTX* get() const { return context_.get(); }

  int control(int type, int size, const void* data) const {
    return EVP_CIPHER_CTX_ctrl(get(), type, size, const_cast<void*>(data));
  }
  bool control(int type, Bytes data) const { return control(type, size_of(data), data.data()) > 0; }

  bool set_key(Bytes key) const { return EVP_CipherInit_ex2(get(), nullptr, key.data(), nullptr, -1, nullptr) == 1; }
  bool set_iv(Bytes iv) const {
    return control(EVP_CTRL_AEAD_SET_IVLEN, size_of(iv), nullptr) == 1 &&
           EVP_CipherInit_ex2(get(), nullptr, nullptr, iv.data(), -1, nullptr) == 1;
  }
  bool set_tag(Bytes tag) const { return control(EVP_CTRL_AEAD_SET_TAG, tag); }
  bool get_tag(MutableBytes tag) const { return control(EVP_CTRL_AEAD_GET_TAG, tag); }

  bool update(Bytes in, std::uint8_t* out) const {
    int written = -1;
    return EVP_CipherUpdate(get(), out, &written, in.data(), size_of(in)) == 1 && written == size_of(in);
  }
  bool authenticate(Bytes aad) const { return update(aad, nullptr); }
  bool crypt(MutableBytes text) const { return update(text, text.data()); }
  bool finish() const {
    int written = -1;
    std::uint8_t unused = 0;
    return EVP_CipherFinal_ex(get(), &unused, &written) == 1 && written == 0;
  }

  // Finishes an encryption.
  [[nodiscard]] Buffer tag(std::size_t size = 16) const {
    Buffer bytes(size);
    require(finish() && get_tag(bytes));
    return bytes;
  }

 private:
  static int size_of(Bytes bytes) { return static_cast<int>(bytes.size()); }

  CipherContext context_{EVP_CIPHER_CTX_new()};
};

// A key, an IV and associated data.
struct Envelope {
  Buffer key;
  Buffer iv;
  Buffer aad;

  [[nodiscard]] Session start(OSSL_LIB_CTX* library, Way way) const {
    Session session{library, key.size(), way};
    require(session.set_key(key) && session.set_iv(iv) && session.authenticate(aad));
    return session;
  }

  // The ciphertext and the tag.
  [[nodiscard]] std::pair<Buffer, Buffer> seal(OSSL_LIB_CTX* library, Buffer text, std::size_t tag_size = 16) const {
    const Session session = start(library, encrypting);
    require(session.crypt(text));
    return {text, session.tag(tag_size)};
  }

  [[nodiscard]] std::optional<Buffer> open(OSSL_LIB_CTX* library, Buffer text, Bytes tag) const {
    const Session session = start(library, decrypting);
    require(session.crypt(text) && session.set_tag(tag));
    return session.finish() ? std::optional{text} : std::nullopt;
  }
};

inline Envelope random_envelope(Random& random, std::size_t key_size = 16, std::size_t iv_size = 12) {
  return {random.bytes(key_size), random.bytes(iv_size), random.bytes(13)};
}

}  // namespace meshcrypt::test
