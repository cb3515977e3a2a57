// What this node has seen for itself of the relays that it has used. They are paid for traffic, so the costs that they
// claim are only hints.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/path.hpp"
#include "tools/scpd/link/cost.hpp"
#include "tools/scpd/link/estimates.hpp"
#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {

// Receipts do not show which relay of a route loses packets, so all of them are doubted. The guilty one is on every
// route that falls short, and the others soon differ from it. It may also be the destination that cheats, so a doubt
// holds only for routes to that.
class Doubts {
 public:
  explicit Doubts(const NodeClock& clock) : clock_(clock) {}

  // For a relay on a route that has lost this part of its packets.
  void add(const Ip& relay, const Ip& target, double loss) {
    const Cost more = to_link_cost(40 * hop_cost * loss);
    const Endpoints subject{relay, target};
    doubts_.put(subject, {add_costs(value_of(doubts_.find(subject)), more), clock_.now + limits::doubt_life});
  }

  // For a relay that says that a link is broken. One that says so again and again, and keeps offering it, is no better
  // than one that drops packets in silence. True if it is doubted for that.
  bool note_break(const Endpoints& link, const Ip& target) {
    Instant& last = breaks_.use_or_add({link, target});
    if (clock_.now >= std::exchange(last, clock_.now + limits::break_memory)) return false;
    add(link.source, target, 0.25);
    return true;
  }

  // For a relay that asks for less traffic: whatever it claims, the link after it is no faster than that.
  void throttle(const Endpoints& link, const RouteError::Congested& congestion) {
    // It may ask for a pause with every notice.
    const double between_notices = congestion.rate * in_seconds(limits::congestion_notice);
    const double rate = congestion.rate * between_notices / (between_notices + congestion.backlog + 1);
    throttles_.put(link, {cost_of_speed(rate), clock_.now + limits::throttle_life});
  }

  // What to take a route for. The hops are those after this node.
  [[nodiscard]] Cost correct(const Path& hops, Cost claimed) const {
    Cost doubts = 0;
    for (std::size_t i = 0; i + 1 < hops.size(); ++i) {
      doubts = add_costs(doubts, value_of(doubts_.find({hops[i]->address, hops.back()->address})));
      claimed = std::max(claimed, value_of(throttles_.find({hops[i]->address, hops[i + 1]->address})));
    }
    return add_costs(claimed, doubts);
  }

 private:
  struct Mark {
    Cost cost;
    Instant until;
  };

  [[nodiscard]] Cost value_of(const Mark* mark) const { return mark && clock_.now < mark->until ? mark->cost : 0; }

  const NodeClock& clock_;
  Table<Endpoints, Mark> doubts_{limits::suspects};
  Table<std::pair<Endpoints, Ip>, Instant> breaks_{limits::suspects};  // to when they are forgotten
  Table<Endpoints, Mark> throttles_{limits::suspects};
};

}  // namespace meshcrypt::scpd
