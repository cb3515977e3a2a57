#include "tools/scpd/control/control_plane.hpp"

#include "tools/scpd/control/claims.hpp"
#include "tools/scpd/control/registration.hpp"

namespace meshcrypt::scpd {

bool ControlPlane::registered() const { return self_.registered(); }

bool ControlPlane::lacks_credit() {
  const bool lacks = self_.registered() && self_.ticket()->order_limit == 0;
  if (lacks) registration_.hurry();
  return lacks;
}

std::optional<Ip> ControlPlane::gateway() const {
  const Beacons::Bearing* nearest = beacons_.nearest();
  return nearest ? std::optional{nearest->address} : std::nullopt;
}

std::optional<std::pair<OpenOrder, Ephemeral>> ControlPlane::order(const Ip& target) {
  auto path = self_.registered() && claims_.has_room() ? routes_.seek(target) : std::nullopt;
  if (!path) return std::nullopt;
  path->insert(path->begin(), self_.ticket());

  Ephemeral ephemeral;
  Order body{{}, std::min(clock_.time() + limits::order_life, earliest_expiry(*path)), ephemeral.public_key()};
  for (const TicketRef& ticket : *path) {
    body.route.push_back(ticket->id);
    directory_.keep(ticket);  // the first hop may ask for it
  }
  OpenOrder flow{id_of(body), self_.sign(body), std::move(*path), *self_.place_on(body.route)};
  return std::pair{std::move(flow), std::move(ephemeral)};
}

Outcome ControlPlane::admit(const Ip& from, OpenOrder& flow) {
  const Order& body = flow.order.body;
  if (admitted_.find(flow.id) || claims_.has(flow.id)) return Drop::replayed;
  if (flow.place.position == 0 || body.route.size() > max_route) return Drop::bad_route;
  if (body.ephemeral.size() > Ephemeral::public_key_size) return Drop::malformed;
  flow.path = directory_.resolve(body.route);
  if (flow.path.empty() || flow.upstream() != from) return Drop::bad_route;

  const Time latest = std::min(earliest_expiry(flow.path), clock_.time() + limits::order_life + limits::clock_skew);
  if (body.expires <= clock_.time() || body.expires > latest) return Drop::stale;
  const KnownTicket& source = flow.source();
  if (!directory_.verify(source, flow.order)) return Drop::bad_signature;

  if (!source.access_point && !sources_.use_or_add(source.address).admit(limits::orders, clock_.now)) {
    return Drop::rate_limited;
  }
  if (admitted_.full() || !claims_.has_room()) return Drop::table_full;
  admitted_.put(flow.id, body.expires);
  return handled;
}

Signed<OrderReply> ControlPlane::answer(const OpenOrder& flow, Bytes ephemeral) {
  if (!ephemeral.empty()) routes_.learn({flow.path.rbegin() + 1, flow.path.rend()});
  return self_.sign(flow.place, OrderReply{flow.id, std::move(ephemeral)});
}

bool ControlPlane::verify(const OpenOrder& flow, const Signed<OrderReply>& reply) {
  return directory_.verify(flow.destination(), reply);
}

Outcome ControlPlane::send_order(const OpenOrder& flow) { return neighbours_.send(flow.downstream(), flow.order); }

Outcome ControlPlane::send_reply(const OpenOrder& flow, const Signed<OrderReply>& reply) {
  return neighbours_.send(flow.upstream(), reply);
}

Outcome ControlPlane::transmit(const Ip& neighbour, Bytes frame) {
  return neighbours_.transmit(neighbour, std::move(frame));
}

Money ControlPlane::budget() const { return wallet_.budget(); }

void ControlPlane::spend(Money amount) { wallet_.spend(amount); }

void ControlPlane::claim(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof) {
  claims_.offer(flow, receipt, proof);
}

bool ControlPlane::is_cut(const OpenOrder& flow, Instant waiting_since) {
  if (!neighbours_.is_broken(flow.downstream(), waiting_since)) return false;
  routes_.forget_link(self_.identity.address, flow.downstream());
  const RouteError error{flow.id, static_cast<std::uint8_t>(flow.place.position)};
  if (error.position > 0) tally(drops_, neighbours_.send(flow.upstream(), self_.sign(flow.place, error)));
  return true;
}

Outcome ControlPlane::take(const OpenOrder& flow, const Signed<RouteError>& error) {
  const std::size_t position = error.body.position;
  if (position <= flow.place.position || position + 1 >= flow.path.size()) return Drop::bad_route;
  if (!directory_.verify(*flow.path[position], error)) return Drop::bad_signature;
  routes_.forget_link(flow.path[position]->address, flow.path[position + 1]->address);
  return flow.place.position > 0 ? neighbours_.send(flow.upstream(), error) : handled;
}

void ControlPlane::forget_route(const OpenOrder& flow) { routes_.forget(flow.destination().address); }

void ControlPlane::forget_expired_orders() {
  admitted_.erase_if([&](const FlowId&, Time expires) { return clock_.time() > expires + limits::clock_skew; });
}

}  // namespace meshcrypt::scpd
