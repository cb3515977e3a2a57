// When this node looks for a route: for want of one, or of a better one.
#pragma once

#include "tools/scpd/control/discovery.hpp"

namespace meshcrypt::scpd {

class Searches {
 public:
  // `requests` counts them.
  Searches(const NodeClock& clock, const Self& self, const Links& links, Routes& routes, Discovery& discovery,
           std::uint64_t& requests)
      : clock_(clock), self_(self), links_(links), routes_(routes), discovery_(discovery), requests_(requests) {}

  // The hops to a node, without this one. If none are known, floods a request, when its turn has come.
  std::optional<Path> seek(const Ip& target) {
    const Instant now = clock_.now;
    if (const Routes::Candidate* route = routes_.best_to_order(target)) {
      Path hops = route->hops;
      on_found(target);
      remember(hops);
      Review& review = reviews_.use_or_add(target);
      review.least_score = std::min(review.least_score, routes_.score(*route));
      if (review.fell_short) this->review(target);
      return hops;
    }

    Search& search = searches_.use_or_add(target);
    if (now - search.asked > search.pause + limits::packet_wait) search = {};
    if (now - search.asked < search.pause) return std::nullopt;
    // New searches take turns, so that they start no faster than a slow relay answers them. Started all at once, they
    // would wait in its queue until they were repeated, and a repeat is flooded, and echoed back by every neighbour.
    // Repeats take no turn, or a few absent targets would use them all.
    const Duration first_pause =
        limits::query_retry + round_trip_of(4 * links_.least_cost()) - round_trip_of(4 * hop_cost);
    awaited_.erase_if([&](const Ip&, Instant asked) { return now - asked >= first_pause; });
    const bool is_new = search.attempts == 0;
    if ((is_new && awaited_.full() && !awaited_.find(target)) || !own_rate_.admit(limits::queries, now))
      return std::nullopt;
    if (is_new) awaited_.put(target, now);

    Review& review = reviews_.use_or_add(target);
    const bool fell_short = std::exchange(review, {.searched = now}).fell_short;
    search.asked = now;
    Query query{{}, target, {}};
    if (Earlier* earlier = earlier_.find(target);
        earlier && std::exchange(earlier->may_guide, false) && !fell_short && links_.is_crowded()) {
      search.pause =
          limits::guided_query_retry + round_trip_of(links_.least_cost() * static_cast<Cost>(earlier->relays.size()));
      query.thrifty = true;
      query.guide = earlier->relays;
    } else {
      earlier_.erase(target);
      // A crowded flood is slower.
      const unsigned doublings = search.attempts + links_.is_crowded();
      search.pause = std::min(first_pause * (1 << std::min(doublings, 4U)), limits::longest_query_retry);
      // A relay that keeps the replies is never seen, so an unanswered search is now and then thorough too.
      query.thorough = ++search.attempts % 4 == 3 || fell_short;
      query.thrifty = is_new && !query.thorough;
    }
    ask(std::move(query));
    return std::nullopt;
  }

  void on_found(const Ip& target) {
    searches_.erase(target);
    awaited_.erase(target);
  }

  // The route to it has delivered too little.
  void on_shortfall(const Ip& target) { reviews_.use_or_add(target).fell_short = true; }

  // To be called while a route is in use. Looks for a better one if it has worsened, and ever more rarely while it is
  // poor.
  void review(const Ip& target) {
    const Routes::Candidate* route = routes_.best(target);
    if (!route || !self_.registered()) return;
    const Cost score = routes_.score(*route);
    const auto hops = static_cast<Cost>(route->hops.size());
    if (hops == 1 && score <= 2 * links_.least_cost()) return;  // no detour can be cheaper
    Review& review = reviews_.use_or_add(target);
    review.least_score = std::min(review.least_score, score);

    const bool is_doubted = review.fell_short || score > routes_.cost(*route) / 2 * 3;
    const bool is_unrivalled = hops == 1 && review.pause == limits::first_review;  // no flood is needed to find it
    const bool has_worsened =
        review.fell_short || is_unrivalled || score > review.least_score / 2 * (links_.is_crowded() ? 5 : 3);
    // Beacons bring a node the cheapest route to an access point, and that follows the node's choice.
    const bool has_beacons = route->hops.back()->access_point || (self_.identity.access_point && hops > 1);
    const bool is_poor = score > hops * links_.least_cost() * (links_.is_crowded() ? 6 : 3) / 2;
    if (review.searched == Instant{} && !is_poor && !has_worsened) review.searched = clock_.now;
    const Duration since = clock_.now - review.searched;
    const bool is_due = has_worsened ? since >= review.pause / 4
                                     : !has_beacons && since >= (is_poor ? review.pause : limits::idle_review);
    if (!is_due || !own_rate_.admit(limits::queries, clock_.now)) return;
    const bool was_quiet = since > 2 * limits::longest_review;
    review = {clock_.now, was_quiet ? limits::first_review : std::min(2 * review.pause, limits::longest_review), score};
    ask({{}, target, {}, /*thrifty=*/!is_doubted && links_.is_crowded(), /*thorough=*/is_doubted});
  }

 private:
  struct Search {
    Instant asked;
    Duration pause{};
    unsigned attempts = 0;
  };

  struct Review {
    Instant searched;
    Duration pause = limits::first_review;
    Cost least_score = max_route_cost;  // since then
    bool fell_short = false;
  };

  // The last route that was used to a target.
  struct Earlier {
    std::vector<Ip> relays;
    std::size_t least_relays;  // since the last flood
    bool may_guide;
  };

  // Each mending may add a relay, so after a few a flood is worth its cost.
  void remember(const Path& hops) {
    std::vector<Ip> relays = addresses_of(hops);
    relays.pop_back();
    const Earlier* earlier = earlier_.find(hops.back()->address);
    const std::size_t least = std::min(relays.size(), earlier ? earlier->least_relays : max_relays);
    const bool may_guide = !relays.empty() && relays.size() < std::min(least + 3, max_relays);
    earlier_.put(hops.back()->address, {std::move(relays), least, may_guide});
  }

  void ask(Query query) {
    ++requests_;
    discovery_.ask(std::move(query));
  }

  const NodeClock& clock_;
  const Self& self_;
  const Links& links_;
  Routes& routes_;
  Discovery& discovery_;
  std::uint64_t& requests_;
  Table<Ip, Search> searches_{limits::routes};
  Table<Ip, Earlier> earlier_{limits::routes};
  Table<Ip, Review> reviews_{limits::routes};
  Table<Ip, Instant> awaited_{limits::awaited_searches};  // to when they were asked for
  RateLimit own_rate_;
};

}  // namespace meshcrypt::scpd
