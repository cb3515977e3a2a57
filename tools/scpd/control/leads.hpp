// The access points that this node has heard of, and by which neighbours. It has no ticket and no clock at first, so
// these may come from recordings, or over links that work one way: they serve to petition and to warn, and never to
// route.
#pragma once

#include "tools/scpd/control/neighbours.hpp"
#include "tools/scpd/control/warnings.hpp"

namespace meshcrypt::scpd {

// An access point, by an announcement of it.
struct Bearing {
  IssuerId issuer;
  Signed<Announcement> announcement;
  Instant heard;
  Cost cost;
  std::size_t hops;

  [[nodiscard]] const Ip& address() const { return announcement.body.address; }
  [[nodiscard]] const Terms& terms() const { return announcement.body.terms; }
  [[nodiscard]] Time announced() const { return announcement.body.time; }
  [[nodiscard]] bool is_current(Instant now) const { return now - heard < limits::beacon_life; }
};

struct Lead : Bearing {
  Sender sender;
  Route path;
  Cost claimed;
  bool is_spare = true;  // it has not been tried for a route
};

class Leads {
 public:
  // The link by which a petition sets out, and its route from the access point to there.
  using Way = std::pair<Link, Route>;

  Leads(const NodeClock& clock, const Self& self, const Home& home, const Directory& directory, const Links& links,
        Warnings& warnings)
      : clock_(clock), self_(self), home_(home), directory_(directory), links_(links), warnings_(warnings) {}

  // For a beacon whose signatures are good, whatever this node's clock says of it.
  void take(const Sender& sender, const IssuerId& issuer, const Beacon& beacon) {
    const Announcement& announcement = beacon.announcement.body;
    if (sender.ticket->expires <= announcement.time || self_.place_on(beacon.path) || beacon.path.size() >= max_route)
      return;
    const Bearing bearing{issuer, beacon.announcement, clock_.now, add_costs(beacon.cost, links_.cost(sender.link)),
                          beacon.path.size()};
    std::vector<Lead>& leads = leads_.use_or_add(announcement.address);
    std::erase_if(leads, [&](const Lead& each) {
      return !each.is_current(clock_.now) || (each.sender.link == sender.link && each.announced() < announcement.time);
    });
    if (std::ranges::any_of(leads, [&](const Lead& each) { return each.sender.link == sender.link; })) return;
    leads.push_back({bearing, sender, beacon.path, beacon.cost});
    if (leads.size() > limits::leads_to_an_access_point) {
      leads.erase(std::ranges::max_element(leads, {}, [&](const Lead& each) { return rank(each); }));
    }
    if (!is_rival(bearing)) return;
    warnings_.raise(Warnings::Kind::other_ledger, announcement.address, [&] {
      return "two ledgers: the access point " + name_and_address(directory_.issuer(issuer).name, announcement.address) +
             " keeps the ledger " + short_name(announcement.terms.ledger) + ", and this node stays with " +
             short_name(*home_.ledger()) + "; give all access points the same `ledger`";
    });
  }

  // Of this node's ledger or, if it has none yet, of the oldest. One that has left petitions unanswered gives way.
  [[nodiscard]] const Lead* nearest() const {
    return best([&](const Lead& lead) { return !home_.is_foreign(lead.terms().ledger); });
  }

  // The latest of each access point that is fresh, and of this node's ledger.
  [[nodiscard]] std::vector<const Lead*> peers() const {
    std::vector<const Lead*> found;
    for (const auto& [address, leads] : leads_) {
      const Lead& lead = *std::ranges::max_element(leads, {}, &Lead::announced);
      if (counts(lead) && lead.terms().ledger == home_.ledger() && clock_.is_fresh(lead.announced()))
        found.push_back(&lead);
    }
    return found;
  }

  // Of a ledger that this node should move to.
  [[nodiscard]] const Lead* successor() const {
    return best([&](const Lead& lead) {
      const LedgerId& ledger = lead.terms().ledger;
      return home_.is_foreign(ledger) && home_.would_move_to(ledger, lead.address(), nearest() != nullptr);
    });
  }

  [[nodiscard]] const Lead* rival() const {
    return best([&](const Lead& lead) { return is_rival(lead); });
  }

  [[nodiscard]] bool hears(const IssuerId& issuer) const {
    return best([&](const Lead& lead) { return lead.issuer == issuer; });
  }

  // The best one with this announcement that has not been given out before.
  const Lead* take_spare(const Bearing& bearing) {
    Lead* spare = const_cast<Lead*>(best([&](const Lead& lead) {
      const bool may_work = links_.knows(lead.sender.link) && !links_.has_failed(lead.sender.link);
      return lead.is_spare && lead.address() == bearing.address() && lead.announced() == bearing.announced() &&
             may_work;
    }));
    if (spare) spare->is_spare = false;
    return spare;
  }

  // Petitions that were under way together count as one.
  void note_miss(const Way& way, Instant sent) {
    const Misses* known = misses_.find(way);
    if (!known || sent >= known->last - limits::petition_retry) misses_.put(way, {misses(way) + 1, clock_.now});
  }
  void note_answer(const Way& way) { misses_.erase(way); }
  [[nodiscard]] int misses(const Way& way) const {
    const Misses* known = misses_.find(way);
    return known && clock_.now - known->last < limits::miss_life ? known->count : 0;
  }

 private:
  struct Misses {
    int count;
    Instant last;
  };

  [[nodiscard]] bool is_rival(const Bearing& lead) const {
    return home_.is_foreign(lead.terms().ledger) && (!self_.registered() || clock_.is_fresh(lead.announced()));
  }

  [[nodiscard]] bool counts(const Lead& lead) const {
    return lead.is_current(clock_.now) && !directory_.is_shut_out(lead.issuer);
  }

  [[nodiscard]] std::tuple<int, LedgerId, bool, Cost> rank(const Lead& lead) const {
    const bool is_old = clock_.now - lead.heard > limits::beacon_interval - limits::idle_tick;
    return {misses({lead.sender.link, lead.path}), lead.terms().ledger, is_old, lead.cost};
  }

  template <class Filter>
  [[nodiscard]] const Lead* best(Filter suits) const {
    const Lead* found = nullptr;
    for (const auto& [address, leads] : leads_) {
      for (const Lead& lead : leads) {
        if (suits(lead) && counts(lead) && (!found || rank(lead) < rank(*found))) found = &lead;
      }
    }
    return found;
  }

  const NodeClock& clock_;
  const Self& self_;
  const Home& home_;
  const Directory& directory_;
  const Links& links_;
  Warnings& warnings_;
  Table<Ip, std::vector<Lead>> leads_{limits::access_points};  // none is empty
  Table<Way, Misses> misses_{limits::neighbours};
};

}  // namespace meshcrypt::scpd
