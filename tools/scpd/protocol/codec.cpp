#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

void Writer::append(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

std::optional<ByteView> Reader::take(std::size_t size) {
  if (size > rest_.size()) return std::nullopt;
  const ByteView taken = rest_.first(size);
  rest_ = rest_.subspan(size);
  return taken;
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

}  // namespace meshcrypt::scpd
