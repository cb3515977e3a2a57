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
class Doubts;
class Gateways;
class Links;
class Meter;
class Neighbours;
class Reception;
class Routes;
class Searches;
class Self;
class Stops;
class Wallet;
class Warnings;

class ControlPlane {
 public:
  ControlPlane(const NodeClock& clock, const Self& self, Warnings& warnings, Directory& directory, Links& links,
               Neighbours& neighbours, Reception& reception, Doubts& doubts, Routes& routes, Searches& searches,
               const Beacons& beacons, Gateways& gateways, Gateways& second_gateways, const Stops& stops,
               Claims& claims, Meter& meter, Wallet& wallet, DropCounts& drops)
      : clock_(clock),
        self_(self),
        warnings_(warnings),
        directory_(directory),
        links_(links),
        neighbours_(neighbours),
        reception_(reception),
        doubts_(doubts),
        routes_(routes),
        searches_(searches),
        beacons_(beacons),
        gateways_(gateways),
        second_gateways_(second_gateways),
        stops_(stops),
        claims_(claims),
        meter_(meter),
        wallet_(wallet),
        drops_(drops) {}

  // This node's standing

  [[nodiscard]] bool registered() const;
  // A stopped node may send only to an access point.
  [[nodiscard]] bool may_send_to(const Ip& node) const;
  [[nodiscard]] bool is_crowded() const;

  // Gateways, as in gateways.hpp, for the family of an outside host

  // For new connections.
  std::optional<Ip> gateway(const Ip& host);
  [[nodiscard]] bool is_in_reach(const Ip& gateway) const;
  bool has_failed(const Ip& gateway, const Ip& host);
  void note_question(const Ip& gateway, const Ip& host);
  void note_answer(const Ip& gateway, const Ip& host);
  // At an access point: whether its owner lets it be one.
  [[nodiscard]] bool is_gateway(const Ip& host) const;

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

  // Counts a frame that has been dropped, and holds a forgery against the link that it came over.
  void conclude(const Link& from, Outcome outcome);

  // The bytes for a source's next burst. Until there are any its packets should wait, unsigned.
  [[nodiscard]] std::size_t room(const OpenOrder& flow) const;
  // Of the link downstream.
  [[nodiscard]] std::size_t mtu(const OpenOrder& flow) const;
  Outcome send_data(const OpenOrder& flow, Buffer frame);
  Outcome send_receipt(const OpenOrder& flow, const ReturningReceipt& receipt);
  // The link downstream, added to what a receipt says of those after it.
  [[nodiscard]] Outlook outlook(const OpenOrder& flow, const Outlook& beyond) const;
  [[nodiscard]] Money budget() const;
  void spend(Money amount);
  // For a receipt that has been verified.
  void claim(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof);

  // How a source's route does

  // What to add to a timer that waits for the other end.
  [[nodiscard]] Duration round_trip(const OpenOrder& flow) const;
  void confirm_route(const OpenOrder& flow, const Outlook& beyond);
  // Its receipts show this part of the packets lost.
  void doubt_route(const OpenOrder& flow, double loss);
  // No word has come back at all.
  void give_up_route(const OpenOrder& flow);
  // For a flow that is in use, now and then. It may start a search.
  bool has_better_route(const OpenOrder& flow);
  // All of those to its destination, since they name an old ticket.
  void forget_routes(const OpenOrder& flow);

  // Route errors

  // Of the latest from each position of a route.
  using ErrorSerials = std::array<std::uint32_t, max_route>;

  [[nodiscard]] bool is_cut(const OpenOrder& flow) const;
  // Only if the flow has a standing backlog here.
  [[nodiscard]] std::optional<RouteError::Congested> congestion(const OpenOrder& flow) const;
  void report(const OpenOrder& flow, const RouteError::Cause& cause, ErrorSerials& serials);
  // If the error is good, control learns from it, and a relay passes it on.
  Outcome take(const OpenOrder& flow, const Signed<RouteError>& error, ErrorSerials& serials);

  // For the Node, now and then.
  void forget_expired_orders();

 private:
  [[nodiscard]] Gateways& gateways_for(const Ip& host) const;
  [[nodiscard]] bool has_stopped_end(const Path& path) const;

  const NodeClock& clock_;
  const Self& self_;
  Warnings& warnings_;
  Directory& directory_;
  Links& links_;
  Neighbours& neighbours_;
  Reception& reception_;
  Doubts& doubts_;
  Routes& routes_;
  Searches& searches_;
  const Beacons& beacons_;
  Gateways& gateways_;
  Gateways& second_gateways_;
  const Stops& stops_;
  Claims& claims_;
  Meter& meter_;
  Wallet& wallet_;
  DropCounts& drops_;
  Table<FlowId, Time> admitted_{limits::closed_orders};  // to their expiry
  Table<Ip, RateLimit> sources_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
