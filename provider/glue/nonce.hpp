// Secret bytes for keys and for signature nonces. Every function that returns false has raised an error.
#pragma once

#include <openssl/evp.h>

#include <array>

#include "asm/base/ct.hpp"
#include "provider/glue/memory.hpp"

namespace meshcrypt {

// From the library context's private generator.
[[nodiscard]] bool random_secret(const Provider& provider, MutableBytes out);

// Random bytes for a context that signs again and again. A call to the generator costs a tenth of a signature, so from
// the second signature on it draws for sixteen. No portion is given twice, even to a child process.
class RandomPool {
 public:
  static constexpr std::size_t portion_size = 32;

  [[nodiscard]] bool take(const Provider& provider, std::span<std::uint8_t, portion_size> out);

 private:
  ct::Secret<std::array<std::uint8_t, 16 * portion_size>> bytes_;
  std::size_t left_ = 0;
  unsigned forks_ = 0;
  bool used_ = false;
};

// Nonces that stay secret and distinct if the random generator is weak or stuck, and that are not repeatable, so a
// fault cannot be compared with a good run. Block i is SHA-512(i || domain || parts || 32 random bytes).
class HedgedNonce {
 public:
  // Bytes to draw beyond the size of the order, which make the bias of reducing them less than 2^-96.
  static constexpr std::size_t extra_bytes = 12;

  explicit HedgedNonce(const Provider& provider) : provider_(provider) {}

  // Two nonces must be drawn from the same bytes only for the same equation. So `domain` differs between any two ways
  // to join the parts: ECDSA takes a curve's number from 0 to 127, XTR 128 and 129, and the schemes that are named 255.
  [[nodiscard]] bool draw(std::uint8_t domain, std::initializer_list<Bytes> parts, MutableBytes out);

 private:
  const Provider& provider_;
  Handle<EVP_MD, EVP_MD_free> sha512_;
  Handle<EVP_MD_CTX, EVP_MD_CTX_free> state_;  // just started, between calls
  RandomPool random_;
};

// The generator of RFC 6979, section 3.2.
class DeterministicNonce {
 public:
  explicit DeterministicNonce(const Provider& provider) : provider_(provider) {}

  // `key` and `digest` are the RFC's int2octets(x) and bits2octets(h1).
  [[nodiscard]] bool start(const EVP_MD* hash, const char* properties, Bytes key, Bytes digest);

  // The next candidate T. The caller takes its leftmost bits, and asks again if they are out of range.
  [[nodiscard]] bool draw(MutableBytes out);

 private:
  using Block = ct::Secret<std::array<std::uint8_t, EVP_MAX_MD_SIZE>>;

  bool hmac(Block& out, std::initializer_list<Bytes> suffix);
  bool reseed(std::uint8_t separator, Bytes key, Bytes digest);

  const Provider& provider_;
  Handle<EVP_MAC_CTX, EVP_MAC_CTX_free> state_;
  Block k_;
  Block v_;
  std::size_t size_ = 0;
  bool drawn_ = false;
};

}  // namespace meshcrypt
