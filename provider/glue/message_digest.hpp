// The digest of a hash-then-sign context: which one it is, and the message hashed so far.
#pragma once

#include <openssl/evp.h>

#include <array>
#include <optional>

#include "asm/base/ct.hpp"
#include "provider/glue/memory.hpp"

namespace meshcrypt {

// A digest of fixed length, or null with an error raised.
Handle<EVP_MD, EVP_MD_free> fetch_digest(const Provider& provider, const char* name, const char* properties);

// Every function that returns false or nothing has raised an error.
class MessageDigest {
 public:
  using Buffer = std::array<std::uint8_t, EVP_MAX_MD_SIZE>;

  explicit MessageDigest(const Provider& provider) : provider_(provider) {}

  // The context's property query, for fetching digests.
  [[nodiscard]] bool set_properties(const char* properties);
  [[nodiscard]] const char* properties() const { return properties_.get(); }

  [[nodiscard]] bool copy_from(const MessageDigest& other);

  // Null until one is chosen.
  [[nodiscard]] const EVP_MD* algorithm() const { return algorithm_.get(); }

  // Null between messages.
  [[nodiscard]] EVP_MD_CTX* state() const { return in_message_ ? state_.get() : nullptr; }

  // The parameters "digest", "properties" and "size". A digest cannot change in mid-message.
  [[nodiscard]] bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] bool get_params(OSSL_PARAM params[]) const;

  // Whether a digest that the caller computed has the length of the one chosen, if any was.
  [[nodiscard]] bool accepts(Bytes digest) const;

  // Drops any message under way, and chooses the digest unless `name` is null or empty.
  [[nodiscard]] bool restart(const char* name);

  // Chooses SHA-256 if no digest has been chosen.
  [[nodiscard]] bool settle();

  // Starts a message, and settles the digest.
  [[nodiscard]] bool begin();
  [[nodiscard]] bool require_message() const;
  [[nodiscard]] bool update(Bytes data);
  [[nodiscard]] std::optional<Bytes> finish(Buffer& buffer);

  // Begins, updates and finishes, for a message in parts.
  [[nodiscard]] std::optional<Bytes> hash(std::initializer_list<Bytes> parts, Buffer& buffer);

 private:
  bool choose(const char* name, const char* properties);

  const Provider& provider_;
  OwnedText properties_;
  Handle<EVP_MD, EVP_MD_free> algorithm_;
  Handle<EVP_MD_CTX, EVP_MD_CTX_free> state_;
  std::size_t size_ = 0;  // 0 allows any
  bool in_message_ = false;
};

}  // namespace meshcrypt
