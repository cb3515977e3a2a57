// Access points announce themselves, and every registered node within a route's length passes each announcement on
// once. Only a beacon that has just come from a live neighbour gives a gateway or a route.
#pragma once

#include "tools/scpd/control/gossip.hpp"
#include "tools/scpd/control/leads.hpp"
#include "tools/scpd/control/routes.hpp"

namespace meshcrypt::scpd {

class Beacons {
 public:
  Beacons(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours, Routes& routes,
          Gossip& gossip)
      : clock_(clock), self_(self), directory_(directory), neighbours_(neighbours), routes_(routes), gossip_(gossip) {}

  // Null at an access point.
  [[nodiscard]] const Bearing* nearest() const {
    const Bearing* best = nullptr;
    if (self_.identity.access_point) return best;
    for (const auto& [address, adopted] : adopted_) {
      if (adopted.is_current(clock_.now) && adopted.is_better_than(best)) best = &adopted;
    }
    return best;
  }

  [[nodiscard]] const Bearing* bearing_of(const Ip& access_point) const {
    const Adopted* adopted = adopted_.find(access_point);
    return adopted && adopted->is_current(clock_.now) ? adopted : nullptr;
  }

  // Not an echo of what this node passed on, and later or shorter than what it has.
  [[nodiscard]] bool is_news(const Beacon& beacon) const {
    const Announcement& announcement = beacon.announcement.body;
    if (announcement.address == self_.identity.address || self_.place_on(beacon.path)) return false;
    const Adopted* known = adopted_.find(announcement.address);
    if (!known || !clock_.is_fresh(known->announced) || known->yields_to(beacon)) return true;
    return !known->is_current(clock_.now) && announcement.ticket != known->ticket;  // its clock has been set back
  }

  // For a beacon in an accepted envelope: learns its route and passes it on.
  Outcome on_beacon(const Sender& sender, const Beacon& beacon) {
    const Announcement& announcement = beacon.announcement.body;
    if (!is_news(beacon)) return handled;
    if (!clock_.is_fresh(announcement.time) || !neighbours_.is_live(sender)) return Drop::stale;
    Path path = beacon.path.size() < max_route ? directory_.resolve(beacon.path) : Path{};
    if (path.empty() || path.front()->id != announcement.ticket || path.back()->id != sender.ticket->id) {
      return Drop::bad_route;
    }

    const Adopted* known = adopted_.find(announcement.address);
    const bool passed_on = known && known->announced == announcement.time;
    routes_.learn({path.rbegin(), path.rend()});
    const Bearing bearing{sender, path.front()->issuer, beacon, clock_.now};
    adopted_.put(announcement.address, {bearing, beacon, std::move(path)});
    if (!passed_on && beacon.path.size() <= max_relays) neighbours_.send_to_all(extended(beacon));
    return handled;
  }

  Outcome on_solicitation(const Link& from) {
    if (!self_.registered()) return handled;
    if (announced_) neighbours_.send(from, extended(*announced_));
    for (const auto& [address, adopted] : adopted_) {
      // A beacon that has missed its successor is not offered, or two nodes could keep each other's alive for ever.
      const bool current =
          clock_.now - adopted.heard <= limits::beacon_gap && clock_.time() - adopted.announced < limits::beacon_life;
      if (current && adopted.hops <= max_relays) neighbours_.send(from, extended(adopted.beacon));
    }
    return handled;
  }

  // After a change of ticket or of interfaces: announces, or asks for the neighbours' beacons, without waiting.
  void refresh() {
    next_broadcast_ = clock_.now;
    if (nearest()) neighbours_.transmit_to_all(encode_frame(Solicitation{}));
    tick();
  }

  void check_again() {
    adopted_.erase_if([&](const Ip&, const Adopted& each) { return directory_.objection_to(each.path).has_value(); });
  }

  void tick() {
    const Instant now = clock_.now;
    if (!self_.identity.access_point) {
      if (nearest() || now < next_broadcast_) return;
      next_broadcast_ = now + limits::solicitation_interval;
      neighbours_.transmit_to_all(encode_frame(Solicitation{}));
    } else if (self_.registered() && now >= next_broadcast_) {
      next_broadcast_ = now + limits::beacon_interval;
      const KnownTicket& own = *self_.ticket();
      const Announcement announcement{self_.certificate, own.id, own.address, clock_.time(), own.terms};
      announced_ = Beacon{self_.sign_as_certified(announcement), {}};
      neighbours_.send_to_all(extended(*announced_));
    }
  }

 private:
  struct Adopted : Bearing {
    Beacon beacon;  // with the path up to, and without, this node
    Path path;
  };

  Beacon extended(Beacon beacon) {
    beacon.path.push_back(self_.ticket()->id);
    beacon.offer = gossip_.offer_with_beacon();
    return beacon;
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  Gossip& gossip_;
  Table<Ip, Adopted> adopted_{limits::access_points};
  std::optional<Beacon> announced_;  // an access point's own
  Instant next_broadcast_;           // of that, or of any other node's solicitation
};

}  // namespace meshcrypt::scpd
