// The routes that this node knows to each target, and the choice among them.
#pragma once

#include "tools/scpd/control/doubts.hpp"
#include "tools/scpd/control/neighbours.hpp"

namespace meshcrypt::scpd {

class Routes {
 public:
  struct Candidate {
    Path hops;    // without this node
    Cost beyond;  // the first hop, as others claim
    Instant heard;
    Instant renew_at;               // before a ticket on it expires, so that the next flow finds the renewed ones
    std::optional<Time> announced;  // if it came in a beacon
    bool chosen = false;

    [[nodiscard]] const Ip& first_hop() const { return hops.front()->address; }
  };

  Routes(const NodeClock& clock, const Self& self, const Directory& directory, const Links& links,
         const Neighbours& neighbours, const Doubts& doubts)
      : clock_(clock), self_(self), directory_(directory), links_(links), neighbours_(neighbours), doubts_(doubts) {}

  // The route in use, or null. Like all that point into the table, it lasts until the next call that is not const.
  const Candidate* best(const Ip& target) {
    if (TicketRef neighbour = neighbours_.ticket_of(target)) learn({std::move(neighbour)}, 0);
    Choice* choice = choices_.use(target);
    if (!choice) return nullptr;
    std::erase_if(choice->candidates, [&](const Candidate& each) { return has_lapsed(each); });
    Candidate* held = nullptr;
    Candidate* cheapest = nullptr;
    for (Candidate& each : choice->candidates) {
      if (links_.is_broken(each.first_hop())) each.chosen = false;
      if (each.chosen) held = &each;
      if (!links_.is_broken(each.first_hop()) && (!cheapest || score(each) < score(*cheapest))) cheapest = &each;
    }
    if (held) {
      const bool may_change = clock_.now >= choice->held_until || 2 * score(*cheapest) < score(*held);
      if (!may_change || !is_clearly_cheaper(score(*cheapest), score(*held), held->hops.size())) return held;
      held->chosen = false;
      choice->held_until = clock_.now + limits::route_hold;
    }
    if (cheapest) cheapest->chosen = true;
    return cheapest;
  }

  // The same, for a new order.
  const Candidate* best_to_order(const Ip& target) {
    if (Choice* choice = choices_.find(target)) {
      std::erase_if(choice->candidates, [&](const Candidate& each) { return clock_.now >= each.renew_at; });
    }
    return best(target);
  }

  // All that can be used now.
  [[nodiscard]] std::vector<const Candidate*> usable(const Ip& target) const {
    std::vector<const Candidate*> found;
    const Choice* choice = choices_.find(target);
    for (const Candidate& each : choice ? std::span{choice->candidates} : std::span<const Candidate>{}) {
      if (!has_lapsed(each) && !links_.is_broken(each.first_hop())) found.push_back(&each);
    }
    return found;
  }

  [[nodiscard]] const Candidate* shortest(const Ip& target) const {
    const auto found = usable(target);
    const auto length = [&](const Candidate* each) {
      return std::tuple{each->hops.size(), !each->chosen, score(*each)};
    };
    return found.empty() ? nullptr : std::ranges::min(found, {}, length);
  }

  [[nodiscard]] Cost cost(const Candidate& route) const {
    return add_costs(links_.cost_to(route.first_hop()), route.beyond);
  }

  // The cost, with what this node has seen of the relays, and a hop for each beacon that has not come this way.
  [[nodiscard]] Cost score(const Candidate& route) const {
    const auto missed = route.announced ? static_cast<Cost>((clock_.now - route.heard) / limits::beacon_gap) : 0;
    return add_costs(doubts_.correct(route.hops, cost(route)), missed * hop_cost);
  }

  // Without a cost, it is taken for clean until a receipt says more.
  Candidate* learn(Path hops, std::optional<Cost> beyond, std::optional<Time> announced = std::nullopt) {
    const Duration life = (earliest_expiry(hops) - clock_.time()) / 2;
    if (life <= Duration{} || directory_.objection_to(hops)) return nullptr;
    std::vector<Candidate>& candidates = choices_.use_or_add(hops.back()->address).candidates;
    // A neighbour's beacon takes the place of its earlier ones, but a route that is in use is left by choice.
    std::erase_if(candidates, [&](const Candidate& each) {
      const bool is_earlier = announced && each.announced && each.announced < announced;
      return is_earlier && each.first_hop() == hops.front()->address && !each.chosen;
    });
    for (Candidate& each : candidates) {
      if (each.hops.back()->issued < hops.back()->issued) each.hops.back() = hops.back();
    }
    Candidate* known = find(candidates, hops);
    if (!known) {
      if (candidates.size() == limits::routes_to_a_target) candidates.erase(worst_of(candidates));
      known =
          &candidates.emplace_back(Candidate{{}, static_cast<Cost>(hops.size() - 1) * links_.least_cost(), {}, {}, {}});
    }
    const bool is_direct = hops.size() == 1;
    *known = {std::move(hops), is_direct ? 0 : beyond.value_or(known->beyond), clock_.now, clock_.now + life, announced,
              known->chosen};
    return known;
  }

  // For a receipt that has come over it. One that had been forgotten is known again, but not for new
  // orders.
  void confirm(std::span<const TicketRef> hops, Cost beyond) {
    if (hops.size() == 1) return;
    Choice* choice = choices_.find(hops.back()->address);
    if (Candidate* known = choice ? find(choice->candidates, hops) : nullptr) {
      known->beyond = beyond;
      known->heard = clock_.now;
    } else if (Candidate* learnt = learn({hops.begin(), hops.end()}, beyond)) {
      learnt->renew_at = clock_.now;
    }
  }

  void forget(const Ip& target) { choices_.erase(target); }

  void forget(std::span<const TicketRef> hops) {
    if (Choice* choice = choices_.find(hops.back()->address)) {
      std::erase_if(choice->candidates, [&](const Candidate& each) { return has_same_nodes(each.hops, hops); });
    }
  }

  void forget_link(const Ip& from, const Ip& to) {
    forget_if([&](const Candidate& each) {
      Ip previous = self_.identity.address;
      for (const TicketRef& hop : each.hops) {
        if (std::minmax(previous, hop->address) == std::minmax(from, to)) return true;
        previous = hop->address;
      }
      return false;
    });
  }

  void check_again() {
    forget_if([&](const Candidate& each) { return directory_.objection_to(each.hops).has_value(); });
  }

  void describe(NodeStatus& status) const {
    for (const auto& [target, choice] : choices_) {
      auto others = usable(target);
      if (others.empty()) continue;
      const auto first =
          std::ranges::min_element(others, {}, [&](auto* each) { return std::pair{!each->chosen, score(*each)}; });
      const Candidate& chosen = **first;
      others.erase(first);
      RouteStatus& row =
          status.routes.emplace_back(RouteStatus{addresses_of(chosen.hops), cost(chosen), reason::only, {}});
      if (others.empty()) continue;
      const Candidate& next = *std::ranges::min(others, {}, [&](const Candidate* each) { return cost(*each); });
      row.next_best = cost(next);
      const bool is_doubted = doubts_.correct(next.hops, cost(next)) > score(chosen);
      row.reason = cost(next) >= cost(chosen) ? reason::cheapest : is_doubted ? reason::delivers : reason::kept;
    }
  }

 private:
  struct Choice {
    std::vector<Candidate> candidates;
    Instant held_until;
  };

  static Candidate* find(std::vector<Candidate>& candidates, std::span<const TicketRef> hops) {
    const auto found =
        std::ranges::find_if(candidates, [&](const Candidate& each) { return has_same_nodes(each.hops, hops); });
    return found == candidates.end() ? nullptr : &*found;
  }

  // The chosen one stays, and so does the shortest.
  std::vector<Candidate>::iterator worst_of(std::vector<Candidate>& candidates) const {
    const Candidate* kept = shortest(candidates.front().hops.back()->address);
    return std::ranges::max_element(candidates, {}, [&](const Candidate& each) {
      return std::tuple{!each.chosen, &each != kept, has_lapsed(each), score(each)};
    });
  }

  [[nodiscard]] bool has_lapsed(const Candidate& route) const {
    const Duration life = route.chosen && !route.hops.back()->access_point ? limits::route_life : limits::beacon_life;
    return clock_.now - route.heard >= life || earliest_expiry(route.hops) <= clock_.time();
  }

  void forget_if(const auto& is_void) {
    choices_.erase_if([&](const Ip&, Choice& choice) {
      std::erase_if(choice.candidates, [&](const Candidate& each) { return has_lapsed(each) || is_void(each); });
      return choice.candidates.empty();
    });
  }

  const NodeClock& clock_;
  const Self& self_;
  const Directory& directory_;
  const Links& links_;
  const Neighbours& neighbours_;
  const Doubts& doubts_;
  Table<Ip, Choice> choices_{limits::routes};
};

}  // namespace meshcrypt::scpd
