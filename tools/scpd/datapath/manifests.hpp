// The manifests that a relay has verified, for as long as packets of theirs are to come. No two of a flow overlap.
#pragma once

#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/datapath/cargo.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

class Manifests {
 public:
  explicit Manifests(const NodeClock& clock) : clock_(clock) {}

  // If the manifest has gone no further, its packets are dropped for the same reason.
  void add(const FlowId& flow, const Cargo& manifest, Outcome outcome) {
    const std::uint64_t all = ~std::uint64_t{} >> (64 - manifest.count());
    open_.put({flow, manifest.sequence},
              {manifest.frame, manifest.hashes, manifest.first_sequence(), all, outcome, clock_.now});
  }

  // Passes each packet that is listed, once.
  Outcome strike_off(const FlowId& flow, const Cargo& packet) {
    auto* const found = open_.first_from({flow, packet.sequence});
    if (!found || found->first.flow != flow || packet.sequence < found->second.first) return Drop::replayed;
    Open& open = found->second;
    const std::uint32_t index = packet.sequence - open.first;
    const std::uint64_t bit = std::uint64_t{1} << index;
    const auto listed = first_bytes<sizeof(PacketHash)>(open.hashes.subspan(index * sizeof(PacketHash)));
    if (listed != packet.hash) return Drop::bad_signature;
    if ((open.missing & bit) == 0) return Drop::replayed;
    open.missing &= ~bit;
    const Outcome outcome = open.outcome;
    if (open.missing == 0) open_.erase(Key{found->first});
    return outcome;
  }

  void tick() {
    open_.erase_if([&](const Key&, const Open& open) { return clock_.now - open.since > limits::manifest_life; });
  }

 private:
  static_assert(max_burst <= 64);

  struct Key {
    FlowId flow;
    std::uint32_t last;
    auto operator<=>(const Key&) const = default;
  };
  struct Open {
    Buffer frame;
    ByteView hashes;
    std::uint32_t first;
    std::uint64_t missing;  // a bit for each packet
    Outcome outcome;
    Instant since;
  };

  const NodeClock& clock_;
  Table<Key, Open> open_{limits::manifests};
};

}  // namespace meshcrypt::scpd
