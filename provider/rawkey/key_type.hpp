// A key type that OpenSSL does not know, and whose keys are byte strings of fixed length.
#pragma once

#include <openssl/core.h>

#include <array>

#include "provider/glue/provider.hpp"
#include "provider/math/ct.hpp"

// A GUID arc, which needs no registration. A macro, to join the two strings.
#define MESHCRYPT_OID(suffix) "1.2.840.113556.1.8000.2554.38615.4957.15606.17535.47535.7047817.7188320." suffix

namespace meshcrypt::rawkey {

// An OID, as text and as the DER of an AlgorithmIdentifier without parameters.
class Identifier {
 public:
  consteval Identifier(const char* dotted) : dotted_(dotted) {
    std::uint32_t carried = 0;  // the first two arcs share a number
    for (const char* next = dotted; *next != '\0';) {
      const bool is_first = next == dotted;
      std::uint32_t arc = 0;
      for (; *next != '\0' && *next != '.'; ++next) arc = 10 * arc + static_cast<std::uint32_t>(*next - '0');
      if (*next == '.') ++next;
      if (!is_first) append(carried + arc);
      carried = is_first ? 40 * arc : 0;
    }
    der_[1] = static_cast<std::uint8_t>(size_ - 2);
    der_[3] = static_cast<std::uint8_t>(size_ - 4);
  }

  [[nodiscard]] constexpr const char* dotted() const { return dotted_; }
  [[nodiscard]] constexpr Bytes algorithm() const { return Bytes{der_}.first(size_); }
  [[nodiscard]] constexpr Bytes contents() const { return algorithm().subspan(4); }

 private:
  constexpr void append(std::uint32_t arc, std::uint8_t more = 0) {
    if (arc >= 0x80) append(arc >> 7, 0x80);
    der_[size_++] = static_cast<std::uint8_t>((arc & 0x7f) | more);
  }

  const char* dotted_;
  std::array<std::uint8_t, 40> der_{0x30, 0, 0x06, 0};
  std::size_t size_ = 4;
};

// The keys that these functions see have the right length. Each raises an error when it returns false.
struct KeyFunctions {
  bool (*generate)(const Provider& provider, MutableBytes private_key);
  bool (*derive_public_key)(const Provider& provider, Bytes private_key, MutableBytes public_key);  // and validate
  bool (*validate_public_key)(const Provider& provider, Bytes public_key);
};

// What SignatureContext::functions() makes.
using SignatureFunctions = std::array<OSSL_DISPATCH, 20>;

struct KeyType {
  // The only name. OpenSSL 3.5 compares no more than 63 characters of one, so the OIDs would all name the same type.
  const char* name;
  Identifier key_identifier;

  // A scheme that signs the message itself has no digest, and its signatures take the key's name and OID.
  const char* digest;
  const char* signature_name;
  Identifier signature_identifier;

  std::size_t public_key_size;
  std::size_t private_key_size;
  std::size_t max_signature_size;
  int bits;
  int security_bits;
  const char* strength;  // for the text form of a key

  const KeyFunctions& key_functions;
  const SignatureFunctions& signature_functions;
};

}  // namespace meshcrypt::rawkey
