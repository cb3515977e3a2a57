#include "provider/glue/nonce.hpp"

#include <openssl/core_names.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>

#include "provider/glue/message_digest.hpp"

namespace meshcrypt {
namespace {

// Moves as much of `block` as fits to the front of `out`, and returns the rest of `out`.
MutableBytes fill_from(Bytes block, MutableBytes out) {
  const std::size_t size = std::min(block.size(), out.size());
  std::copy_n(block.begin(), size, out.begin());
  return out.subspan(size);
}

// How many forks lie between the first process and this one. The C library drops the handler with the module.
std::atomic<unsigned> fork_count{0};
const bool counts_forks = pthread_atfork(nullptr, nullptr, [] { ++fork_count; }) == 0;

}  // namespace

bool random_secret(const Provider& provider, MutableBytes out) {
  return RAND_priv_bytes_ex(provider.library(), out.data(), out.size(), 0) == 1 ||
         provider.fail(Reason::random_failure, "%zu bytes were needed", out.size());
}

bool RandomPool::take(const Provider& provider, std::span<std::uint8_t, portion_size> out) {
  if (!counts_forks || !std::exchange(used_, true)) return random_secret(provider, out);
  if (const unsigned forks = fork_count.load(std::memory_order_relaxed); left_ == 0 || forks_ != forks) {
    if (!random_secret(provider, bytes_)) return false;
    left_ = bytes_.size();
    forks_ = forks;
  }
  left_ -= portion_size;
  std::memcpy(out.data(), &bytes_[left_], portion_size);
  ct::wipe(&bytes_[left_], portion_size);
  return true;
}

bool HedgedNonce::draw(std::uint8_t domain, std::initializer_list<Bytes> parts, MutableBytes out) {
  const auto restart = [&] { return EVP_DigestInit_ex2(state_.get(), sha512_.get(), nullptr) == 1; };
  const auto update = [&](Bytes part) { return EVP_DigestUpdate(state_.get(), part.data(), part.size()) == 1; };
  if (!sha512_) sha512_ = fetch_digest(provider_, OSSL_DIGEST_NAME_SHA2_512, nullptr);
  ct::Secret<std::array<std::uint8_t, RandomPool::portion_size>> random;
  if (!sha512_ || !random_.take(provider_, random)) return false;

  bool good = true;
  if (!state_) {
    state_.reset(EVP_MD_CTX_new());
    good = state_ && restart();
  }
  // A finished state holds the nonce until it is started again.
  ct::Secret<std::array<std::uint8_t, SHA512_DIGEST_LENGTH>> block;
  for (std::array<std::uint8_t, 2> prefix{0, domain}; good && !out.empty(); ++prefix[0]) {
    good = update(prefix) && std::ranges::all_of(parts, update) && update(random) &&
           EVP_DigestFinal_ex(state_.get(), block.data(), nullptr) == 1 && restart();
    out = fill_from(block, out);
  }
  if (!good) state_.reset();
  return good || provider_.fail(Reason::libcrypto_failure, "cannot hash the nonce");
}

// out = HMAC_K(V || suffix)
bool DeterministicNonce::hmac(Block& out, std::initializer_list<Bytes> suffix) {
  bool good =
      EVP_MAC_init(state_.get(), k_.data(), size_, nullptr) == 1 && EVP_MAC_update(state_.get(), v_.data(), size_) == 1;
  for (const Bytes part : suffix) good = good && EVP_MAC_update(state_.get(), part.data(), part.size()) == 1;
  return (good && EVP_MAC_final(state_.get(), out.data(), nullptr, out.size()) == 1) ||
         provider_.fail(Reason::libcrypto_failure, "HMAC failed");
}

bool DeterministicNonce::reseed(std::uint8_t separator, Bytes key, Bytes digest) {
  return hmac(k_, {Bytes{&separator, 1}, key, digest}) && hmac(v_, {});
}

bool DeterministicNonce::start(const EVP_MD* hash, const char* properties, Bytes key, Bytes digest) {
  if (hash == nullptr) return provider_.fail(Reason::bad_digest, "RFC 6979 needs the name of the digest");
  const Handle<EVP_MAC, EVP_MAC_free> mac{EVP_MAC_fetch(provider_.library(), OSSL_MAC_NAME_HMAC, properties)};
  state_.reset(mac ? EVP_MAC_CTX_new(mac.get()) : nullptr);
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, const_cast<char*>(EVP_MD_get0_name(hash)), 0),
      OSSL_PARAM_END};
  if (!state_ || EVP_MAC_CTX_set_params(state_.get(), params) != 1) {
    return provider_.fail(Reason::missing_algorithm, "RFC 6979 needs HMAC with %s", EVP_MD_get0_name(hash));
  }
  size_ = static_cast<std::size_t>(EVP_MD_get_size(hash));
  drawn_ = false;
  k_.fill(0x00);
  v_.fill(0x01);
  return reseed(0x00, key, digest) && reseed(0x01, key, digest);
}

bool DeterministicNonce::draw(MutableBytes out) {
  if (std::exchange(drawn_, true) && !reseed(0x00, {}, {})) return false;
  while (!out.empty()) {
    if (!hmac(v_, {})) return false;
    out = fill_from(Bytes{v_}.first(size_), out);
  }
  return true;
}

}  // namespace meshcrypt
