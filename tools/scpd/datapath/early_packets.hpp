// Listed packets that have overtaken their manifest, as they do when a link has to repeat that. Anyone can send such
// packets, so they get a fixed room, and the oldest gives way.
#pragma once

#include <list>

#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/datapath/cargo.hpp"

namespace meshcrypt::scpd {

class EarlyPackets {
 public:
  struct Held : Cargo {
    Instant since;
  };
  using List = std::list<Held, Recycler<Held>>;

  EarlyPackets(const NodeClock& clock, DropCounts& drops) : clock_(clock), drops_(drops) {}

  void hold(const FlowId& flow, Cargo packet) {
    packet.flow = flow;
    bytes_ += packet.frame.size();
    held_.push_back({std::move(packet), clock_.now});
    tick();
  }

  // Those with these numbers, in the order in which they came.
  List release(const FlowId& flow, std::uint32_t first, std::uint32_t last) {
    List released;
    for (auto next = held_.begin(); next != held_.end();) {
      const auto packet = next++;
      if (packet->sequence < first || packet->sequence > last || packet->flow != flow) continue;
      bytes_ -= packet->frame.size();
      released.splice(released.end(), held_, packet);
    }
    return released;
  }

  void tick() {
    while (held_.size() > limits::early_packets || bytes_ > limits::early_packets * full_datagram ||
           (!held_.empty() && clock_.now - held_.front().since > limits::early_packet_life)) {
      bytes_ -= held_.front().frame.size();
      held_.pop_front();
      tally(drops_, Drop::unlisted);
    }
  }

 private:
  const NodeClock& clock_;
  DropCounts& drops_;
  List held_;
  std::size_t bytes_ = 0;
};

}  // namespace meshcrypt::scpd
