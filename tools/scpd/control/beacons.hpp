// Access points announce themselves, and every registered node within a route's length passes each announcement on
// once, with the route that it uses itself. Only a beacon that has just come over a link that is up gives a gateway or
// a route.
#pragma once

#include "tools/scpd/control/gossip.hpp"
#include "tools/scpd/control/leads.hpp"
#include "tools/scpd/control/routes.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

class Beacons {
 public:
  Beacons(const NodeClock& clock, const Self& self, Directory& directory, Links& links, Neighbours& neighbours,
          Routes& routes, Gossip& gossip, Leads& leads, Random& random)
      : clock_(clock),
        self_(self),
        directory_(directory),
        links_(links),
        neighbours_(neighbours),
        routes_(routes),
        gossip_(gossip),
        leads_(leads),
        random_(random) {}

  // Of the access points that this node may use. None at an access point.
  [[nodiscard]] std::vector<const Bearing*> bearings() const {
    std::vector<const Bearing*> found;
    for (const auto& [address, adopted] : adopted_) {
      if (adopted.is_current(clock_.now) && !self_.identity.access_point) found.push_back(&adopted);
    }
    return found;
  }
  [[nodiscard]] bool has_bearing() const { return !self_.identity.access_point && heard_within(limits::beacon_life); }

  [[nodiscard]] const Bearing* bearing_of(const Ip& access_point) const {
    const Adopted* adopted = adopted_.find(access_point);
    return adopted && adopted->is_current(clock_.now) ? adopted : nullptr;
  }

  [[nodiscard]] bool is_news(const Sender& sender, const Beacon& beacon) const {
    return wants_route(sender, beacon) || (may_count(sender, beacon) && is_later(beacon.announcement.body));
  }

  // Whether its path is worth fetching tickets for, or can be had without.
  [[nodiscard]] bool wants_route(const Sender& sender, const Beacon& beacon) const {
    const Announcement& announcement = beacon.announcement.body;
    const Adopted* known = adopted_.find(announcement.address);
    if (!may_count(sender, beacon) || (!is_later(announcement) && announcement.time != known->announced()))
      return false;
    const Routes::Candidate* shortest = routes_.shortest(announcement.address);
    if (!known || !shortest || beacon.path.size() < shortest->hops.size()) return true;
    const Cost cost = add_costs(beacon.cost, links_.cost(sender.link));
    if (is_clearly_cheaper(cost, known->score, known->hops)) return true;
    if (sender.ticket->address == known->parent || sender.ticket->address == shortest->first_hop()) return true;
    return links_.is_up(sender.link) &&
           std::ranges::all_of(beacon.path, [&](const TicketId& id) { return directory_.find(id) != nullptr; });
  }

  // For a beacon in an accepted envelope.
  Outcome on_beacon(const Sender& sender, const Beacon& beacon) {
    const Announcement& announcement = beacon.announcement.body;
    if (!is_news(sender, beacon)) return handled;
    if (!clock_.is_fresh(announcement.time) || !links_.is_live(sender)) return Drop::stale;
    if (beacon.path.empty() || beacon.path.size() >= max_route) return Drop::bad_route;
    const TicketRef own = beacon.path.front() == announcement.ticket ? directory_.find(announcement.ticket) : nullptr;
    const bool has_route = wants_route(sender, beacon);
    if (has_route) {
      const Path path = directory_.resolve(beacon.path);
      if (!own || path.empty() || path.back()->id != sender.ticket->id) return Drop::bad_route;
      routes_.learn({path.rbegin(), path.rend()}, beacon.cost, announcement.time);
    }
    if (is_later(announcement)) adopt(beacon.announcement, own, sender);
    Adopted& adopted = *adopted_.find(announcement.address);
    follow_route(adopted);
    if (has_route && sender.ticket->address == adopted.parent && adopted.pass_at) {
      adopted.pass_at = std::min(*adopted.pass_at, clock_.now + random_.part_of(limits::beacon_jitter));
    }
    return handled;
  }

  Outcome on_solicitation(const Link& from) {
    if (!self_.registered()) {
      // Any unicast has the kernel find the neighbour's hardware address. Under loss that takes seconds, which can pass
      // now.
      links_.send_bare(from.interface, from.address, to_bytes(numbered({}, {})));
      return handled;
    }
    if (announced_) neighbours_.send(from, own_beacon());
    for (auto& [address, adopted] : adopted_) {
      // A beacon that has missed its successor is not offered, or two nodes could keep each other's alive for ever.
      const bool current =
          clock_.now - adopted.heard <= limits::beacon_gap && clock_.time() - adopted.announced() < limits::beacon_life;
      if (auto beacon = current ? beacon_for(adopted) : std::nullopt) neighbours_.send(from, std::move(*beacon));
    }
    return handled;
  }

  // At an access point.
  void set_exits(const Exits& exits) {
    if (std::exchange(exits_, exits) == exits) return;
    next_broadcast_ = std::min(next_broadcast_, last_broadcast_ + limits::idle_tick);
    tick();
  }
  [[nodiscard]] const Exits& exits() const { return exits_; }

  // After a change of ticket or of interfaces: announces, or asks for the neighbours' beacons, without waiting.
  void refresh() {
    next_broadcast_ = clock_.now;
    solicitations_ = 0;
    if (has_bearing()) solicit();
    tick();
  }

  void check_again() {
    adopted_.erase_if(
        [&](const Ip&, const Adopted& each) { return directory_.objection_to(*each.ticket).has_value(); });
  }

  // Beacons that were passed over, for the access points to which there is now no route.
  std::vector<std::pair<Sender, Beacon>> take_spares() {
    std::vector<std::pair<Sender, Beacon>> spares;
    for (auto& [address, adopted] : adopted_) {
      if (!adopted.is_current(clock_.now) || follow_route(adopted)) continue;
      if (const Lead* lead = leads_.take_spare(adopted)) {
        spares.emplace_back(lead->sender, Beacon{lead->announcement, lead->path, lead->claimed});
      }
    }
    return spares;
  }

  void tick() {
    const Instant now = clock_.now;
    for (auto& [address, adopted] : adopted_) {
      if (!adopted.pass_at || *adopted.pass_at > now) continue;
      // Without a route it waits for one, whose beacon brings this time forward again.
      auto beacon = beacon_for(adopted);
      adopted.pass_at = beacon ? std::nullopt : std::optional{Instant::max()};
      if (!beacon) continue;
      const Digest& certificate = adopted.announcement.body.certificate;
      if (std::exchange(adopted.spread, certificate) == certificate && links_.is_crowded()) beacon->certificate.clear();
      neighbours_.flood(*beacon, links_.link_to(adopted.parent));
    }
    if (now < next_broadcast_) return;
    if (!self_.identity.access_point) {
      if (heard_within(2 * limits::beacon_gap)) return void(solicitations_ = 0);
      const bool is_eager = ++solicitations_ <= eager_solicitations && (self_.registered() || !leads_.nearest());
      next_broadcast_ = now + (is_eager ? limits::eager_solicitation : limits::solicitation_interval);
      solicit();
    } else if (self_.registered()) {
      last_broadcast_ = now;
      next_broadcast_ = now + limits::beacon_interval + random_.part_of(limits::beacon_jitter);
      const KnownTicket& own = *self_.ticket();
      announced_certificate_ = self_.certificate;
      announced_ = self_.sign_as_certified(
          Announcement{hash(self_.certificate), own.id, own.address, links_.stamp(), own.terms, exits_});
      neighbours_.flood(own_beacon(), std::nullopt);
    }
  }

  [[nodiscard]] Instant deadline() const {
    const bool has_broadcast = self_.identity.access_point ? self_.registered() : !heard_within(2 * limits::beacon_gap);
    Instant due = has_broadcast ? next_broadcast_ : Instant::max();
    for (const auto& [address, adopted] : adopted_) due = std::min(due, adopted.pass_at.value_or(due));
    return due;
  }

 private:
  static constexpr int eager_solicitations = 40;

  struct Adopted : Bearing {
    TicketRef ticket{};  // the access point's, if not always its latest
    Ip parent{};         // the first hop of the route in use
    Cost score = 0;
    std::optional<Instant> pass_at{};  // until it has been passed on
    Digest spread{};                   // the certificate that has been
  };

  [[nodiscard]] bool heard_within(Duration time) const {
    return std::ranges::any_of(adopted_, [&](const auto& each) { return clock_.now - each.second.heard < time; });
  }

  // Not an echo of what this node passed on, nor from a neighbour that does not hear this node.
  [[nodiscard]] bool may_count(const Sender& sender, const Beacon& beacon) const {
    const Ip& address = beacon.announcement.body.address;
    if (address == self_.identity.address || self_.place_on(beacon.path)) return false;
    return !links_.has_failed(sender.link) || !routes_.shortest(address);
  }

  [[nodiscard]] bool is_later(const Announcement& announcement) const {
    const Adopted* known = adopted_.find(announcement.address);
    if (!known || !clock_.is_fresh(known->announced()) || announcement.time > known->announced()) return true;
    return !known->is_current(clock_.now) &&
           announcement.ticket != known->announcement.body.ticket;  // its clock has been set back
  }

  void adopt(const Signed<Announcement>& announcement, const TicketRef& ticket, const Sender& sender) {
    Adopted& adopted = adopted_.use_or_add(announcement.body.address);
    if (ticket) adopted.ticket = ticket;
    adopted.issuer = adopted.ticket->issuer;
    adopted.announcement = announcement;
    adopted.heard = clock_.now;
    adopted.pass_at = clock_.now + limits::beacon_wait + random_.part_of(limits::beacon_jitter);
    // Another neighbour has been first, so the usual one may have gone.
    const auto usual = links_.link_to(adopted.parent);
    if (usual && adopted.parent != sender.ticket->address) links_.challenge(*usual);
  }

  // Without a route, the last one's cost stands until the announcement lapses.
  const Routes::Candidate* follow_route(Adopted& adopted) {
    const Routes::Candidate* route = routes_.best(adopted.address());
    if (!route) return nullptr;
    adopted.parent = route->first_hop();
    adopted.cost = routes_.cost(*route);
    adopted.score = routes_.score(*route);
    adopted.hops = route->hops.size();
    return route;
  }

  [[nodiscard]] Route path_of(const Routes::Candidate& route) const {
    Route path(route.hops.size() + 1, self_.ticket()->id);
    std::transform(route.hops.rbegin(), route.hops.rend(), path.begin(), [](const TicketRef& hop) { return hop->id; });
    for (const TicketRef& hop : route.hops) directory_.keep(hop);  // neighbours may ask for it
    return path;
  }

  std::optional<Beacon> beacon_for(Adopted& adopted) {
    const Routes::Candidate* best = self_.registered() ? follow_route(adopted) : nullptr;
    if (!best) return std::nullopt;
    const Routes::Candidate& shortest = *routes_.shortest(adopted.address());
    if (best->hops.size() > max_relays) best = &shortest;
    if (best->hops.size() > max_relays || best->hops.back()->id != adopted.announcement.body.ticket)
      return std::nullopt;
    Beacon beacon{adopted.announcement, path_of(*best), routes_.cost(*best)};
    if (shortest.hops.size() < best->hops.size()) {
      beacon.shorter = path_of(shortest);
      beacon.shorter_cost = routes_.cost(shortest);
    }
    if (const auto announcer = directory_.announcer(adopted.announcement.body))
      beacon.certificate = announcer->certificate;
    beacon.offer = gossip_.offer_with_beacon();
    return beacon;
  }

  Beacon own_beacon() {
    Beacon beacon{*announced_, {self_.ticket()->id}};
    beacon.certificate = announced_certificate_;
    beacon.offer = gossip_.offer_with_beacon();
    return beacon;
  }

  void solicit() {
    for (const Interface& own : links_.interfaces())
      links_.send_bare(own.interface, std::nullopt, encode_frame(Solicitation{}));
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Links& links_;
  Neighbours& neighbours_;
  Routes& routes_;
  Gossip& gossip_;
  Leads& leads_;
  Random& random_;
  Table<Ip, Adopted> adopted_{limits::access_points};
  Exits exits_;
  std::optional<Signed<Announcement>> announced_;  // an access point's own
  Bytes announced_certificate_;
  Instant last_broadcast_;
  Instant next_broadcast_;  // of that, or of any other node's solicitation
  int solicitations_ = 0;
};

}  // namespace meshcrypt::scpd
