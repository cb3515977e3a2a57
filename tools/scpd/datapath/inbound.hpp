// Opening, finding and closing the flows that other nodes order, at relays and at destinations.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/cargo.hpp"

namespace meshcrypt::scpd {

// The order's flow, which is added to the table if the order is new. Only the upstream neighbour may repeat one.
template <class Flow>
std::variant<Flow*, Drop> find_or_open(Table<FlowId, Flow>& flows, ControlPlane& control, const Ip& from,
                                       const Signed<Order>& order, const Place& place) {
  const FlowId id = id_of(order.body);
  if (Flow* known = flows.find(id)) {
    if (known->upstream() != from) return Drop::bad_route;
    return known;
  }
  if (flows.full()) return Drop::table_full;
  OpenOrder fresh{id, order, {}, place};
  if (const Outcome dropped = control.admit(from, fresh)) return *dropped;
  return &flows.put(id, Flow{std::move(fresh)});
}

// A source that gives two of its flows one handle harms only those, and to match another's is work for 2^64 hashes.
template <class Flow>
Flow* find_flow(const Table<FlowId, Flow>& flows, const Cargo& cargo) {
  if (!cargo.is_listed()) return flows.find(cargo.flow);
  auto* const found = flows.first_from(cargo.flow);
  return found && handle_of(found->first) == handle_of(cargo.flow) ? &found->second : nullptr;
}

inline bool is_over(const OpenOrder& flow, Instant last_active, const NodeClock& clock) {
  // Past the order's expiry, the last receipts are still on their way.
  return clock.now - last_active > limits::flow_idle * 3 / 2 ||
         clock.time() > flow.order.body.expires + limits::flow_linger;
}

}  // namespace meshcrypt::scpd
