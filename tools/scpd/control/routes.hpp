// Route discovery and the route cache, after DSR (RFC 4728).
#pragma once

#include "tools/scpd/control/neighbours.hpp"

namespace meshcrypt::scpd {

class Routes {
 public:
  // `requests` counts the searches that this node starts.
  Routes(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours,
         std::uint64_t& requests)
      : clock_(clock), self_(self), directory_(directory), neighbours_(neighbours), requests_(requests) {}

  // The hops to a node, without this one. If none are known, floods a request, when its turn has come.
  std::optional<Path> seek(const Ip& target) {
    const Instant now = clock_.now;
    if (const Cached* cached = cache_.use(target); cached && cached->expires > now) return cached->hops;

    Search& search = searches_.use_or_add(target);
    if (now - search.asked > limits::packet_wait) search.pause = {};
    if (now - search.asked < search.pause) return std::nullopt;
    // New searches take turns, so that they start no faster than a slow relay answers them. Started all at once, they
    // would wait in its queue until they were repeated, and a repeat is flooded, and echoed back by every neighbour.
    // Repeats take no turn, or a few absent targets would use them all.
    awaited_.erase_if([&](const Ip&, Instant asked) { return now - asked >= limits::query_retry; });
    const bool is_new = search.pause == Duration{};
    if ((is_new && awaited_.full()) || !own_rate_.admit(limits::queries, now)) return std::nullopt;
    if (is_new) awaited_.put(target, now);
    search = {now, std::clamp(2 * search.pause, limits::query_retry, limits::longest_query_retry)};

    RouteRequest request{self_.sign(Query{self_.ticket()->wire(), target, clock_.time()}), {self_.ticket()->id}};
    const Digest id = id_of(request.query.body);
    own_queries_.put(id, target);
    seen_.put(id, {});
    ++requests_;
    spread(std::move(request));
    return std::nullopt;
  }

  void learn(Path hops) {
    // A route is given up well before a ticket on it expires, so that the next flow finds the renewed ones.
    const Duration life = std::min(limits::route_life, (earliest_expiry(hops) - clock_.time()) / 2);
    const Ip target = hops.back()->address;
    searches_.erase(target);
    awaited_.erase(target);
    cache_.put(target, {std::move(hops), clock_.now + life});
  }

  void forget(const Ip& target) { cache_.erase(target); }

  void forget_link(const Ip& from, const Ip& to) {
    cache_.erase_if([&](const Ip&, const Cached& cached) {
      Ip previous = self_.identity.address;
      for (const TicketRef& hop : cached.hops) {
        if (std::minmax(previous, hop->address) == std::minmax(from, to)) return true;
        previous = hop->address;
      }
      return false;
    });
  }

  void check_again() {
    cache_.erase_if([&](const Ip&, const Cached& cached) { return directory_.objection_to(cached.hops).has_value(); });
  }

  // Every neighbour repeats a request, and the repeats are not worth verifying.
  [[nodiscard]] bool has_seen(const RouteRequest& request) const { return seen_.find(id_of(request.query.body)); }

  Outcome on_request(const Sender& sender, const RouteRequest& request) {
    const Query& query = request.query.body;
    const Route& path = request.path;
    if (path.empty() || path.size() >= max_route || path.back() != sender.ticket->id || self_.place_on(path)) {
      return Drop::bad_route;
    }
    const TicketRef origin = directory_.examine(query.origin);
    if (!origin) return Drop::unknown_ticket;
    if (origin->id != path.front()) return Drop::bad_route;
    if (const Outcome objection = directory_.objection_to(*origin)) return objection;
    if (!clock_.is_fresh(query.time) || origin->expires <= clock_.time()) return Drop::stale;
    if (!directory_.verify(*origin, request.query)) return Drop::bad_signature;
    directory_.keep(origin);

    const Digest id = id_of(query);
    seen_.put(id, {});
    if (!origins_.use_or_add(origin->address).admit(limits::queries, clock_.now)) return Drop::rate_limited;

    Route extended = path;
    extended.push_back(self_.ticket()->id);
    if (query.target == self_.identity.address) {
      neighbours_.send(sender.link, self_.sign(RouteReply{id, std::move(extended)}));
    } else if (extended.size() < max_route) {
      spread({request.query, std::move(extended)});
    }
    return handled;
  }

  Outcome on_reply(const Sender& sender, const Signed<RouteReply>& reply) {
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
    const Ip* target = own_queries_.find(reply.body.query);
    if (!target || *target != ahead.back()->address) return Drop::stale;
    own_queries_.erase(reply.body.query);
    learn({ahead.begin() + 1, ahead.end()});
    return handled;
  }

  void describe(NodeStatus& status) const {
    for (const auto& [target, cached] : cache_) {
      if (cached.expires > clock_.now) status.routes.push_back(addresses_of(cached.hops));
    }
  }

 private:
  struct Cached {
    Path hops;
    Instant expires;
  };
  struct Search {
    Instant asked;
    Duration pause{};
  };

  // A request need not flood on from a node that has the target in range. If it comes again, either the target was not
  // there or this node is slow to get through its frames. Every neighbour echoes a flood, which would make that worse,
  // so only a few are risked.
  void spread(RouteRequest request) {
    const Query& query = request.query.body;
    if (const auto link = neighbours_.lately_heard(query.target)) {
      Instant& last_try = shortcuts_.use_or_add({query.origin.body.address, query.target});
      const bool again = clock_.now - std::exchange(last_try, clock_.now) <= limits::packet_wait;
      if (!again || !fallback_floods_.admit(limits::fallback_floods, clock_.now)) {
        return neighbours_.send(*link, std::move(request));
      }
    }
    neighbours_.send_to_all(std::move(request));
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  std::uint64_t& requests_;
  Table<Ip, Cached> cache_{limits::routes};
  Table<Ip, Search> searches_{limits::routes};
  Table<Ip, Instant> awaited_{limits::awaited_searches};  // to when they were asked for
  Table<Digest, Ip> own_queries_{limits::routes};         // to their targets
  Table<Digest, std::monostate> seen_{limits::seen_messages};
  Table<Ip, RateLimit> origins_{limits::rate_limits};
  Table<Endpoints, Instant> shortcuts_{limits::routes};
  RateLimit own_rate_;
  RateLimit fallback_floods_;
};

}  // namespace meshcrypt::scpd
