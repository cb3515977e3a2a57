#include "tools/scpd/datapath/orders.hpp"

namespace meshcrypt::scpd {

Outcome take_route_error(const OpenOrder& flow, const Signed<RouteError>& error, Directory& directory, Routes& routes) {
  const std::size_t position = error.body.position;
  if (position <= flow.place.position || position + 1 >= flow.path.size()) return Drop::bad_route;
  if (!directory.verify(*flow.path[position], error)) return Drop::bad_signature;
  routes.forget_link(flow.path[position]->address, flow.path[position + 1]->address);
  return handled;
}

Outcome Orders::admit(const Sender& sender, OpenOrder& open) {
  const Signed<Order>& order = open.order;
  const Route& route = order.body.route;
  if (admitted_.find(open.id) || claims_.has(open.id)) return Drop::replayed;
  if (open.place.position == 0 || route.size() > max_route) return Drop::bad_route;
  if (order.body.ephemeral.size() > Ephemeral::public_key_size) return Drop::malformed;
  open.path = directory_.resolve(route);
  if (open.path.empty() || open.upstream() != sender.ticket->address) return Drop::bad_route;

  const Time expires = order.body.expires;
  const Time latest = std::min(earliest_expiry(open.path), context_.time() + limits::order_life + limits::clock_skew);
  if (expires <= context_.time() || expires > latest) return Drop::stale;
  if (!directory_.verify(*open.path.front(), order)) return Drop::bad_signature;

  const Ticket& source = open.source();
  if (!source.access_point && !sources_.use_or_add(source.address).admit(limits::orders, context_.now)) {
    return Drop::rate_limited;
  }
  if (admitted_.full() || !claims_.has_room()) return Drop::table_full;
  admitted_.put(open.id, expires);
  return handled;
}

bool Orders::is_over(const InboundFlow& flow) const {
  // Past the order's expiry, the last receipts are still on their way.
  return context_.now - flow.last_active > limits::flow_idle * 3 / 2 ||
         context_.time() > flow.order.body.expires + limits::flow_linger;
}

void Orders::forget_expired() {
  admitted_.erase_if([&](const FlowId&, Time expires) { return context_.time() > expires + limits::clock_skew; });
}

}  // namespace meshcrypt::scpd
