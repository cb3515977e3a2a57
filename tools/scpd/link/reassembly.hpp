// Puts the parts of frames together again, in a fixed amount of memory.
#pragma once

#include "tools/scpd/link/link.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// When it is full the oldest frame makes room. The kernel's reassembly refuses the newest, and so stops altogether
// under loss.
class Reassembly {
 public:
  // In parts, of about a KiB each.
  explicit Reassembly(std::size_t capacity) : capacity_(capacity), wholes_(capacity) {}

  // The frame, if this was its last missing part.
  std::optional<Bytes> add(Instant now, const Link& from, const Part& part, ByteView content) {
    while (!wholes_.empty() && (held_ >= capacity_ || now - wholes_.begin()->second.began > life)) {
      drop(Key{wholes_.begin()->first});
    }
    const Key key{from, part.whole, part.count};
    Whole* whole = wholes_.find(key);
    if (!whole) whole = &wholes_.put(key, {now, std::vector<Bytes>(part.count)});
    Bytes& slot = whole->parts[part.index];
    if (!slot.empty()) return std::nullopt;
    slot = to_bytes(content);
    ++held_;
    if (++whole->count < part.count) return std::nullopt;

    Bytes frame;
    for (const Bytes& each : whole->parts) frame.insert(frame.end(), each.begin(), each.end());
    drop(key);
    return frame;
  }

 private:
  static constexpr Duration life = 3s;  // for which a part may be repeated

  using Key = std::tuple<Link, std::uint16_t, std::uint8_t>;
  struct Whole {
    Instant began;
    std::vector<Bytes> parts;
    std::size_t count = 0;
  };

  void drop(const Key& key) {
    held_ -= wholes_.find(key)->count;
    wholes_.erase(key);
  }

  std::size_t capacity_;
  std::size_t held_ = 0;
  Table<Key, Whole> wholes_;
};

}  // namespace meshcrypt::scpd
