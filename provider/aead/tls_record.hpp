// A TLS 1.2 or DTLS 1.2 record: an explicit IV, the text and the tag. Its header comes first, as a parameter.
#pragma once

#include <openssl/evp.h>

#include <utility>

#include "provider/aead/context.hpp"

namespace meshcrypt::aead {

// GCM (RFC 5288) and CCM (RFC 6655) divide their IVs alike.
inline constexpr std::size_t fixed_iv_size = 4;
inline constexpr std::size_t explicit_iv_size = 8;

class RecordHeader {
 public:
  // Raises `reason` if it returns false.
  bool set(const Provider& provider, Reason reason, Bytes header, Direction direction, std::size_t tag_size);

  // Whether a header waits for its record. It serves only one.
  bool take() { return std::exchange(waits_, false); }

  [[nodiscard]] Bytes bytes() const { return bytes_; }
  // What a record grows by when it is sealed: zero until a header has been set.
  [[nodiscard]] std::size_t padding() const { return tag_size_; }

 private:
  std::array<std::uint8_t, EVP_AEAD_TLS1_AAD_LEN> bytes_{};
  bool waits_ = false;
  std::size_t tag_size_ = 0;
};

// Raises an error unless the record is to be worked in place, and is long enough.
bool find_record_text(const Provider& provider, Bytes record, const Output& out, std::size_t tag_size,
                      MutableBytes& text);

// Once the text has been worked, writes the tag after it or checks the one that is there. The text of a forged record
// is wiped, and an error raised.
bool end_record(const Provider& provider, Direction direction, MutableBytes text, const Block& tag,
                std::size_t tag_size, const Output& out);

}  // namespace meshcrypt::aead
