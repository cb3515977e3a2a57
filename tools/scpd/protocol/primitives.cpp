#include "tools/scpd/protocol/primitives.hpp"

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/kdf.h>
#include <openssl/rand.h>

#include <algorithm>

namespace meshcrypt::scpd {
namespace {

using tools::Handle;
using tools::require;

constexpr const char* ephemeral_curve = "sect283k1";

OSSL_PARAM text_parameter(const char* name, const char* text) {
  return OSSL_PARAM_construct_utf8_string(name, const_cast<char*>(text), 0);
}

OSSL_PARAM bytes_parameter(const char* name, ByteView bytes) {
  return OSSL_PARAM_construct_octet_string(name, const_cast<std::uint8_t*>(bytes.data()), bytes.size());
}

}  // namespace

SecretKey SecretKey::random() {
  SecretKey key;
  require(RAND_priv_bytes(key.bytes.data(), static_cast<int>(key.bytes.size())), "get random bytes");
  return key;
}

Digest hash(ByteView bytes, ByteView more) {
  // Fetching takes longer than hashing a packet does.
  static const Handle<EVP_MD, EVP_MD_free> sha256{require(EVP_MD_fetch(nullptr, "SHA256", nullptr), "fetch SHA-256")};
  thread_local const tools::DigestContext context{require(EVP_MD_CTX_new(), "set up SHA-256")};
  Digest digest;
  require(EVP_DigestInit_ex2(context.get(), sha256.get(), nullptr) &&
              EVP_DigestUpdate(context.get(), bytes.data(), bytes.size()) &&
              EVP_DigestUpdate(context.get(), more.data(), more.size()) &&
              EVP_DigestFinal_ex(context.get(), digest.data(), nullptr),
          "hash");
  return digest;
}

bool has_blake2b() {
  static const bool is_there = [] {
    const Handle<EVP_MAC, EVP_MAC_free> mac{EVP_MAC_fetch(nullptr, "BLAKE2BMAC", nullptr)};
    ERR_clear_error();
    return mac != nullptr;
  }();
  return is_there;
}

// As a MAC, since OpenSSL 3.0 allocates each time that a digest is begun.
Digest blake2b(std::string_view label, ByteView bytes) {
  Digest digest;
  std::size_t size = digest.size();
  thread_local const auto context = [&] {
    const Handle<EVP_MAC, EVP_MAC_free> mac{require(EVP_MAC_fetch(nullptr, "BLAKE2BMAC", nullptr), "fetch BLAKE2b")};
    Handle<EVP_MAC_CTX, EVP_MAC_CTX_free> made{require(EVP_MAC_CTX_new(mac.get()), "set up BLAKE2b")};
    const std::array parameters{OSSL_PARAM_construct_size_t(OSSL_MAC_PARAM_SIZE, &size), OSSL_PARAM_construct_end()};
    require(EVP_MAC_CTX_set_params(made.get(), parameters.data()), "set up BLAKE2b");
    return made;
  }();
  require(EVP_MAC_init(context.get(), as_bytes(label).data(), label.size(), nullptr) &&
              EVP_MAC_update(context.get(), bytes.data(), bytes.size()) &&
              EVP_MAC_final(context.get(), digest.data(), &size, digest.size()),
          "hash");
  return digest;
}

SecretKey derive_key(ByteView secret, ByteView info) {
  const Handle<EVP_KDF, EVP_KDF_free> hkdf{require(EVP_KDF_fetch(nullptr, "HKDF", nullptr), "fetch HKDF")};
  const Handle<EVP_KDF_CTX, EVP_KDF_CTX_free> context{require(EVP_KDF_CTX_new(hkdf.get()), "derive a key")};
  const std::array parameters{text_parameter(OSSL_KDF_PARAM_DIGEST, "SHA256"),
                              bytes_parameter(OSSL_KDF_PARAM_KEY, secret), bytes_parameter(OSSL_KDF_PARAM_INFO, info),
                              OSSL_PARAM_construct_end()};
  SecretKey key;
  require(EVP_KDF_derive(context.get(), key.bytes.data(), key.bytes.size(), parameters.data()), "derive a key");
  return key;
}

Mac::Mac(const SecretKey& key) {
  const Handle<EVP_MAC, EVP_MAC_free> hmac{require(EVP_MAC_fetch(nullptr, "HMAC", nullptr), "fetch HMAC")};
  context_.reset(require(EVP_MAC_CTX_new(hmac.get()), "set up HMAC"));
  const std::array parameters{text_parameter(OSSL_MAC_PARAM_DIGEST, "SHA256"), OSSL_PARAM_construct_end()};
  require(EVP_MAC_init(context_.get(), key.bytes.data(), key.bytes.size(), parameters.data()), "set up HMAC");
}

Tag Mac::of(ByteView bytes) {
  Digest whole;
  std::size_t size = 0;
  require(EVP_MAC_init(context_.get(), nullptr, 0, nullptr) &&
              EVP_MAC_update(context_.get(), bytes.data(), bytes.size()) &&
              EVP_MAC_final(context_.get(), whole.data(), &size, whole.size()),
          "compute a MAC");
  Tag tag;
  std::copy_n(whole.begin(), tag.size(), tag.begin());
  return tag;
}

Cipher::Cipher(const SecretKey& key) : context_(require(EVP_CIPHER_CTX_new(), "set up AES-GCM")) {
  const Handle<EVP_CIPHER, EVP_CIPHER_free> gcm{
      require(EVP_CIPHER_fetch(nullptr, "AES-128-GCM", nullptr), "fetch AES-GCM")};
  require(EVP_EncryptInit_ex2(context_.get(), gcm.get(), key.bytes.data(), nullptr, nullptr), "set up AES-GCM");
  std::ranges::copy(std::span{key.bytes}.subspan(16, 12), mask_.bytes.begin());
}

void Cipher::run(bool encrypt, std::uint32_t counter, ByteView associated, std::span<std::uint8_t> text) {
  SecretKey nonce = mask_;
  for (std::size_t i = 0; i < 4; ++i) nonce.bytes[11 - i] ^= static_cast<std::uint8_t>(counter >> (8 * i));
  const auto update = [&](std::uint8_t* out, ByteView in) {
    int size = 0;
    return in.empty() || EVP_CipherUpdate(context_.get(), out, &size, in.data(), static_cast<int>(in.size())) == 1;
  };
  require(EVP_CipherInit_ex2(context_.get(), nullptr, nullptr, nonce.bytes.data(), encrypt, nullptr) &&
              update(nullptr, associated) && update(text.data(), text),
          "run AES-GCM");
}

void Cipher::seal_in_place(std::uint32_t counter, ByteView associated, std::span<std::uint8_t> sealed) {
  run(true, counter, associated, sealed.first(sealed.size() - tag_size));
  std::uint8_t* tag = sealed.last(tag_size).data();
  int size = 0;
  require(EVP_CipherFinal_ex(context_.get(), tag, &size) &&
              EVP_CIPHER_CTX_ctrl(context_.get(), EVP_CTRL_AEAD_GET_TAG, tag_size, tag) > 0,
          "finish AES-GCM");
}

bool Cipher::open_in_place(std::uint32_t counter, ByteView associated, std::span<std::uint8_t> sealed) {
  if (sealed.size() <= tag_size) return false;
  run(false, counter, associated, sealed.first(sealed.size() - tag_size));
  std::uint8_t* tag = sealed.last(tag_size).data();
  require(EVP_CIPHER_CTX_ctrl(context_.get(), EVP_CTRL_AEAD_SET_TAG, tag_size, tag), "finish AES-GCM");
  int size = 0;
  if (EVP_CipherFinal_ex(context_.get(), tag, &size) == 1) return true;
  ERR_clear_error();
  OPENSSL_cleanse(sealed.data(), sealed.size());
  return false;
}

Bytes Cipher::seal(std::uint32_t counter, ByteView associated, ByteView plaintext) {
  Bytes sealed(plaintext.size() + tag_size);
  copy_bytes(plaintext, sealed.data());
  seal_in_place(counter, associated, sealed);
  return sealed;
}

std::optional<Bytes> Cipher::open(std::uint32_t counter, ByteView associated, ByteView sealed) {
  Bytes text = to_bytes(sealed);
  if (!open_in_place(counter, associated, text)) return std::nullopt;
  text.resize(text.size() - tag_size);
  return text;
}

tools::Key import_point(const std::string& curve, ByteView point) {
  const tools::KeyContext context{require(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), "import a key")};
  std::array parameters{text_parameter(OSSL_PKEY_PARAM_GROUP_NAME, curve.c_str()),
                        bytes_parameter(OSSL_PKEY_PARAM_PUB_KEY, point), OSSL_PARAM_construct_end()};
  require(EVP_PKEY_fromdata_init(context.get()), "import a key");
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_PUBLIC_KEY, parameters.data()) != 1) ERR_clear_error();
  return tools::Key{key};
}

Ephemeral::Ephemeral()
    : key_(require(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", ephemeral_curve), "make an ephemeral key")),
      public_key_(public_key_size) {
  std::size_t size = 0;
  require(EVP_PKEY_get_octet_string_param(key_.get(), OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, public_key_.data(),
                                          public_key_.size(), &size),
          "encode an ephemeral key");
}

std::optional<SecretKey> Ephemeral::agree(ByteView peer, ByteView info) const {
  const tools::Key theirs = peer.size() == public_key_size ? import_point(ephemeral_curve, peer) : nullptr;
  const tools::KeyContext context{require(EVP_PKEY_CTX_new_from_pkey(nullptr, key_.get(), nullptr), "agree on a key")};
  require(EVP_PKEY_derive_init(context.get()), "agree on a key");
  if (!theirs || EVP_PKEY_derive_set_peer_ex(context.get(), theirs.get(), /*validate_peer=*/1) != 1) {
    ERR_clear_error();
    return std::nullopt;
  }
  std::string buffer(public_key_size / 2, '\0');
  std::size_t size = buffer.size();
  const int result = EVP_PKEY_derive(context.get(), reinterpret_cast<std::uint8_t*>(buffer.data()), &size);
  const tools::Secret shared{std::move(buffer)};
  require(result, "agree on a key");
  return derive_key(as_bytes(shared.view()), info);
}

}  // namespace meshcrypt::scpd
