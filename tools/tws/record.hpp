// A signed reading, whose bytes docs/tws.md describes. Failures throw Error.
#pragma once

#include <optional>
#include <string>

#include "tools/common/pki/openssl.hpp"
#include "tools/common/text/time.hpp"

namespace meshcrypt::tws {

using namespace tools;

inline constexpr std::size_t max_reading_size = UINT16_MAX;
inline constexpr std::size_t max_signature_size = 2048;
inline constexpr std::size_t record_header_size = 27;
inline constexpr std::size_t max_record_size = record_header_size + max_reading_size + max_signature_size;

// In lower-case hex: the first 8 bytes of the SHA-256 of its SubjectPublicKeyInfo.
std::string key_id_of(const EVP_PKEY& key);

// Nothing unless the text is pairs of hex digits.
std::optional<std::string> from_hex(const std::string& text);

struct Record {
  // The message says what is wrong with the bytes.
  static Record parse(std::string_view bytes);

  [[nodiscard]] std::string encode() const;
  [[nodiscard]] std::string signed_text() const;

  // An empty scheme is the key's usual one.
  void sign(EVP_PKEY& key, const std::string& scheme);
  [[nodiscard]] bool verify(EVP_PKEY& key, const std::string& scheme) const;

  std::string key_id;
  std::uint64_t counter = 0;
  std::optional<Time> time{};
  std::string reading{};
  std::string signature{};
};

}  // namespace meshcrypt::tws
