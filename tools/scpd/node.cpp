#include "tools/scpd/node.hpp"

#include "tools/scpd/control/ticket_fetcher.hpp"
#include "tools/scpd/datapath/destination.hpp"
#include "tools/scpd/datapath/relay.hpp"
#include "tools/scpd/datapath/source.hpp"

namespace meshcrypt::scpd {

// The parts of a node, each of which uses only those before it, and the dispatch of input to them.
class Node::Parts {
 public:
  explicit Parts(Setup setup) : context(std::move(setup)) {}

  Context context;
  Directory directory{context};
  Neighbours neighbours{context, directory};
  TicketFetcher fetcher{context, directory, neighbours};
  Routes routes{context, directory, neighbours};
  Beacons beacons{context, directory, neighbours, routes};
  Petitions petitions{context, directory, neighbours, beacons};
  Registration registration{context, directory, beacons, petitions};
  Wallet wallet{context};
  Debts debts{context};
  Border border{context};
  Claims claims{context, petitions, wallet};
  Orders orders{context, directory, claims};
  Relay relay{context, directory, neighbours, routes, orders, claims, debts};
  Destination destination{context, directory, neighbours, routes, registration, orders, claims, wallet, border};
  Source source{context, directory, neighbours, routes, registration, claims, wallet, debts};
  Instant last_tick;
  Instant last_save;

  Parts& at(Instant now) {
    context.now = now;
    return *this;
  }

  void restore(const Record& saved) {
    if (saved.key.empty() || !saved.value) return;
    const std::uint8_t kind = saved.key.front();
    if (kind == record::registration) registration.restore(*saved.value);
    if (kind == record::claim) claims.restore(*saved.value);
    if (kind == record::debt) debts.restore(ByteView{saved.key}.subspan(1), *saved.value);
    if (kind == record::wallet) wallet.restore(*saved.value);
  }

  Outcome on_frame(const Link& from, ByteView bytes) {
    auto frame = parse_frame(bytes);
    if (!frame) return Drop::malformed;
    Neighbours::Gate& gate = neighbours.gate(from);
    const bool paid_traffic = std::holds_alternative<Data>(*frame) || std::holds_alternative<Signed<Receipt>>(*frame);
    if (!gate.forgeries.has_room(limits::forgeries, context.now)) return Drop::rate_limited;
    if (!paid_traffic && !gate.control.admit(limits::unverified_control, context.now)) return Drop::rate_limited;

    const Outcome outcome = std::visit([&](auto& content) { return receive(from, content); }, *frame);
    if (outcome == Drop::bad_signature || outcome == Drop::untrusted) {
      neighbours.gate(from).forgeries.spend(limits::forgeries, context.now);
    }
    return outcome;
  }

  Outcome on_packet(ByteView packet) {
    const auto header = packet.size() <= mesh_mtu ? parse_packet(packet) : std::nullopt;
    if (!header) return Drop::malformed;
    if (!is_routable(header->destination)) return handled;  // the kernel's own multicasts, mostly
    if (const Outcome dropped = border.enter(*header)) return dropped;
    if (!border.is_outside(header->destination)) return source.send(header->destination, packet);
    const Beacons::Bearing* gateway = beacons.nearest();
    return gateway ? source.send(gateway->address, packet) : Drop::no_route;
  }

 private:
  Outcome receive(const Link& /*from*/, Data& data) {
    return relay.has(data.flow) ? relay.on_data(std::move(data)) : destination.on_data(data);
  }

  Outcome receive(const Link& /*from*/, const Signed<Receipt>& receipt) {
    return relay.has(receipt.body.voucher.body.flow) ? relay.on_receipt(receipt) : source.on_receipt(receipt);
  }

  Outcome receive(const Link& from, const Signed<Petition>& petition) { return petitions.on_petition(from, petition); }

  Outcome receive(const Link& /*from*/, const Signed<Answer>& answer) { return petitions.on_answer(answer); }

  Outcome receive(const Link& from, const Solicitation& /*solicitation*/) {
    if (!neighbours.gate(from).solicitations.admit(limits::solicitations, context.now)) return Drop::rate_limited;
    beacons.on_solicitation(from);
    return handled;
  }

  Outcome receive(const Link& from, const Signed<Envelope>& envelope) {
    const Control& message = envelope.body.message;
    if (envelope.body.link != from.address) return Drop::replayed;
    if (const auto* request = std::get_if<RouteRequest>(&message); request && routes.has_seen(*request)) return handled;

    const auto* beacon = std::get_if<Beacon>(&message);
    if (!beacon && !context.registered()) return Drop::unregistered;
    const auto issuer = beacon ? directory.learn_issuer(beacon->announcement) : std::nullopt;
    if (beacon && !issuer) return Drop::untrusted;
    const Sender sender{from, directory.examine(envelope.body.sender)};
    if (!sender.ticket) return Drop::untrusted;
    if (!directory.verify(*sender.ticket, envelope)) return Drop::bad_signature;

    if (beacon && !context.identity.access_point) {
      beacons.take_bearing(sender, *issuer, *beacon);
      const Beacons::Bearing* nearest = beacons.nearest();
      if (nearest && !context.is_fresh(nearest->announced)) registration.hurry();  // one of the clocks has jumped
      registration.tick();
      if (!context.registered()) return handled;
    }
    if (const Outcome dropped = neighbours.accept(sender, envelope.body.time)) return dropped;
    return fetcher.hold(sender, message) ? handled : dispatch(sender, message);
  }

  Outcome dispatch(const Sender& sender, const Control& message) {
    return std::visit([&](const auto& content) { return handle(sender, content); }, message);
  }

  Outcome handle(const Sender& sender, const Probe& probe) {
    if (probe.wants_reply) neighbours.send(sender.link, Probe{});
    return handled;
  }

  Outcome handle(const Sender& sender, const TicketRequest& request) { return fetcher.on_request(sender, request); }

  Outcome handle(const Sender& /*sender*/, const TicketReply& reply) {
    for (const auto& ready : fetcher.on_reply(reply)) context.count(dispatch(ready.sender, ready.message));
    return handled;
  }

  Outcome handle(const Sender& sender, const Beacon& beacon) { return beacons.on_beacon(sender, beacon); }

  Outcome handle(const Sender& sender, const RouteRequest& request) { return routes.on_request(sender, request); }

  Outcome handle(const Sender& sender, const Signed<RouteReply>& reply) {
    if (const Outcome dropped = routes.on_reply(sender, reply)) return dropped;
    if (context.place_on(reply.body.route)->position == 0) source.tick();
    return handled;
  }

  Outcome handle(const Sender& /*sender*/, const Signed<RouteError>& error) {
    return relay.has(error.body.flow) ? relay.on_route_error(error) : source.on_route_error(error);
  }

  Outcome handle(const Sender& sender, const Signed<Order>& order) {
    const auto place = context.place_on(order.body.route);
    if (!place) return Drop::bad_route;
    const bool last = place->position + 1 == order.body.route.size();
    return last ? destination.on_order(sender, order, *place) : relay.on_order(sender, order, *place);
  }

  Outcome handle(const Sender& /*sender*/, const Signed<OrderReply>& reply) {
    return relay.has(reply.body.flow) ? relay.on_order_reply(reply) : source.on_order_reply(reply);
  }

  Outcome handle(const Sender& /*sender*/, const Uplink& uplink) { return petitions.on_uplink(uplink); }

  Outcome handle(const Sender& /*sender*/, const Downlink& downlink) { return petitions.on_downlink(downlink); }
};

Node::Node(Instant now, Setup setup, std::span<const Record> saved)
    : parts_(std::make_unique<Parts>(std::move(setup))) {
  Parts& parts = parts_->at(now);
  if (parts.context.identity.access_point) parts.directory.add_issuer(parts.context.certificate);
  for (const Record& record : saved) parts.restore(record);
  parts.last_save = now;
  tick(now);
}

Node::~Node() = default;

void Node::set_interfaces(Instant now, std::vector<Link> interfaces) {
  parts_->at(now).neighbours.set_interfaces(std::move(interfaces));
  parts_->beacons.refresh();
}

void Node::reconfigure(Instant now, Setup setup) {
  Parts& parts = parts_->at(now);
  static_cast<Setup&>(parts.context) = std::move(setup);
  if (parts.context.identity.access_point) parts.directory.add_issuer(parts.context.certificate);
  parts.directory.check_again();
  parts.registration.renew();
}

void Node::on_frame(Instant now, const Link& from, ByteView frame) {
  parts_->context.count(parts_->at(now).on_frame(from, frame));
}

void Node::on_packet(Instant now, ByteView packet) { parts_->context.count(parts_->at(now).on_packet(packet)); }

void Node::on_answer(Instant now, Downlink answer) {
  Petitions& petitions = parts_->at(now).petitions;
  const bool own = answer.trail.forwarders.empty();
  parts_->context.count(own ? petitions.on_answer(answer.answer) : petitions.on_downlink(std::move(answer)));
}

void Node::on_wall_clock(Instant now, Time time) {
  if (std::chrono::abs(time - parts_->at(now).context.time()) > limits::petition_life) parts_->registration.hurry();
}

void Node::tick(Instant now) {
  Parts& parts = parts_->at(now);
  parts.last_tick = now;
  parts.beacons.tick();
  parts.registration.tick();
  parts.fetcher.tick();
  parts.source.tick();
  parts.relay.tick();
  parts.destination.tick();
  parts.claims.tick();
  if (now - parts.last_save >= limits::save_interval) flush(now);
}

Instant Node::next_tick() const {
  const Parts& parts = *parts_;
  const bool busy = parts.source.busy() || parts.relay.busy() || parts.destination.busy() || parts.fetcher.busy() ||
                    parts.registration.busy() || parts.claims.busy();
  return parts.last_tick + (busy ? limits::busy_tick : limits::idle_tick);
}

void Node::flush(Instant now) {
  Parts& parts = parts_->at(now);
  parts.last_save = now;
  parts.orders.forget_expired();
  Save changes;
  parts.claims.save(changes);
  parts.debts.save(changes);
  parts.wallet.save(changes);
  parts.context.emit(std::move(changes));
}

void Node::count(Drop reason) { parts_->context.count(reason); }

std::vector<Action> Node::take_actions() { return std::exchange(parts_->context.actions, {}); }

const Counters& Node::counters() const { return parts_->context.counters; }

NodeStatus Node::status(Instant now) {
  const Parts& parts = parts_->at(now);
  NodeStatus status;
  if (parts.context.registered()) status.ticket = parts.context.ticket()->wire().body;
  status.denial = parts.registration.denial();
  if (const Beacons::Bearing* gateway = parts.beacons.nearest()) status.gateway = gateway->address;
  status.cached_tickets = parts.directory.ticket_count();
  status.pending_claims = parts.claims.pending();
  status.counters = parts.context.counters;
  parts.neighbours.describe(status);
  parts.routes.describe(status);
  parts.source.describe(status);
  parts.relay.describe(status);
  parts.destination.describe(status);
  parts.wallet.describe(status);
  return status;
}

}  // namespace meshcrypt::scpd
