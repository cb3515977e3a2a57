#include "tools/scpd/node.hpp"

#include "tools/scpd/control/inquiries.hpp"
#include "tools/scpd/control/journal.hpp"
#include "tools/scpd/control/meter.hpp"
#include "tools/scpd/control/reception.hpp"
#include "tools/scpd/control/searches.hpp"
#include "tools/scpd/control/waiting_room.hpp"
#include "tools/scpd/datapath/intake.hpp"
#include "tools/scpd/datapath/source.hpp"

namespace meshcrypt::scpd {

// The parts of a node, each of which uses only those before it, and the dispatch of input to them.
class Node::Parts {
 public:
  Parts(Instant now, Setup given) : setup(std::move(given)), clock{now} {}

  Setup setup;  // the parts refer to its fields, and so follow a reconfigure()
  NodeClock clock;
  Random random{setup.seed};
  Counters counters;
  Actions actions;

  Notary notary{setup.keys, setup.stopwatch, counters.control};
  Self self{setup.certificate, setup.identity, setup.signer, clock, notary};
  Warnings warnings{clock, actions};
  Revocations revocations{setup.admission, actions};
  Home home{clock, revocations, actions};
  Directory directory{clock, setup.admission, revocations, home, notary};
  Stops stops{clock, self, revocations, home, directory, actions};
  Roster roster{clock, self, revocations, home, directory, actions};
  Links links{clock, setup.identity.address, random, actions, counters.drops};
  Neighbours neighbours{clock, self, directory, links};
  Gossip gossip{clock, revocations, stops, roster, links, neighbours, warnings};
  Doubts doubts{clock};
  Routes routes{clock, self, directory, links, neighbours, doubts};
  Discovery discovery{clock, self, directory, links, neighbours, routes, random};
  Searches searches{clock, self, links, routes, discovery, counters.route_requests};
  Leads leads{clock, self, home, directory, links, warnings};
  Beacons beacons{clock, self, directory, links, neighbours, routes, gossip, leads, random};
  Gateways gateways{clock, self, beacons, is_ipv4(setup.identity.address)};
  Gateways second_gateways{clock, self, beacons, !is_ipv4(setup.identity.address)};
  WaitingRoom waiting_room{clock, self, directory, links, neighbours, beacons, counters.drops};
  Wallet wallet{clock, setup.settings.daily_spending_cap};
  Approaches approaches{clock, self, directory, links, doubts, routes, leads, beacons};
  Doorstep doorstep{clock, links};
  LinkReports link_reports{clock, links};
  Petitions petitions{clock,      self,     revocations,  directory, links,    neighbours, leads,
                      approaches, doorstep, link_reports, wallet,    warnings, random,     actions};
  Registration registration{
      clock,  setup.boot_id, setup.settings.exposures, self, home, directory, leads, beacons, petitions,
      random, actions};
  Reception reception{clock, self, directory, links, neighbours, discovery, gossip, leads, registration};
  Inquiries inquiries{clock, self, links, leads, petitions, link_reports, wallet};
  Claims claims{clock, self, links, neighbours, petitions, counters.drops};
  Meter meter{clock, self, revocations, stops, leads, claims, warnings, actions};
  Journal journal{clock, self, directory, stops, gateways, registration, warnings, actions};
  ControlPlane control{clock,           self,   warnings, directory, links,   neighbours,
                       reception,       doubts, routes,   searches,  beacons, gateways,
                       second_gateways, stops,  claims,   meter,     wallet,  counters.drops};

  PacketCrypto crypto{Notary{setup.keys, setup.stopwatch, counters.data}};
  Debts debts{clock, setup.settings.credit};
  Contacts contacts{clock, actions};
  Connections connections{clock, control};
  Border border{setup.identity, roster, contacts, setup.settings.allow_unsolicited};
  Crew crew{setup.threads, crypto, setup.stopwatch, counters.data};
  Bursts bursts{clock, setup.settings.burst, control, crew, debts, counters.sent, counters.drops};
  Source source{clock,       setup.settings, setup.hashing, control, crypto,        border,
                connections, debts,          bursts,        actions, counters.drops};
  Relay relay{clock,         setup.settings.verification, setup.hashing, control, crypto, debts, counters.relayed,
              counters.drops};
  Destination destination{clock,
                          setup.settings,
                          control,
                          crypto,
                          border,
                          contacts,
                          connections,
                          debts,
                          actions,
                          counters.received,
                          counters.chargeable,
                          counters.drops};
  Intake intake{relay, destination, crew, counters.drops};

  Instant last_round;  // of all that needs no exact time
  Instant last_save;

  Parts& at(Instant now) {
    clock.now = now;
    return *this;
  }

  void restore(const Record& saved) {
    if (saved.key.empty() || !saved.value) return;
    const std::uint8_t kind = saved.key.front();
    const ByteView rest_of_key = ByteView{saved.key}.subspan(1);
    if (kind == record::registration) registration.restore(*saved.value);
    if (kind == record::claim) claims.restore(rest_of_key, *saved.value);
    if (kind == record::debt) debts.restore(rest_of_key, *saved.value);
    if (kind == record::wallet) wallet.restore(*saved.value);
    if (kind == record::balance) wallet.restore_balance(*saved.value);
    if (kind == record::home) home.restore(*saved.value);
    if (kind == record::crl) revocations.restore(*saved.value);
    if (kind == record::stop_list) stops.restore(*saved.value);
    if (kind == record::roster) roster.restore(*saved.value);
    if (kind == record::history) wallet.restore_history(*saved.value);
    if (kind == record::contact) contacts.restore(rest_of_key, *saved.value);
  }

  // Applies a new bulletin or ticket, if there is one, to all that was believed before.
  void settle() {
    const bool has_new_ticket = self.has_ticket() && self.ticket() != settled_ticket_;
    if (!revocations.has_changes() && !stops.has_changed() && !roster.has_changed() && !has_new_ticket) return;
    if (has_new_ticket) settled_ticket_ = self.ticket();
    check_again();
    journal.tick();
    gossip.tick();
  }

  void check_again() {
    const auto changes = revocations.take_changes();
    for (const Revocations::Change& change : changes) journal.on_change(change);
    stops.check_again();
    roster.check_again();
    if (roster.take_change()) gossip.hurry();
    if (stops.take_change() || !changes.empty()) gossip.hurry();
    if (std::exchange(stopped_, stops.has_own()) != stops.has_own()) inquiries.hurry();
    registration.check_again();
    neighbours.check_again();
    routes.check_again();
    beacons.check_again();
    source.check_again();
    relay.check_again();
    destination.check_again();
  }

  Outcome on_datagram(const Link& from, ByteView bytes) {
    if (!bytes.empty() && bytes.front() != protocol_version) {
      warnings.raise(Warnings::Kind::other_version, from.address, [&] {
        return fmt::format("the neighbour {} speaks version {} of the protocol, and this node {}: upgrade the older",
                           to_string(from.address), bytes.front(), protocol_version);
      });
      return Drop::other_version;
    }
    const auto datagram = parse_datagram(bytes);
    if (!datagram) return Drop::malformed;
    Outcome outcome = handled;
    if (datagram->part) {
      if (const auto frame = links.reassemble(from, *datagram->part, datagram->content))
        outcome = on_frame(from, *frame);
    } else if (!datagram->content.empty()) {
      outcome = on_frame(from, datagram->content);
    }
    // Last, since it may be this frame that has made its sender a neighbour.
    if (datagram->numbering && !links.on_number(from, *datagram->numbering)) reception.ask_for_greeting(from);
    return outcome;
  }

  void dispatch_waiting() {
    for (const auto& ready : waiting_room.release()) tally(counters.drops, dispatch(ready.sender, ready.message));
  }

  void take_spare_beacons() {
    for (const auto& [sender, beacon] : beacons.take_spares()) tally(counters.drops, hold_or_dispatch(sender, beacon));
  }

  // What is best done once for a whole batch of input.
  void finish() {
    intake.process();
    for (const auto& [neighbour, restarted] : links.take_failures()) {
      take_spare_beacons();
      relay.on_failure(neighbour, restarted);
      source.on_failure(neighbour);
    }
    source.pump();
    links.acknowledge();
  }

  [[nodiscard]] Instant next_round() const {
    const bool busy = source.busy() || destination.busy() || waiting_room.busy() || gossip.busy() ||
                      registration.busy() || doorstep.busy() || claims.busy();
    return last_round + (busy ? limits::busy_tick : limits::idle_tick);
  }

 private:
  Outcome on_frame(const Link& from, ByteView bytes) {
    if (is_cargo(bytes)) return reception.admit_cargo(from) ? intake.add(from, bytes) : Drop::rate_limited;
    const auto frame = parse_frame(bytes);
    if (!frame) return Drop::malformed;
    if (!reception.admit(from, *frame)) return Drop::rate_limited;
    const Outcome outcome = std::visit([&](const auto& content) { return receive(from, content); }, *frame);
    reception.note(from, outcome);
    return outcome;
  }

  Outcome receive(const Link& from, const Acknowledgement& acknowledgement) {
    const bool was_up = links.is_up(from);
    if (links.on_acknowledgement(from, acknowledgement)) {
      if (!was_up) dispatch_waiting();
      return handled;
    }
    if (links.knows(from)) reception.ask_for_greeting(from);
    return Drop::stale;
  }

  // Cargo does not come this way.
  Outcome receive(const Link& /*from*/, const auto& /*cargo*/) { return Drop::malformed; }

  Outcome receive(const Link& /*from*/, const ReturningReceipt& receipt) {
    return relay.has(receipt.body.voucher.body.flow) ? relay.on_receipt(receipt) : source.on_receipt(receipt);
  }

  Outcome receive(const Link& from, const Signed<Petition>& petition) { return petitions.on_petition(from, petition); }

  Outcome receive(const Link& /*from*/, const Signed<Answer>& answer) { return petitions.on_answer(answer); }

  Outcome receive(const Link& from, const Solicitation& /*solicitation*/) { return beacons.on_solicitation(from); }

  Outcome receive(const Link& from, const Fetch& fetch) { return gossip.on_fetch(from, fetch); }

  Outcome receive(const Link& from, const Signed<Envelope>& envelope) {
    return on_message(reception.open(from, envelope), envelope.body.message);
  }

  Outcome receive(const Link& from, const Note& note) { return on_message(reception.open(from, note), note.message); }

  Outcome receive(const Link& from, const Signed<Call>& call) {
    return on_message(reception.open(from, call), call.body.message);
  }

  Outcome on_message(const std::variant<Sender, Outcome>& opened, const Control& message) {
    if (const auto* outcome = std::get_if<Outcome>(&opened)) return *outcome;
    const auto& sender = std::get<Sender>(opened);
    const auto* beacon = std::get_if<Beacon>(&message);
    if (beacon) links.on_greeting(sender, beacon->greeting);
    const Outcome outcome = hold_or_dispatch(sender, message);
    if (outcome || !beacon || beacon->shorter.empty()) return outcome;
    return hold_or_dispatch(sender, Beacon{beacon->announcement, beacon->shorter, beacon->shorter_cost});
  }

  Outcome hold_or_dispatch(const Sender& sender, const Control& message) {
    return waiting_room.hold(sender, message) ? handled : dispatch(sender, message);
  }

  Outcome dispatch(const Sender& sender, const Control& message) {
    return std::visit([&](const auto& content) { return handle(sender, content); }, message);
  }

  Outcome handle(const Sender& sender, const Probe& probe) {
    neighbours.greet(sender.link, Echo{});
    links.on_greeting(sender, probe);
    return handled;
  }

  Outcome handle(const Sender& sender, const Echo& echo) {
    links.on_greeting(sender, echo);
    return handled;
  }

  Outcome handle(const Sender& sender, const TicketRequest& request) {
    return waiting_room.on_request(sender, request);
  }

  Outcome handle(const Sender& /*sender*/, const TicketReply& reply) {
    waiting_room.on_reply(reply);
    dispatch_waiting();
    return handled;
  }

  Outcome handle(const Sender& sender, const Offer& offer) {
    gossip.on_offer(sender, offer);
    return handled;
  }

  Outcome handle(const Sender& sender, const Piece& piece) { return gossip.on_piece(sender, piece); }

  Outcome handle(const Sender& sender, const Beacon& beacon) { return beacons.on_beacon(sender, beacon); }

  Outcome handle(const Sender& sender, const RouteRequest& request) { return discovery.on_request(sender, request); }

  Outcome handle(const Sender& sender, const Signed<RouteReply>& reply) {
    std::optional<Ip> target;
    const Outcome outcome = discovery.on_reply(sender, reply, target);
    if (!target) return outcome;
    searches.on_found(*target);
    source.tick();  // another search may be waiting for its turn
    return outcome;
  }

  Outcome handle(const Sender& /*sender*/, const Signed<RouteError>& error) {
    return relay.has(error.body.flow) ? relay.on_route_error(error) : source.on_route_error(error);
  }

  Outcome handle(const Sender& sender, const Signed<Order>& order) {
    const auto place = self.place_on(order.body.route);
    if (!place) return Drop::bad_route;
    const bool last = place->position + 1 == order.body.route.size();
    const Ip& from = sender.ticket->address;
    return last ? destination.on_order(from, order, *place) : relay.on_order(from, order, *place);
  }

  Outcome handle(const Sender& /*sender*/, const Signed<OrderReply>& reply) {
    return relay.has(reply.body.flow) ? relay.on_order_reply(reply) : source.on_order_reply(reply);
  }

  Outcome handle(const Sender& /*sender*/, const Uplink& uplink) { return petitions.on_uplink(uplink); }

  Outcome handle(const Sender& /*sender*/, const Downlink& downlink) { return petitions.on_downlink(downlink); }

  Outcome handle(const Sender& /*sender*/, const Signed<Answer>& answer) { return claims.on_others_answer(answer); }

  TicketRef settled_ticket_;
  bool stopped_ = false;
};

Node::Node(Instant now, Setup setup, std::span<const Record> saved)
    : parts_(std::make_unique<Parts>(now, std::move(setup))) {
  Parts& parts = *parts_;
  if (parts.self.identity.access_point) parts.directory.add_issuer(parts.self.certificate);
  for (const Record& record : saved) parts.restore(record);
  parts.settle();
  parts.last_save = now;
  tick(now);
}

Node::~Node() = default;

void Node::set_interfaces(Instant now, std::vector<Interface> interfaces) {
  parts_->at(now).links.set_interfaces(std::move(interfaces));
  parts_->beacons.refresh();
}

void Node::set_exits(Instant now, const Exits& exits) { parts_->at(now).beacons.set_exits(exits); }

void Node::reconfigure(Instant now, Setup setup) {
  Parts& parts = parts_->at(now);
  parts.setup = std::move(setup);
  if (parts.self.identity.access_point) parts.directory.add_issuer(parts.self.certificate);
  parts.directory.check_again();
  parts.stops.digest();
  parts.roster.digest();
  parts.check_again();
  parts.registration.renew();
}

void Node::on_datagram(Instant now, const Link& from, ByteView datagram) {
  tally(parts_->counters.drops, parts_->at(now).on_datagram(from, datagram));
  parts_->settle();
}

void Node::on_packet(Instant now, Buffer packet) {
  tally(parts_->counters.drops, parts_->at(now).source.on_packet(std::move(packet)));
}

void Node::on_report(Instant now, Report report) {
  Parts& parts = parts_->at(now);
  for (const Event& event : report.events) parts.journal.on_event(event);
  for (Downlink& answer : report.answers) {
    // So that the log can name the holder, should it be revoked.
    const auto* grant = std::get_if<Grant>(&answer.answer.body.outcome);
    if (const TicketRef ticket = grant ? parts.directory.examine(grant->ticket) : nullptr) parts.directory.keep(ticket);
    tally(parts.counters.drops, parts.petitions.on_office_answer(std::move(answer)));
  }
  for (const CrlRef& crl : report.crls) parts.revocations.take(crl);
  if (report.terms) parts.registration.on_terms(*report.terms);
  parts.settle();
  parts.meter.take(report);
  if (report.roll) parts.roster.follow(report.roll);
  parts.settle();
}

void Node::on_crl(Instant now, const CrlRef& crl) {
  Parts& parts = parts_->at(now);
  if (const CrlRef held = parts.revocations.list_of(crl->edition.subject);
      held && held->edition.is_later_than(crl->edition)) {
    parts.actions.emplace_back(Log{fmt::format("ignoring CRL number {}, which is older than number {}",
                                               crl->edition.number, held->edition.number)});
  }
  parts.revocations.take(crl);
  parts.settle();
}

void Node::inquire(Instant now) {
  parts_->at(now).inquiries.hurry();
  parts_->inquiries.tick();
  parts_->meter.review_now();
}

void Node::ask_for_history(Instant now) {
  parts_->at(now).inquiries.ask_for_history();
  parts_->inquiries.tick();
}

void Node::on_wall_clock(Instant now, Time time) { parts_->at(now).registration.on_wall_clock(time); }

void Node::tick(Instant now) {
  Parts& parts = parts_->at(now);
  parts.links.tick();
  parts.discovery.tick();
  parts.beacons.tick();
  if (now < parts.next_round()) return;

  parts.last_round = now;
  parts.take_spare_beacons();
  parts.doorstep.tick();
  parts.petitions.tick();
  parts.registration.tick();
  parts.dispatch_waiting();
  parts.waiting_room.tick();
  parts.stops.tick();
  parts.roster.tick();
  parts.settle();
  parts.gossip.tick();
  parts.source.tick();
  parts.relay.tick();
  parts.destination.tick();
  parts.contacts.tick();
  parts.claims.tick();
  parts.inquiries.tick();
  parts.meter.tick();
  parts.warnings.tick();
  parts.journal.tick();
  if (now - parts.last_save >= limits::save_interval) flush(now);
}

Instant Node::next_tick() const {
  const Parts& parts = *parts_;
  return std::min({parts.next_round(), parts.links.deadline(), parts.discovery.deadline(), parts.beacons.deadline(),
                   parts.source.deadline()});
}

void Node::flush(Instant now) {
  Parts& parts = parts_->at(now);
  parts.last_save = now;
  parts.control.forget_expired_orders();
  Save changes;
  parts.claims.save(changes);
  parts.debts.save(changes);
  parts.wallet.save(changes);
  parts.contacts.save(changes);
  parts.actions.emplace_back(std::move(changes));
}

void Node::count(Drop reason) { tally(parts_->counters.drops, reason); }

void Node::take_actions(Actions& actions) {
  actions.clear();
  parts_->finish();
  actions.swap(parts_->actions);
}

const Counters& Node::counters() const { return parts_->counters; }

NodeStatus Node::status(Instant now) {
  Parts& parts = parts_->at(now);
  NodeStatus status;
  if (parts.self.registered()) status.ticket = parts.self.ticket()->wire().body;
  status.stopped = parts.stops.has_own();
  status.ledger = parts.home.ledger();
  status.denial = parts.registration.denial();
  status.cached_tickets = parts.directory.ticket_count();
  status.pending_claims = parts.claims.pending();
  status.counters = parts.counters;
  parts.revocations.describe(status);
  parts.warnings.describe(status);
  parts.gateways.describe(status);
  const Bearing* second = parts.self.identity.household.second_address ? parts.second_gateways.best() : nullptr;
  if (second) status.second_gateway = second->address();
  if (parts.self.has_ticket()) status.time = parts.clock.time();
  parts.roster.describe(status);
  parts.neighbours.describe(status);
  parts.links.describe(status);
  parts.routes.describe(status);
  parts.source.describe(status);
  parts.relay.describe(status);
  parts.destination.describe(status);
  parts.wallet.describe(status);
  return status;
}

}  // namespace meshcrypt::scpd
