#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

void GrowingSink::append(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

bool Reader::get(Time& time) {
  std::uint64_t microseconds = 0;
  if (!get(microseconds) || microseconds >> 62 != 0) return false;
  time = Time{Duration{microseconds}};
  return true;
}

}  // namespace meshcrypt::scpd
