// Which way a petition goes: by the route that data takes to the cheapest access point, and by another once that has
// left two unanswered.
#pragma once

#include "tools/scpd/control/beacons.hpp"

namespace meshcrypt::scpd {

struct Approach {
  Ip access_point;
  LedgerId ledger;
  Time time;  // now, as far as its announcement tells
  Link via;
  Route route;          // from the access point to the first hop
  Duration round_trip;  // at most
  Path hops;            // if it is a route, and no mere lead
};

class Approaches {
 public:
  Approaches(const NodeClock& clock, const Self& self, Directory& directory, const Links& links, Doubts& doubts,
             const Routes& routes, Leads& leads, const Beacons& beacons)
      : clock_(clock),
        self_(self),
        directory_(directory),
        links_(links),
        doubts_(doubts),
        routes_(routes),
        leads_(leads),
        beacons_(beacons) {}

  [[nodiscard]] bool has_any() const { return beacons_.has_bearing() || leads_.nearest(); }

  [[nodiscard]] std::optional<Approach> choose(bool to_join) const {
    if (const Lead* successor = to_join ? leads_.successor() : nullptr) return by_lead(*successor);
    const auto route = by_route(/*heeding_misses=*/true);
    const Lead* lead = leads_.nearest();
    const bool lead_is_better =
        lead && (!route || 2 + leads_.misses({lead->sender.link, lead->path}) <= misses(*route));
    return lead_is_better ? by_lead(*lead) : route;
  }

  // For another node's petition, which names this route.
  [[nodiscard]] std::optional<Link> next_link(const Route& route) const {
    const auto place = self_.place_on(route);
    const TicketRef next = place && place->position > 0 ? directory_.find(route[place->position - 1]) : nullptr;
    if (next && !links_.is_broken(next->address)) return links_.link_to(next->address);
    const auto own = by_route(/*heeding_misses=*/true);
    return own ? std::optional{own->via} : std::nullopt;
  }

  void note_miss(const Approach& approach, Instant sent) { leads_.note_miss({approach.via, approach.route}, sent); }

  // An access point that answers by one route, and not by the usual one, is not to blame. Others may be following this
  // node over that route, so it is left.
  void note_answer(const Approach& approach) {
    const auto usual = by_route(/*heeding_misses=*/false);
    if (usual && usual->access_point == approach.access_point && misses(*usual) >= 2 && misses(approach) == 0) {
      for (const TicketRef& hop : usual->hops) {
        if (std::ranges::count(approach.hops, hop->address, &Ticket::address) == 0 && !hop->access_point)
          doubts_.add(hop->address, approach.access_point, 0.25);
      }
    }
    leads_.note_answer({approach.via, approach.route});
  }

 private:
  [[nodiscard]] int misses(const Approach& approach) const { return leads_.misses({approach.via, approach.route}); }

  [[nodiscard]] Approach towards(const Bearing& bearing, const Link& via, Cost cost) const {
    const Time time = bearing.announced() + (clock_.now - bearing.heard);
    return {bearing.address(), bearing.terms().ledger, time, via, {}, round_trip_of(2 * cost), {}};
  }

  [[nodiscard]] Approach by_lead(const Lead& lead) const {
    Approach approach = towards(lead, lead.sender.link, lead.cost);
    approach.route = lead.path;
    return approach;
  }

  [[nodiscard]] std::optional<Approach> by_route(bool heeding_misses) const {
    std::optional<Approach> best;
    std::tuple<int, bool, Cost> best_rank;
    for (const Bearing* bearing : beacons_.bearings()) {
      for (const Routes::Candidate* route : routes_.usable(bearing->address())) {
        Approach approach = towards(*bearing, *links_.link_to(route->first_hop()), routes_.cost(*route));
        approach.route.resize(route->hops.size());
        std::ranges::transform(route->hops, approach.route.rbegin(), &KnownTicket::id);
        const std::tuple rank{heeding_misses ? misses(approach) / 2 : 0, !route->chosen, routes_.score(*route)};
        if (best && rank >= best_rank) continue;
        approach.hops = route->hops;
        best = std::move(approach);
        best_rank = rank;
      }
    }
    return best;
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  const Links& links_;
  Doubts& doubts_;
  const Routes& routes_;
  Leads& leads_;
  const Beacons& beacons_;
};

}  // namespace meshcrypt::scpd
