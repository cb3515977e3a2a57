// The authenticated ciphers through EVP, for the tests.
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

inline testing::AssertionResult refused(bool succeeded, std::string_view cause) {
  const std::string errors = take_errors();
  if (!succeeded && errors.find(cause) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << (succeeded ? "it succeeded" : "it failed with: " + errors);
}

// The size of key and a mode name a cipher of AES. Hummingbird-2 goes by its name.
inline constexpr const char* hummingbird = "HUMMINGBIRD-2";
inline constexpr const char* sgcm = "SGCM-PROVISIONAL";

inline const char* module_of(const std::string& mode) {
  return mode == hummingbird || mode == sgcm ? "meshcrypt-legacy" : "meshcrypt";
}

// Throws unless our module answers in any library but the stock one.
inline CipherHandle fetch_cipher(OSSL_LIB_CTX* library, std::size_t key_size, const std::string& mode = "GCM") {
  const std::string name = mode == hummingbird ? mode : "AES-" + std::to_string(8 * key_size) + "-" + mode;
  CipherHandle cipher{EVP_CIPHER_fetch(library, name.c_str(), nullptr)};
  require(cipher != nullptr);
  const std::string provider = name_of(EVP_CIPHER_get0_provider(cipher.get()));
  if (provider != (library == stock_library() ? "default" : module_of(mode)))
    throw std::runtime_error(provider + " answered");
  return cipher;
}

// One cipher context. Each function tells whether OpenSSL succeeded.
class Session {
 public:
  Session(OSSL_LIB_CTX* library, std::size_t key_size, Way way, const std::string& mode = "GCM") {
    require(EVP_CipherInit_ex2(get(), fetch_cipher(library, key_size, mode).get(), nullptr, nullptr, way, nullptr));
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
  bool set_way(Way way) const { return EVP_CipherInit_ex2(get(), nullptr, nullptr, nullptr, way, nullptr) == 1; }
  bool set_tag_size(std::size_t size) const {
    return control(EVP_CTRL_AEAD_SET_TAG, static_cast<int>(size), nullptr) > 0;
  }
  bool set_tag(Bytes tag) const { return control(EVP_CTRL_AEAD_SET_TAG, tag); }
  bool get_tag(MutableBytes tag) const { return control(EVP_CTRL_AEAD_GET_TAG, tag); }

  [[nodiscard]] int mode() const { return EVP_CIPHER_CTX_get_mode(get()); }

  // Both return how many bytes were written, or -1. An empty input is never null, which has a meaning in CCM.
  int write(Bytes in, std::uint8_t* out) const {
    int written = -1;
    return EVP_CipherUpdate(get(), out, &written, in.empty() ? &nothing_ : in.data(), size_of(in)) == 1 ? written : -1;
  }
  int write_last(std::uint8_t* out) const {
    int written = -1;
    return EVP_CipherFinal_ex(get(), out, &written) == 1 ? written : -1;
  }

  bool declare(std::size_t text_size) const {
    int written = -1;
    return EVP_CipherUpdate(get(), nullptr, &written, nullptr, static_cast<int>(text_size)) == 1;
  }
  bool authenticate(Bytes aad) const { return write(aad, nullptr) >= 0; }
  bool update(Bytes in, std::uint8_t* out) const { return write(in, in.empty() ? &nothing_ : out) == size_of(in); }
  bool crypt(MutableBytes text) const { return update(text, text.data()); }
  bool finish() const { return write_last(&nothing_) == 0; }

  // Gives a whole message to a context that has its IV, and if it decrypts its tag, and finishes it.
  [[nodiscard]] std::optional<Buffer> run(Bytes aad, Bytes text) const {
    require((mode() != EVP_CIPH_CCM_MODE || declare(text.size())) && authenticate(aad));
    Buffer out(text.size() + 1);
    const int written = write(text, out.data());
    if (written < 0 || write_last(out.data() + written) != size_of(text) - written) return std::nullopt;
    out.pop_back();
    return out;
  }

  // Finishes an encryption.
  [[nodiscard]] Buffer tag(std::size_t size = 16) const {
    Buffer bytes(size);
    require(finish() && get_tag(bytes));
    return bytes;
  }

 private:
  static int size_of(Bytes bytes) { return static_cast<int>(bytes.size()); }

  static inline std::uint8_t nothing_ = 0;
  CipherContext context_{EVP_CIPHER_CTX_new()};
};

// A key, an IV and associated data.
struct Envelope {
  Buffer key;
  Buffer iv;
  Buffer aad;
  std::string mode = "GCM";

  // A context with the sizes, the key and the IV, in the one order that stock's CCM gets right.
  [[nodiscard]] Session prepare(OSSL_LIB_CTX* library, Way way, std::size_t tag_size = 16) const {
    Session session{library, key.size(), way, mode};
    require(session.control(EVP_CTRL_AEAD_SET_IVLEN, static_cast<int>(iv.size()), nullptr));
    require((session.mode() == EVP_CIPH_GCM_MODE || session.set_tag_size(tag_size)) && session.set_key(key) &&
            session.set_iv(iv));
    return session;
  }

  [[nodiscard]] Session start(OSSL_LIB_CTX* library, Way way) const {
    Session session = prepare(library, way);
    require(session.authenticate(aad));
    return session;
  }

  // The ciphertext and the tag.
  [[nodiscard]] std::pair<Buffer, Buffer> seal(OSSL_LIB_CTX* library, const Buffer& text,
                                               std::size_t tag_size = 16) const {
    const Session session = prepare(library, encrypting, tag_size);
    std::pair sealed{session.run(aad, text).value(), Buffer(tag_size)};
    require(tag_size == 0 || session.get_tag(sealed.second));
    return sealed;
  }

  [[nodiscard]] std::optional<Buffer> open(OSSL_LIB_CTX* library, const Buffer& text, Bytes tag) const {
    const Session session = prepare(library, decrypting, tag.size());
    require(session.set_tag(tag));
    return session.run(aad, text);
  }
};

inline Envelope random_envelope(Random& random, std::size_t key_size = 16, std::size_t iv_size = 12,
                                const std::string& mode = "GCM") {
  return {random.bytes(key_size), random.bytes(iv_size), random.bytes(mode == hummingbird ? 12 : 13), mode};
}

class AeadTest : public BackendTest {
 protected:
  [[nodiscard]] static OSSL_LIB_CTX* library_for(const std::string& mode) {
    return meshcrypt_library(GetParam(), module_of(mode));
  }

  static void expect_pair(const Envelope& envelope, const Buffer& plain, const Buffer& sealed, const Buffer& tag) {
    EXPECT_EQ(envelope.seal(library_for(envelope.mode), plain, tag.size()), std::pair(sealed, tag));
    EXPECT_EQ(envelope.open(library_for(envelope.mode), sealed, tag), plain);
  }

  static void expect_as_stock(const Envelope& envelope, const Buffer& plain, std::size_t tag_size = 16) {
    const auto [sealed, tag] = envelope.seal(stock_library(), plain, tag_size);
    expect_pair(envelope, plain, sealed, tag);
  }
};

// Calls take(offset, size) for pieces that cover `size` bytes: tiny, middling, or all that is left.
inline void in_pieces(Random& random, std::size_t size, const std::function<void(std::size_t, std::size_t)>& take) {
  for (std::size_t done = 0; done < size;) {
    const std::size_t limit = std::array<std::size_t, 4>{20, 300, 1200, 9000}[random.below(4)];
    const std::size_t piece = std::min(random.below(limit), size - done);
    take(done, piece);
    done += piece;
  }
}

}  // namespace meshcrypt::test
