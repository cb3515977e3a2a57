// Hash, MAC, cipher and key agreement, through EVP in the default library context. OpenSSL's own failures throw
// tools::Error; bad input from a peer gives an empty result. No object may be used by two threads at once.
#pragma once

#include <optional>

#include "tools/common/pki/openssl.hpp"
#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

struct SecretKey {
  std::array<std::uint8_t, 32> bytes{};
  ~SecretKey() { OPENSSL_cleanse(bytes.data(), bytes.size()); }

  static SecretKey random();
};

// SHA-256, of the two one after the other.
Digest hash(ByteView bytes, ByteView more = {});

// BLAKE2b-256, with the label for its key. OpenSSL can be built without it.
bool has_blake2b();
Digest blake2b(std::string_view label, ByteView bytes);

// HKDF with SHA-256 and no salt.
SecretKey derive_key(ByteView secret, ByteView info);

// HMAC-SHA-256, cut to 128 bits.
class Mac {
 public:
  explicit Mac(const SecretKey& key);
  Tag of(ByteView bytes);

 private:
  tools::Handle<EVP_MAC_CTX, EVP_MAC_CTX_free> context_;
};

// AES-128-GCM. As in TLS 1.3, the rest of the key masks the nonce, so that a guess cannot be tried on many keys at
// once. The caller never gives one counter twice.
class Cipher {
 public:
  static constexpr std::size_t tag_size = 16;

  explicit Cipher(const SecretKey& key);
  Bytes seal(std::uint32_t counter, ByteView associated, ByteView plaintext);
  std::optional<Bytes> open(std::uint32_t counter, ByteView associated, ByteView sealed);
  // The same, for a text that is followed by its tag or by room for it.
  void seal_in_place(std::uint32_t counter, ByteView associated, std::span<std::uint8_t> sealed);
  [[nodiscard]] bool open_in_place(std::uint32_t counter, ByteView associated, std::span<std::uint8_t> sealed);

 private:
  void run(bool encrypt, std::uint32_t counter, ByteView associated, std::span<std::uint8_t> text);

  tools::Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context_;
  SecretKey mask_;  // in its first 12 bytes
};

// Null unless the point is on the curve. That admits infinity and small orders: validate the key before using it.
tools::Key import_point(const std::string& curve, ByteView point);

// A fresh ECDH key on sect283k1, whatever kind of key the node signs with.
class Ephemeral {
 public:
  static constexpr std::size_t public_key_size = 73;  // an uncompressed point

  Ephemeral();
  [[nodiscard]] const Bytes& public_key() const { return public_key_; }
  // derive_key() of the shared secret. Nothing unless the peer's point has the right order.
  [[nodiscard]] std::optional<SecretKey> agree(ByteView peer, ByteView info) const;

 private:
  tools::Key key_;
  Bytes public_key_;
};

}  // namespace meshcrypt::scpd
