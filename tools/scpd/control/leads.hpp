// The access points that this node has heard of. It has no ticket and no clock at first, so these may come from
// recordings: they serve to register and to warn, and never to route.
#pragma once

#include "tools/scpd/control/neighbours.hpp"
#include "tools/scpd/control/warnings.hpp"

namespace meshcrypt::scpd {

// The way to an access point.
struct Bearing {
  Bearing(const Sender& sender, const IssuerId& signer, const Beacon& beacon, Instant now)
      : address(beacon.announcement.body.address),
        issuer(signer),
        ticket(beacon.announcement.body.ticket),
        terms(beacon.announcement.body.terms),
        via(sender.link),
        hops(beacon.path.size()),
        announced(beacon.announcement.body.time),
        heard(now) {}

  [[nodiscard]] bool is_current(Instant now) const { return now - heard < limits::beacon_life; }
  // Of the same access point.
  [[nodiscard]] bool yields_to(const Beacon& beacon) const {
    const Time time = beacon.announcement.body.time;
    return time > announced || (time == announced && beacon.path.size() < hops);
  }
  // Ties go by address, so that connections through a gateway stay with it.
  [[nodiscard]] bool is_better_than(const Bearing* other) const {
    return !other || std::tie(terms.ledger, hops, address) < std::tie(other->terms.ledger, other->hops, other->address);
  }

  Ip address;
  IssuerId issuer;
  TicketId ticket;
  Terms terms;
  Link via;
  std::size_t hops;
  Time announced;
  Instant heard;
};

class Leads {
 public:
  Leads(const NodeClock& clock, const Self& self, const Home& home, const Directory& directory, Warnings& warnings)
      : clock_(clock), self_(self), home_(home), directory_(directory), warnings_(warnings) {}

  // For a beacon whose signatures are good, whatever this node's clock says of it.
  void take(const Sender& sender, const IssuerId& issuer, const Beacon& beacon) {
    const Announcement& announcement = beacon.announcement.body;
    if (sender.ticket->expires <= announcement.time || self_.place_on(beacon.path)) return;
    const Bearing* known = leads_.find(announcement.address);
    if (known && known->is_current(clock_.now) && !known->yields_to(beacon)) return;
    const Bearing& lead = leads_.put(announcement.address, {sender, issuer, beacon, clock_.now});
    if (!is_rival(lead)) return;
    warnings_.raise(Warnings::Kind::other_ledger, lead.address, [&] {
      return "two ledgers: the access point " + name_and_address(directory_.issuer(issuer).name, lead.address) +
             " keeps the ledger " + short_name(lead.terms.ledger) + ", and this node stays with " +
             short_name(*home_.ledger()) + "; give all access points the same `ledger`";
    });
  }

  // Of this node's ledger or, if it has none yet, of the oldest. The nearest may be a recording, so a node that gets no
  // answer skips some, and comes round to it again.
  [[nodiscard]] const Bearing* nearest(std::size_t skipped = 0) const {
    const auto own = ranked([&](const Bearing& lead) { return !home_.is_foreign(lead.terms.ledger); });
    return own.empty() ? nullptr : own[skipped % own.size()];
  }

  // Those that are fresh, and of this node's ledger.
  [[nodiscard]] std::vector<const Bearing*> peers() const {
    return ranked(
        [&](const Bearing& lead) { return lead.terms.ledger == home_.ledger() && clock_.is_fresh(lead.announced); });
  }

  // Of a ledger that this node should move to.
  [[nodiscard]] const Bearing* successor() const {
    const bool hears_own = nearest();
    return best([&](const Bearing& lead) {
      return home_.is_foreign(lead.terms.ledger) && home_.would_move_to(lead.terms.ledger, lead.address, hears_own);
    });
  }

  [[nodiscard]] const Bearing* rival() const {
    return best([&](const Bearing& lead) { return is_rival(lead); });
  }

  [[nodiscard]] bool hears(const IssuerId& issuer) const {
    return best([&](const Bearing& lead) { return lead.issuer == issuer; });
  }

 private:
  [[nodiscard]] bool is_rival(const Bearing& lead) const {
    return home_.is_foreign(lead.terms.ledger) && (!self_.registered() || clock_.is_fresh(lead.announced));
  }

  template <class Filter>
  [[nodiscard]] std::vector<const Bearing*> ranked(Filter suits) const {
    std::vector<const Bearing*> found;
    for (const auto& [address, lead] : leads_) {
      if (lead.is_current(clock_.now) && suits(lead) && !directory_.is_shut_out(lead.issuer)) found.push_back(&lead);
    }
    std::ranges::sort(found, &Bearing::is_better_than);
    return found;
  }

  template <class Filter>
  [[nodiscard]] const Bearing* best(Filter suits) const {
    const auto found = ranked(suits);
    return found.empty() ? nullptr : found.front();
  }

  const NodeClock& clock_;
  const Self& self_;
  const Home& home_;
  const Directory& directory_;
  Warnings& warnings_;
  Table<Ip, Bearing> leads_{limits::access_points};
};

}  // namespace meshcrypt::scpd
