#include "provider/aead/tls_record.hpp"

#include <algorithm>

namespace meshcrypt::aead {

// The header ends with a length. The caller's includes the explicit IV and, if it is there yet, the tag. The one that
// is authenticated is the text's alone.
bool RecordHeader::set(const Provider& provider, Reason reason, Bytes header, Direction direction,
                       std::size_t tag_size) {
  if (header.size() != bytes_.size()) {
    return provider.fail(reason, "a TLS record header has 13 bytes, not %zu", header.size());
  }
  const std::size_t overhead = explicit_iv_size + (direction == Direction::encrypt ? 0 : tag_size);
  const std::size_t length = header[11] << 8 | header[12];
  if (length < overhead) return provider.fail(reason, "a TLS record of %zu bytes is too short", length);
  std::ranges::copy(header, bytes_.begin());
  bytes_[11] = static_cast<std::uint8_t>((length - overhead) >> 8);
  bytes_[12] = static_cast<std::uint8_t>(length - overhead);
  tag_size_ = tag_size;
  waits_ = true;
  return true;
}

bool find_record_text(const Provider& provider, Bytes record, const Output& out, std::size_t tag_size,
                      MutableBytes& text) {
  if (out.data == nullptr || out.data != record.data()) {
    return provider.fail(Reason::cipher_failed, "a TLS record is worked in place");
  }
  if (record.size() < explicit_iv_size + tag_size) {
    return provider.fail(Reason::cipher_failed, "a TLS record of %zu bytes is too short", record.size());
  }
  text = {out.data + explicit_iv_size, record.size() - explicit_iv_size - tag_size};
  return true;
}

bool end_record(const Provider& provider, Direction direction, MutableBytes text, const Block& tag,
                std::size_t tag_size, const Output& out) {
  std::uint8_t* after_text = text.data() + text.size();
  if (direction == Direction::encrypt) {
    std::memcpy(after_text, tag.data(), tag_size);
    out.written = explicit_iv_size + text.size() + tag_size;
    return true;
  }
  Block given{};
  std::memcpy(given.data(), after_text, tag_size);
  if (!tags_agree(tag, given, tag_size)) return refuse_forgery(provider, text, "TLS record");
  out.written = text.size();
  return true;
}

}  // namespace meshcrypt::aead
