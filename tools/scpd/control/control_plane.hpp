// The boundary between control and the datapath: all that the datapath asks of control, and all that it tells it.
// Control settles a flow's terms and carries the messages about it. It never sees the flow's key or counters.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/path.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

class Beacons;
class Claims;
class Directory;
class Meter;
class Neighbours;
class Routes;
class Self;
class Stops;
class Wallet;

class ControlPlane {
 public:
  ControlPlane(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours, Routes& routes,
               const Beacons& beacons, const Stops& stops, Claims& claims, Meter& meter, Wallet& wallet,
               DropCounts& drops)
      : clock_(clock),
        self_(self),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        beacons_(beacons),
        stops_(stops),
        claims_(claims),
        meter_(meter),
        wallet_(wallet),
        drops_(drops) {}

  // This node's standing

  [[nodiscard]] bool registered() const;
  // A stopped node may send only to an access point's own address.
  [[nodiscard]] bool may_send_to(const Ip& destination) const;
  [[nodiscard]] std::optional<Ip> gateway() const;

  // Opening a flow

  struct Ordered {
    OpenOrder flow;
    Ephemeral ephemeral;  // whose public half is in the order
  };
  // A signed order, or why there can be none. Neither, yet, if a route has to be sought.
  std::variant<Outcome, Ordered> order(const Ip& target);
  // Checks an order that a neighbour has sent, fills in its path, and sees that it is never admitted again.
  Outcome admit(const Ip& from, OpenOrder& flow);
  // With no key, it is a refusal.
  Signed<OrderReply> answer(const OpenOrder& flow, Bytes ephemeral);
  [[nodiscard]] bool verify(const OpenOrder& flow, const Signed<OrderReply>& reply);
  Outcome send_order(const OpenOrder& flow);
  Outcome send_reply(const OpenOrder& flow, const Signed<OrderReply>& reply);

  // An open flow's frames, and what they cost and earn

  // Why the flow may carry nothing. That changes only when the Node asks the datapath to check its flows again.
  [[nodiscard]] Outcome objection_to(const OpenOrder& flow) const;
  // Whether a new flow would be on other terms: paid for and not free, or under this node's new tariff.
  [[nodiscard]] bool is_outdated(const OpenOrder& flow) const;
  // At an access point, as Meter::allows() and note(). Elsewhere they are true and do nothing.
  bool meter_allows(const OpenOrder& flow);
  void meter(const OpenOrder& flow, std::uint64_t bytes);
  // At a destination, for the first packet that shows that the source is at the route's other end.
  void learn_way_back(const OpenOrder& flow);

  Outcome transmit(const Ip& neighbour, Bytes frame);
  [[nodiscard]] Money budget() const;
  void spend(Money amount);
  // For a receipt that has been verified.
  void claim(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof);

  // Losing a route

  // To be called on every tick by a flow that waits for word from downstream. True once the link there is found broken,
  // which a relay then reports upstream.
  bool is_cut(const OpenOrder& flow, Instant waiting_since);
  // If the error is good, the link that it names is forgotten, and a relay passes it on.
  Outcome take(const OpenOrder& flow, const Signed<RouteError>& error);
  void forget_route(const OpenOrder& flow);

  // For the Node, now and then.
  void forget_expired_orders();

 private:
  [[nodiscard]] bool has_stopped_end(const Path& path) const;

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  const Beacons& beacons_;
  const Stops& stops_;
  Claims& claims_;
  Meter& meter_;
  Wallet& wallet_;
  DropCounts& drops_;
  Table<FlowId, Time> admitted_{limits::closed_orders};  // to their expiry
  Table<Ip, RateLimit> sources_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
