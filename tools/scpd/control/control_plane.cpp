#include "tools/scpd/control/control_plane.hpp"

#include "tools/scpd/control/meter.hpp"

namespace meshcrypt::scpd {
namespace {

bool joins_node_and_access_point(const Path& path) { return path.front()->access_point != path.back()->access_point; }

}  // namespace

bool ControlPlane::registered() const { return self_.registered(); }

bool ControlPlane::may_send_to(const Ip& destination) const {
  return !stops_.has_own() || beacons_.bearing_of(destination);
}

std::optional<Ip> ControlPlane::gateway() const {
  const Bearing* nearest = beacons_.nearest();
  return nearest ? std::optional{nearest->address} : std::nullopt;
}

bool ControlPlane::has_stopped_end(const Path& path) const {
  return stops_.has(path.front()->account) || stops_.has(path.back()->account);
}

std::variant<Outcome, ControlPlane::Ordered> ControlPlane::order(const Ip& target) {
  auto path = self_.registered() && claims_.has_room() ? routes_.seek(target) : std::nullopt;
  if (!path) return handled;
  path->insert(path->begin(), self_.ticket());
  const bool free = has_stopped_end(*path);
  if (free && !joins_node_and_access_point(*path)) return stops_.has_own() ? Drop::no_credit : Drop::refused;

  Ephemeral ephemeral;
  Order body{{}, std::min(clock_.time() + limits::order_life, earliest_expiry(*path)), ephemeral.public_key(), free};
  for (const TicketRef& ticket : *path) {
    body.route.push_back(ticket->id);
    directory_.keep(ticket);  // the first hop may ask for it
  }
  return Ordered{{id_of(body), self_.sign(body), std::move(*path), *self_.place_on(body.route)}, std::move(ephemeral)};
}

Outcome ControlPlane::admit(const Ip& from, OpenOrder& flow) {
  const Order& body = flow.order.body;
  if (admitted_.find(flow.id) || claims_.has(flow.id)) return Drop::replayed;
  if (flow.place.position == 0 || body.route.size() > max_route) return Drop::bad_route;
  if (body.ephemeral.size() > Ephemeral::public_key_size) return Drop::malformed;
  flow.path = directory_.resolve(body.route);
  if (flow.path.empty() || flow.upstream() != from) return Drop::bad_route;
  if (body.free && !joins_node_and_access_point(flow.path)) return Drop::bad_route;
  if (const Outcome objection = objection_to(flow)) return objection;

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
  return self_.sign(flow.place, OrderReply{flow.id, std::move(ephemeral)});
}

bool ControlPlane::verify(const OpenOrder& flow, const Signed<OrderReply>& reply) {
  return directory_.verify(flow.destination(), reply);
}

Outcome ControlPlane::send_order(const OpenOrder& flow) { return neighbours_.send(flow.downstream(), flow.order); }

Outcome ControlPlane::send_reply(const OpenOrder& flow, const Signed<OrderReply>& reply) {
  return neighbours_.send(flow.upstream(), reply);
}

Outcome ControlPlane::objection_to(const OpenOrder& flow) const {
  if (const Outcome objection = directory_.objection_to(flow.path)) return objection;
  return !flow.is_free() && has_stopped_end(flow.path) ? Drop::no_credit : handled;
}

bool ControlPlane::is_outdated(const OpenOrder& flow) const {
  if (flow.is_free()) return flow.place.position == 0 && !has_stopped_end(flow.path);
  return !flow.at_access_point() && flow.place.credential->ticket->terms.tariff != self_.ticket()->terms.tariff;
}

bool ControlPlane::meter_allows(const OpenOrder& flow) {
  return !flow.at_access_point() || flow.is_free() || meter_.allows(flow);
}

void ControlPlane::meter(const OpenOrder& flow, std::uint64_t bytes) {
  if (flow.at_access_point() && !flow.is_free()) meter_.note(flow, bytes);
}

void ControlPlane::learn_way_back(const OpenOrder& flow) { routes_.learn({flow.path.rbegin() + 1, flow.path.rend()}); }

Outcome ControlPlane::transmit(const Ip& neighbour, Bytes frame) {
  return neighbours_.transmit(neighbour, std::move(frame));
}

Money ControlPlane::budget() const { return wallet_.budget(); }

void ControlPlane::spend(Money amount) { wallet_.spend(amount); }

void ControlPlane::claim(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof) {
  if (flow.is_charged()) claims_.offer(flow, receipt, proof);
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
