// The checks that relays and destinations make of a new order, and the memory that keeps one from being opened twice.
#pragma once

#include "tools/scpd/control/claims.hpp"
#include "tools/scpd/datapath/replay_window.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

// A flow, as each node on its route knows it.
struct OpenOrder {
  FlowId id;
  Signed<Order> order;
  Path path;
  Place place;

  [[nodiscard]] const Ticket& source() const { return *path.front(); }
  [[nodiscard]] const Ticket& destination() const { return *path.back(); }
  // Mesh addresses; only where there is such a neighbour.
  [[nodiscard]] const Ip& upstream() const { return path[place.position - 1]->address; }
  [[nodiscard]] const Ip& downstream() const { return path[place.position + 1]->address; }
  // The most bytes that both ends' tickets allow.
  [[nodiscard]] std::uint64_t limit() const { return order_limit(source(), destination()); }
};

// Checks a route error as a node upstream of the broken link, and takes that link out of the route cache.
Outcome take_route_error(const OpenOrder& flow, const Signed<RouteError>& error, Directory& directory, Routes& routes);

// A flow that another node has ordered.
struct InboundFlow : OpenOrder {
  InboundFlow(OpenOrder open, Instant now) : OpenOrder(std::move(open)), last_active(now) {}

  ReplayWindow window;
  Instant last_active;
};

class Orders {
 public:
  Orders(Context& context, Directory& directory, Claims& claims)
      : context_(context), directory_(directory), claims_(claims) {}

  // The order's flow, which is added to the table if the order is new. Only the upstream neighbour may repeat one.
  template <std::derived_from<InboundFlow> Flow>
  std::variant<Flow*, Drop> open(Table<FlowId, Flow>& flows, const Sender& sender, const Signed<Order>& order,
                                 const Place& place) {
    const FlowId id = id_of(order.body);
    if (Flow* known = flows.find(id)) {
      if (known->upstream() != sender.ticket->address) return Drop::bad_route;
      return known;
    }
    if (flows.full()) return Drop::table_full;
    OpenOrder fresh{id, order, {}, place};
    if (const Outcome dropped = admit(sender, fresh)) return *dropped;
    return &flows.put(id, Flow{std::move(fresh), context_.now});
  }

  [[nodiscard]] bool is_over(const InboundFlow& flow) const;

  void forget_expired();

 private:
  // Also fills in the path.
  Outcome admit(const Sender& sender, OpenOrder& open);

  Context& context_;
  Directory& directory_;
  Claims& claims_;
  Table<FlowId, Time> admitted_{limits::closed_orders};  // to their expiry
  Table<Ip, RateLimit> sources_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
