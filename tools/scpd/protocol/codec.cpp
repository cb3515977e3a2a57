#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

void Writer::append(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

std::optional<ByteView> Reader::take(std::size_t size) {
  if (size > rest_.size()) return std::nullopt;
  const ByteView taken = rest_.first(size);
  rest_ = rest_.subspan(size);
  return taken;
}

std::optional<ByteView> Reader::take_counted() {
  std::uint16_t size = 0;
  return get(size) ? take(size) : std::nullopt;
}

bool Reader::get_integer(std::size_t size, std::uint64_t& value) {
  const auto bytes = take(size);
  if (!bytes) return false;
  for (const std::uint8_t byte : *bytes) value = value << 8 | byte;
  return true;
}

bool Reader::get(Time& time) {
  std::uint64_t microseconds = 0;
  if (!get(microseconds) || microseconds >> 62 != 0) return false;
  time = Time{Duration{microseconds}};
  return true;
}

bool Reader::get(Bytes& value) {
  const auto bytes = take_counted();
  if (bytes) value.assign(bytes->begin(), bytes->end());
  return bytes.has_value();
}

bool Reader::get(std::string& value) {
  const auto bytes = take_counted();
  if (bytes) value.assign(bytes->begin(), bytes->end());
  return bytes.has_value();
}

}  // namespace meshcrypt::scpd
