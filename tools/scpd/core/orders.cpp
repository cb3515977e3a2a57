#include "tools/scpd/core/orders.hpp"

namespace meshcrypt::scpd {

std::variant<OpenOrder, Drop> Orders::admit(const Sender& sender, const FlowId& flow, const Signed<Order>& order,
                                            const Place& place) {
  const Route& route = order.body.route;
  if (admitted_.find(flow) || claims_.has(flow)) return Drop::replayed;
  if (place.position == 0 || route.size() > max_route) return Drop::bad_route;
  if (order.body.ephemeral.size() > Ephemeral::public_key_size) return Drop::malformed;
  OpenOrder open{order, directory_.resolve(route), place};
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
  admitted_.put(flow, expires);
  return open;
}

bool Orders::is_over(const OpenOrder& flow, Instant last_active) const {
  // Past the order's expiry, the last receipts are still on their way.
  return context_.now - last_active > limits::flow_idle * 3 / 2 ||
         context_.time() > flow.order.body.expires + limits::flow_linger;
}

void Orders::forget_expired() {
  admitted_.erase_if([&](const FlowId&, Time expires) { return context_.time() > expires + limits::clock_skew; });
}

}  // namespace meshcrypt::scpd
