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
// route that falls short, and the others soon differ from it. Delivering earns no pardon, or a relay could clear its
// name with the traffic that has no other way.
class Doubts {
 public:
  explicit Doubts(const NodeClock& clock) : clock_(clock) {}

  // For a relay on a route that has lost this part of its packets.
  void add(const Ip& relay, double loss) {
    const Cost more = to_link_cost(40 * hop_cost * loss);
    until_ = clock_.now + limits::doubt_life;
    doubts_.put(relay, {add_costs(value_of(doubts_.find(relay)), more), until_});
  }
  [[nodiscard]] bool has_any() const { return clock_.now < until_; }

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
      doubts = add_costs(doubts, value_of(doubts_.find(hops[i]->address)));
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
  Instant until_;
  Table<Ip, Mark> doubts_{limits::suspects};
  Table<Endpoints, Mark> throttles_{limits::suspects};
};

}  // namespace meshcrypt::scpd
