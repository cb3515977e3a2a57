#include "provider/glue/message_digest.hpp"

#include <openssl/core_names.h>

#include <algorithm>

#include "provider/glue/params.hpp"

namespace meshcrypt {

bool MessageDigest::set_properties(const char* properties) { return copy_text(provider_, properties, properties_); }

bool MessageDigest::copy_from(const MessageDigest& other) {
  if (!set_properties(other.properties())) return false;
  algorithm_ = share<EVP_MD_up_ref>(other.algorithm_);
  size_ = other.size_;
  in_message_ = other.in_message_;
  if (!in_message_) return true;
  state_.reset(EVP_MD_CTX_new());
  return (state_ && EVP_MD_CTX_copy_ex(state_.get(), other.state_.get()) == 1) ||
         provider_.fail(Reason::libcrypto_failure, "cannot copy the digest's state");
}

bool MessageDigest::choose(const char* name, const char* properties) {
  if (in_message_) {
    return EVP_MD_is_a(algorithm(), name) == 1 ||
           provider_.fail(Reason::digest_not_allowed, "cannot change to %.50s in the middle of a message", name);
  }
  auto chosen = fetch_digest(provider_, name, properties);
  if (!chosen) return false;
  size_ = static_cast<std::size_t>(EVP_MD_get_size(chosen.get()));
  algorithm_ = std::move(chosen);
  return true;
}

bool MessageDigest::set_params(const OSSL_PARAM params[]) {
  const ParamReader in{provider_, params};
  const char* name = nullptr;
  const char* query = properties();
  if (!in.read(OSSL_SIGNATURE_PARAM_DIGEST, name) || !in.read(OSSL_SIGNATURE_PARAM_PROPERTIES, query)) return false;
  if (name != nullptr && !choose(name, query)) return false;
  std::size_t size = size_;
  if (!in.read(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, size)) return false;
  if (in_message_ && size != size_) {
    return provider_.fail(Reason::bad_digest, "cannot change the digest's size in the middle of a message");
  }
  size_ = size;
  return true;
}

bool MessageDigest::get_params(OSSL_PARAM params[]) const {
  const ParamWriter out{provider_, params};
  return out.write(OSSL_SIGNATURE_PARAM_DIGEST, algorithm_ ? EVP_MD_get0_name(algorithm()) : "") &&
         out.write(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, size_);
}

bool MessageDigest::accepts(Bytes digest) const {
  return size_ == 0 || digest.size() == size_ ||
         provider_.fail(Reason::bad_digest, "the digest has %zu bytes, not %zu", digest.size(), size_);
}

bool MessageDigest::restart(const char* name) {
  in_message_ = false;
  return name == nullptr || *name == '\0' || choose(name, properties());
}

bool MessageDigest::settle() { return algorithm_ || choose(OSSL_DIGEST_NAME_SHA2_256, properties()); }

bool MessageDigest::begin() {
  if (!settle()) return false;
  if (!state_) state_.reset(EVP_MD_CTX_new());
  in_message_ = state_ && EVP_DigestInit_ex2(state_.get(), algorithm(), nullptr) == 1;
  return in_message_ || provider_.fail(Reason::libcrypto_failure, "cannot start the digest");
}

bool MessageDigest::require_message() const {
  return in_message_ || provider_.fail(Reason::wrong_state, "no message has been started");
}

bool MessageDigest::update(Bytes data) {
  if (!require_message()) return false;
  return EVP_DigestUpdate(state_.get(), data.data(), data.size()) == 1 ||
         provider_.fail(Reason::libcrypto_failure, "cannot hash the message");
}

std::optional<Bytes> MessageDigest::finish(Buffer& buffer) {
  if (!require_message()) return std::nullopt;
  in_message_ = false;
  unsigned size = 0;
  if (EVP_DigestFinal_ex(state_.get(), buffer.data(), &size) == 1) return Bytes{buffer}.first(size);
  provider_.fail(Reason::libcrypto_failure, "cannot finish the digest");
  return std::nullopt;
}

std::optional<Bytes> MessageDigest::hash(std::initializer_list<Bytes> parts, Buffer& buffer) {
  const bool hashed = begin() && std::ranges::all_of(parts, [&](Bytes part) { return update(part); });
  return hashed ? finish(buffer) : std::nullopt;
}

Handle<EVP_MD, EVP_MD_free> fetch_digest(const Provider& provider, const char* name, const char* properties) {
  Handle<EVP_MD, EVP_MD_free> digest{EVP_MD_fetch(provider.library(), name, properties)};
  if (!digest) {
    provider.fail(Reason::bad_digest, "no loaded provider has %.50s; is the default provider loaded too?", name);
  } else if (const int size = EVP_MD_get_size(digest.get()); size <= 0 || size > EVP_MAX_MD_SIZE) {
    provider.fail(Reason::bad_digest, "%.50s has no fixed length of 1 to %d bytes", name, EVP_MAX_MD_SIZE);
    digest.reset();
  }
  return digest;
}

}  // namespace meshcrypt
