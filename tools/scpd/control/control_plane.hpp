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
class Neighbours;
class Registration;
class Routes;
class Self;
class Wallet;

class ControlPlane {
 public:
  ControlPlane(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours, Routes& routes,
               const Beacons& beacons, Registration& registration, Claims& claims, Wallet& wallet, DropCounts& drops)
      : clock_(clock),
        self_(self),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        beacons_(beacons),
        registration_(registration),
        claims_(claims),
        wallet_(wallet),
        drops_(drops) {}

  // This node's standing

  [[nodiscard]] bool registered() const;
  // Whether its ticket lets it only relay. If so it is renewed early, since the account may have been topped up.
  bool lacks_credit();
  [[nodiscard]] std::optional<Ip> gateway() const;

  // Opening a flow

  // A signed order, with the ephemeral key in it. Nothing yet if a route has to be sought.
  std::optional<std::pair<OpenOrder, Ephemeral>> order(const Ip& target);
  // Checks an order that a neighbour has sent, fills in its path, and sees that it is never admitted again.
  Outcome admit(const Ip& from, OpenOrder& flow);
  // With no key, it is a refusal.
  Signed<OrderReply> answer(const OpenOrder& flow, Bytes ephemeral);
  [[nodiscard]] bool verify(const OpenOrder& flow, const Signed<OrderReply>& reply);
  Outcome send_order(const OpenOrder& flow);
  Outcome send_reply(const OpenOrder& flow, const Signed<OrderReply>& reply);

  // An open flow's frames, and what they cost and earn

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
  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  const Beacons& beacons_;
  Registration& registration_;
  Claims& claims_;
  Wallet& wallet_;
  DropCounts& drops_;
  Table<FlowId, Time> admitted_{limits::closed_orders};  // to their expiry
  Table<Ip, RateLimit> sources_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
