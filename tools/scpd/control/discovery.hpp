// Floods route requests and carries their replies back, after DSR (RFC 4728), but by cost.
#pragma once

#include <list>

#include "tools/scpd/control/routes.hpp"

namespace meshcrypt::scpd {

// A node passes a request on after a pause that grows with the link's cost, so that cheap paths outrun dear ones, and
// that is random, since neighbours that cannot hear each other would collide. It does so again for a far cheaper copy.
//
// A relay that flatters its links would thus hide all other routes. So in a thorough search a node also passes on any
// copy that lacks a relay which all its earlier ones had. That ends after at most as many copies as a route has relays,
// and if there is a way round any one relay, the target gets a copy that has taken one.
//
// Among crowded nodes a flood is dear. So a route that has broken is first mended: a guided request goes along it from
// hop to hop, and is broadcast only where that fails, for one neighbour to bridge the gap.
class Discovery {
 public:
  Discovery(const NodeClock& clock, const Self& self, Directory& directory, Links& links, Neighbours& neighbours,
            Routes& routes, Random& random)
      : clock_(clock),
        self_(self),
        directory_(directory),
        links_(links),
        neighbours_(neighbours),
        routes_(routes),
        random_(random) {}

  // The query needs no origin and no time.
  void ask(Query query) {
    query.origin = self_.ticket()->wire();
    query.time = links_.stamp();
    const Digest id = id_of(query);
    own_queries_.put(id, {query.target, clock_.now});
    const RouteRequest request{self_.sign(std::move(query)), {self_.ticket()->id}};
    if (!follow_guide(request) && !take_shortcut(id, request)) spread(request, std::nullopt);
  }

  // Every neighbour repeats a request, and most of the repeats are not worth verifying. They are counted, though.
  [[nodiscard]] bool is_news(const Link& from, const Ip& sender, const RouteRequest& request) {
    if (request.query.body.origin.body.address == self_.identity.address || self_.place_on(request.path)) return false;
    Seen* seen = seen_.find(id_of(request.query.body));
    if (!seen) return is_concerned(request.query.body, sender);
    seen->copies += links_.knows(from);
    return is_better(*seen, arrived(from, sender, request));
  }

  Outcome on_request(const Sender& sender, const RouteRequest& request) {
    const Query& query = request.query.body;
    const Route& path = request.path;
    if (path.empty() || path.size() >= max_route || path.back() != sender.ticket->id) return Drop::bad_route;
    if (request.relays.size() > max_relays || query.guide.size() > max_relays) return Drop::bad_route;
    const TicketRef origin = directory_.examine(query.origin);
    if (!origin) return Drop::unknown_ticket;
    if (origin->id != path.front()) return Drop::bad_route;
    if (const Outcome objection = directory_.objection_to(*origin)) return objection;
    if (!clock_.is_fresh(query.time) || origin->expires <= clock_.time()) return Drop::stale;
    if (!directory_.verify(*origin, request.query)) return Drop::bad_signature;
    directory_.keep(origin);

    const bool is_target = query.target == self_.identity.address;
    if (!is_target && path.size() > max_relays) return handled;  // a shorter copy may yet come
    const Digest id = id_of(query);
    RouteRequest extended = arrived(sender.link, sender.ticket->address, request);
    extended.path.push_back(self_.ticket()->id);
    Seen* seen = seen_.find(id);
    if (!seen) {
      seen = &seen_.put(id, {extended.cost, extended.path.size(), extended.relays, is_target});
      seen->is_refused = !origins_.use_or_add(origin->address).admit(limits::queries, clock_.now);
    }
    if (seen->is_refused) return Drop::rate_limited;
    seen->take(extended);

    if (is_target) {
      neighbours_.send(sender.link, self_.sign(RouteReply{id, std::move(extended.path), extended.cost}));
      return handled;
    }
    // In a crowd many have the target in range, and would not hear each other's shortcuts.
    const bool is_on_guide = place_on_guide(query, self_.identity.address).has_value();
    const bool may_go_straight = query.guide.empty() && !(query.thrifty && links_.is_crowded(query.target));
    if (is_on_guide ? follow_guide(extended) : may_go_straight && take_shortcut(id, extended)) return handled;
    return delay(id, *seen, sender.link, std::move(extended));
  }

  // At the origin, `target` is set to whom a route has been found to.
  Outcome on_reply(const Sender& sender, const Signed<RouteReply>& reply, std::optional<Ip>& target) {
    const Route& route = reply.body.route;
    const auto place = self_.place_on(route);
    if (!place || route.size() > max_route) return Drop::bad_route;
    const Path ahead = directory_.resolve(std::span{route}.subspan(place->position));
    if (ahead.size() < 2 || ahead[1]->address != sender.ticket->address) return Drop::bad_route;
    if (!directory_.verify(*ahead.back(), reply)) return Drop::bad_signature;

    if (place->position > 0) {
      const TicketRef previous = directory_.find(route[place->position - 1]);
      return previous ? neighbours_.send(previous->address, reply) : Drop::unknown_ticket;
    }
    const Asked* asked = own_queries_.find(reply.body.query);
    if (!asked || asked->target != ahead.back()->address || clock_.now - asked->at > limits::packet_wait)
      return Drop::stale;
    target = asked->target;
    const Cost cost = reply.body.cost;
    routes_.learn({ahead.begin() + 1, ahead.end()}, cost - std::min(cost, links_.cost(sender.link)));
    return handled;
  }

  void tick() {
    delayed_.remove_if([&](Delayed& each) {
      if (each.due > clock_.now) return false;
      Seen* seen = seen_.find(each.id);
      if (seen) seen->is_delayed = false;
      if (!seen || !is_covered(each.request.query.body, seen->copies)) spread(each.request, each.came_by);
      return true;
    });
  }

  [[nodiscard]] Instant deadline() const {
    return delayed_.empty() ? Instant::max() : std::ranges::min_element(delayed_, {}, &Delayed::due)->due;
  }

 private:
  static constexpr int most_cheaper_copies = 3;

  // Of the copies that have been taken.
  struct Seen {
    Cost least_cost;
    std::size_t least_length;
    std::vector<Ip> common_relays;
    bool is_target;
    bool is_refused = false;
    bool is_delayed = false;
    int cheaper_copies = 0;
    int copies = 1;  // heard

    void take(const RouteRequest& request) {
      cheaper_copies += request.cost < least_cost && !is_delayed;
      least_cost = std::min(least_cost, request.cost);
      least_length = std::min(least_length, request.path.size());
      std::erase_if(common_relays, [&](const Ip& relay) { return std::ranges::count(request.relays, relay) == 0; });
    }
  };

  struct Delayed {
    Digest id;
    RouteRequest request;
    Link came_by;
    Instant due;
  };

  struct Asked {
    Ip target;
    Instant at;
  };

  struct Shortcut {
    Digest query{};
    Instant at;
  };

  // With the last hop added by this node, so that no relay can leave itself out.
  [[nodiscard]] RouteRequest arrived(const Link& from, const Ip& sender, RouteRequest request) const {
    request.cost = add_costs(request.cost, links_.cost(from));
    if (request.query.body.thorough && request.path.size() > 1) request.relays.push_back(sender);
    return request;
  }

  // From 0 for the origin.
  static std::optional<std::size_t> place_on_guide(const Query& query, const Ip& node) {
    if (query.guide.empty()) return std::nullopt;
    if (node == query.origin.body.address) return 0;
    const auto found = std::ranges::find(query.guide, node);
    if (found == query.guide.end() && node != query.target) return std::nullopt;
    return found - query.guide.begin() + 1;
  }

  // The furthest node after that place to which the link passes the test.
  template <class Test>
  [[nodiscard]] std::optional<Link> link_along_guide(const Query& query, std::size_t place, Test suits) const {
    for (std::size_t next = query.guide.size() + 1; next > place; --next) {
      const Ip& node = next > query.guide.size() ? query.target : query.guide[next - 1];
      if (!links_.is_broken(node) && suits(node, next)) return links_.link_to(node);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_lately_heard(const Ip& node) const { return links_.silence_of(node) <= limits::beacon_gap; }

  [[nodiscard]] bool is_concerned(const Query& query, const Ip& sender) const {
    if (query.guide.empty()) return true;
    const auto behind = place_on_guide(query, sender);
    if (const auto own = place_on_guide(query, self_.identity.address)) return !behind || behind < own;
    return behind &&
           link_along_guide(query, *behind, [&](const Ip& node, std::size_t) { return is_lately_heard(node); });
  }

  bool follow_guide(const RouteRequest& request) {
    const auto own = place_on_guide(request.query.body, self_.identity.address);
    const auto is_sure = [&](const Ip& node, std::size_t place) {
      return place == *own + 1 || links_.silence_of(node) < 1s;
    };
    const auto link = own ? link_along_guide(request.query.body, *own, is_sure) : std::nullopt;
    if (link) neighbours_.send(*link, request);
    return link.has_value();
  }

  [[nodiscard]] bool is_covered(const Query& query, int copies) const {
    if (!query.guide.empty()) return copies >= 2 && !place_on_guide(query, self_.identity.address);
    return !query.thorough && links_.is_crowded() && copies >= (query.thrifty ? 2 : 5) && !links_.has_dependant();
  }

  void spread(const RouteRequest& request, const std::optional<Link>& came_by) {
    if (!request.query.body.thorough && links_.is_crowded()) return neighbours_.call(request);
    neighbours_.flood(request, came_by);
  }

  [[nodiscard]] bool is_better(const Seen& seen, const RouteRequest& request) const {
    if (seen.is_refused) return false;
    const auto is_avoided = [&](const Ip& relay) { return std::ranges::count(request.relays, relay) == 0; };
    if (request.query.body.thorough) {
      if (request.path.size() + 1 < seen.least_length || std::ranges::any_of(seen.common_relays, is_avoided))
        return true;
    }
    if (!seen.is_target && !request.query.body.guide.empty()) return false;
    if (seen.is_delayed) return request.cost < seen.least_cost;
    if (!seen.is_target && !request.query.body.thorough && links_.is_crowded()) return false;
    if (seen.cheaper_copies >= most_cheaper_copies) return false;
    return seen.is_target ? is_clearly_cheaper(request.cost, seen.least_cost, request.path.size())
                          : request.cost < seen.least_cost / 3 * 2;
  }

  Outcome delay(const Digest& id, Seen& seen, const Link& came_by, RouteRequest request) {
    if (seen.is_delayed) {
      Delayed& waiting = *std::ranges::find(delayed_, id, &Delayed::id);
      waiting.request = std::move(request);
      waiting.came_by = came_by;
      return handled;
    }
    if (delayed_.size() == limits::delayed_requests) return Drop::table_full;
    seen.is_delayed = !request.query.body.thorough;  // where no copy may take another's place
    // To be spared, it must leave the others' copies time to come.
    const bool may_be_spared = !request.query.body.thorough && links_.is_crowded();
    const Duration unit = std::min<Duration>(links_.cost(came_by) * 10us, 4ms) + 1us;
    const Duration pause = may_be_spared ? 10 * unit + random_.part_of(20 * unit) : unit + random_.part_of(6 * unit);
    delayed_.push_back({id, std::move(request), came_by, clock_.now + pause});
    return handled;
  }

  // A request need not flood on from a node that has the target in range. If that link is poor a detour may be cheaper,
  // and if the origin asks again the target may have gone. But either may also mean that this node is slow to get
  // through its frames. Every neighbour echoes a flood, which would make that worse, so only a few are risked.
  bool take_shortcut(const Digest& id, const RouteRequest& request) {
    const Query& query = request.query.body;
    const auto link = links_.link_to(query.target);
    const bool is_there = link && (is_lately_heard(query.target) || (links_.is_up(*link) && !links_.is_crowded()));
    if (!is_there || links_.has_failed(*link)) return false;
    const Shortcut last =
        std::exchange(shortcuts_.use_or_add({query.origin.body.address, query.target}), {id, clock_.now});
    const bool again = last.query != id && clock_.now - last.at <= limits::packet_wait;
    const bool is_poor = links_.cost(*link) > 2 * links_.least_cost();
    if ((again || is_poor) && fallback_floods_.admit(limits::fallback_floods, clock_.now)) return false;
    neighbours_.send(*link, request);
    return true;
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Links& links_;
  Neighbours& neighbours_;
  Routes& routes_;
  Random& random_;
  Table<Digest, Asked> own_queries_{limits::routes};
  Table<Digest, Seen> seen_{limits::seen_messages};
  std::list<Delayed> delayed_;
  Table<Ip, RateLimit> origins_{limits::rate_limits};
  Table<Endpoints, Shortcut> shortcuts_{limits::routes};
  RateLimit fallback_floods_;
};

}  // namespace meshcrypt::scpd
