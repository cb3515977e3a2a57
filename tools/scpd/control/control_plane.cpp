#include "tools/scpd/control/control_plane.hpp"

#include "tools/scpd/control/gateways.hpp"
#include "tools/scpd/control/meter.hpp"
#include "tools/scpd/control/reception.hpp"
#include "tools/scpd/control/searches.hpp"

namespace meshcrypt::scpd {
namespace {

bool joins_node_and_access_point(const Path& path) { return path.front()->access_point != path.back()->access_point; }

}  // namespace

bool ControlPlane::registered() const { return self_.registered(); }

bool ControlPlane::may_send_to(const Ip& node) const { return !stops_.has_own() || beacons_.bearing_of(node); }

bool ControlPlane::is_crowded() const { return links_.is_crowded(); }

Gateways& ControlPlane::gateways_for(const Ip& host) const {
  return gateways_.serves(host) ? gateways_ : second_gateways_;
}

std::optional<Ip> ControlPlane::gateway(const Ip& host) {
  const Bearing* best = gateways_for(host).best();
  return best ? std::optional{best->address()} : std::nullopt;
}

bool ControlPlane::is_in_reach(const Ip& gateway) const { return gateways_.is_in_reach(gateway); }

bool ControlPlane::has_failed(const Ip& gateway, const Ip& host) { return gateways_for(host).has_failed(gateway); }

void ControlPlane::note_question(const Ip& gateway, const Ip& host) { gateways_for(host).note_question(gateway, host); }

void ControlPlane::note_answer(const Ip& gateway, const Ip& host) { gateways_for(host).note_answer(gateway, host); }

bool ControlPlane::is_gateway(const Ip& host) const { return gateways_for(host).own_exit().allowed; }

bool ControlPlane::has_stopped_end(const Path& path) const {
  return stops_.has(path.front()->account) || stops_.has(path.back()->account);
}

std::variant<Outcome, ControlPlane::Ordered> ControlPlane::order(const Ip& target) {
  auto path = self_.registered() && claims_.has_room() ? searches_.seek(target) : std::nullopt;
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

void ControlPlane::learn_way_back(const OpenOrder& flow) {
  routes_.learn({flow.path.rbegin() + 1, flow.path.rend()}, std::nullopt);
}

void ControlPlane::conclude(const Link& from, Outcome outcome) {
  tally(drops_, outcome);
  reception_.note(from, outcome);
}

std::size_t ControlPlane::room(const OpenOrder& flow) const { return links_.room(flow.downstream(), flow.id); }

std::size_t ControlPlane::mtu(const OpenOrder& flow) const { return links_.mtu_to(flow.downstream()); }

Outcome ControlPlane::send_data(const OpenOrder& flow, Buffer frame) {
  // What comes from a gateway is the traffic of the node that it is for. A source has only a few frames waiting here.
  const Ticket& owner = flow.source().access_point ? flow.destination() : flow.source();
  const Duration target = flow.place.position == 0 ? Duration::max() : limits::relay_queue_target;
  return links_.send_data(flow.downstream(), flow.id, {owner.account, target}, std::move(frame));
}

Outcome ControlPlane::send_receipt(const OpenOrder& flow, const ReturningReceipt& receipt) {
  const auto link = links_.link_to(flow.upstream());
  if (!link) return Drop::no_route;
  links_.send_control(*link, encode_frame(receipt));
  return handled;
}

Outlook ControlPlane::outlook(const OpenOrder& flow, const Outlook& beyond) const {
  const Outlook rest = flow.ahead().size() > 1 ? beyond : Outlook{};
  const double delivered = (1 - links_.loss_to(flow.downstream())) * (1 - rest.loss / Outlook::all_lost);
  return {add_costs(links_.cost_to(flow.downstream()), rest.cost),
          static_cast<std::uint16_t>((1 - delivered) * Outlook::all_lost),
          static_cast<std::uint16_t>(std::min<std::size_t>(mtu(flow), rest.mtu)), rest.hashing};
}

Money ControlPlane::budget() const { return wallet_.budget(); }

void ControlPlane::spend(Money amount) { wallet_.spend(amount); }

void ControlPlane::claim(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof) {
  if (flow.is_charged()) claims_.offer(flow, receipt, proof);
}

Duration ControlPlane::round_trip(const OpenOrder& flow) const {
  // By the links here, since a relay should not be able to claim more time.
  const Cost each = std::max(links_.cost_to(flow.downstream()), links_.least_cost());
  return round_trip_of(2 * each * static_cast<Cost>(flow.ahead().size()));
}

void ControlPlane::confirm_route(const OpenOrder& flow, const Outlook& beyond) {
  routes_.confirm(flow.ahead(), beyond.cost);
}

void ControlPlane::doubt_route(const OpenOrder& flow, double loss) {
  for (const TicketRef& relay : flow.ahead().first(flow.ahead().size() - 1))
    doubts_.add(relay->address, flow.destination().address, loss);
  searches_.on_shortfall(flow.destination().address);
}

void ControlPlane::give_up_route(const OpenOrder& flow) {
  doubt_route(flow, 1);
  routes_.forget(flow.ahead());
}

bool ControlPlane::has_better_route(const OpenOrder& flow) {
  const Ip& target = flow.destination().address;
  searches_.review(target);
  const Routes::Candidate* best = routes_.best(target);
  return best && !has_same_nodes(best->hops, flow.ahead());
}

void ControlPlane::forget_routes(const OpenOrder& flow) { routes_.forget(flow.destination().address); }

bool ControlPlane::is_cut(const OpenOrder& flow) const { return links_.is_broken(flow.downstream()); }

std::optional<RouteError::Congested> ControlPlane::congestion(const OpenOrder& flow) const {
  return links_.congestion(flow.downstream(), flow.id);
}

void ControlPlane::report(const OpenOrder& flow, const RouteError::Cause& cause, ErrorSerials& serials) {
  const std::size_t position = flow.place.position;
  const RouteError error{flow.id, static_cast<std::uint8_t>(position), cause, ++serials[position]};
  tally(drops_, neighbours_.send(flow.upstream(), self_.sign(flow.place, error)));
}

Outcome ControlPlane::take(const OpenOrder& flow, const Signed<RouteError>& error, ErrorSerials& serials) {
  const std::size_t position = error.body.position;
  if (position <= flow.place.position || position + 1 >= flow.path.size()) return Drop::bad_route;
  if (error.body.serial <= serials[position]) return Drop::replayed;  // anyone can put one in a new envelope
  const KnownTicket& relay = *flow.path[position];
  if (!directory_.verify(relay, error)) return Drop::bad_signature;
  serials[position] = error.body.serial;

  const Endpoints link{relay.address, flow.path[position + 1]->address};
  const bool is_broken = std::holds_alternative<RouteError::Broken>(error.body.cause);
  if (is_broken) routes_.forget_link(link.source, link.destination);
  if (flow.place.position > 0) return neighbours_.send(flow.upstream(), error);
  const Ip& target = flow.destination().address;
  if (is_broken && doubts_.note_break(link, target)) searches_.on_shortfall(target);
  if (const auto* congested = std::get_if<RouteError::Congested>(&error.body.cause)) doubts_.throttle(link, *congested);
  if (std::holds_alternative<RouteError::Unpaid>(error.body.cause)) {
    warnings_.raise(Warnings::Kind::unpaid, relay.address, [&] {
      return "the relay " + name_and_address(relay.name, relay.address) + " is dropping packets for " +
             name_and_address(flow.destination().name, flow.destination().address) +
             ", since too few of those that it forwarded have been receipted";
    });
  }
  return handled;
}

void ControlPlane::forget_expired_orders() {
  admitted_.erase_if([&](const FlowId&, Time expires) { return clock_.time() > expires + limits::clock_skew; });
}

}  // namespace meshcrypt::scpd
