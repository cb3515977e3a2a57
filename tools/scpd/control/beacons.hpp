// Access points announce themselves, and every registered node within a route's length passes each announcement on
// once.
#pragma once

#include "tools/scpd/control/routes.hpp"

namespace meshcrypt::scpd {

class Beacons {
 public:
  // The way to an access point. A node has it before it has a ticket or a clock.
  struct Bearing {
    Ip address{};
    IssuerId issuer{};
    Link via;
    std::size_t hops = 0;
    Time announced;
    Instant heard;
  };

  Beacons(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours, Routes& routes)
      : clock_(clock), self_(self), directory_(directory), neighbours_(neighbours), routes_(routes) {}

  // For a beacon whose signatures are good, whatever this node's clock says of it.
  void take_bearing(const Sender& sender, const IssuerId& issuer, const Beacon& beacon) {
    const Announcement& announcement = beacon.announcement.body;
    if (sender.ticket->expires <= announcement.time || self_.place_on(beacon.path)) return;
    if (const Bearing* known = bearings_.find(announcement.address); known && is_live(known->heard)) {
      const bool shorter = announcement.time == known->announced && beacon.path.size() < known->hops;
      if (announcement.time <= known->announced && !shorter) return;
    }
    bearings_.put(announcement.address,
                  {announcement.address, issuer, sender.link, beacon.path.size(), announcement.time, clock_.now});
  }

  [[nodiscard]] const Bearing* nearest() const {
    const Bearing* best = nullptr;
    for (const auto& [address, bearing] : bearings_) {
      if (!is_live(bearing.heard)) continue;
      // Ties go by address, so that connections through a gateway stay with it.
      if (!best || std::tie(bearing.hops, address) < std::tie(best->hops, best->address)) best = &bearing;
    }
    return best;
  }

  [[nodiscard]] bool hears(const IssuerId& issuer) const {
    return std::ranges::any_of(
        bearings_, [&](const auto& entry) { return entry.second.issuer == issuer && is_live(entry.second.heard); });
  }

  // For a beacon in an accepted envelope: learns its route and passes it on.
  Outcome on_beacon(const Sender& sender, const Beacon& beacon) {
    const Announcement& announcement = beacon.announcement.body;
    if (self_.place_on(beacon.path)) return handled;  // an echo of what this node passed on
    if (!clock_.is_fresh(announcement.time)) return Drop::stale;
    const Path path = beacon.path.size() < max_route ? directory_.resolve(beacon.path) : Path{};
    if (path.empty() || path.front()->id != announcement.ticket || path.back()->id != sender.ticket->id) {
      return Drop::bad_route;
    }

    const Adopted* known = adopted_.find(announcement.address);
    const bool newer = !known || !is_live(known->heard) || announcement.time > known->beacon.announcement.body.time;
    if (!newer && (announcement.time != known->beacon.announcement.body.time ||
                   beacon.path.size() >= known->beacon.path.size())) {
      return handled;
    }
    adopted_.put(announcement.address, {beacon, clock_.now});
    routes_.learn({path.rbegin(), path.rend()});
    if (newer && beacon.path.size() <= max_relays) neighbours_.send_to_all(extended(beacon));
    return handled;
  }

  Outcome on_solicitation(const Link& from) {
    if (!self_.registered()) return handled;
    for (const auto& [address, adopted] : adopted_) {
      // A beacon that has missed its successor is not offered, or two nodes could keep each other's alive for ever.
      const bool current = clock_.now - adopted.heard <= limits::beacon_gap &&
                           clock_.time() - adopted.beacon.announcement.body.time < limits::beacon_life;
      if (current && adopted.beacon.path.size() <= max_relays) neighbours_.send(from, extended(adopted.beacon));
    }
    return handled;
  }

  // After a change of ticket or of interfaces: announces, or asks for the neighbours' beacons, without waiting.
  void refresh() {
    next_broadcast_ = clock_.now;
    if (nearest() && !self_.identity.access_point) neighbours_.transmit_to_all(encode_frame(Solicitation{}));
    tick();
  }

  void tick() {
    const Instant now = clock_.now;
    if (!self_.identity.access_point) {
      if (nearest() || now < next_broadcast_) return;
      next_broadcast_ = now + limits::solicitation_interval;
      neighbours_.transmit_to_all(encode_frame(Solicitation{}));
    } else if (self_.registered() && now >= next_broadcast_) {
      next_broadcast_ = now + limits::beacon_interval;
      const Ip& address = self_.identity.address;
      const Announcement announcement{self_.certificate, self_.ticket()->id, address, clock_.time()};
      const Beacon beacon{self_.sign_as_certified(announcement), {}};
      adopted_.put(address, {beacon, now});
      neighbours_.send_to_all(extended(beacon));
    }
  }

 private:
  struct Adopted {
    Beacon beacon;  // with the path up to, and without, this node
    Instant heard;
  };

  [[nodiscard]] bool is_live(Instant heard) const { return clock_.now - heard < limits::beacon_life; }

  [[nodiscard]] Beacon extended(Beacon beacon) const {
    beacon.path.push_back(self_.ticket()->id);
    return beacon;
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  Table<Ip, Bearing> bearings_{limits::access_points};
  Table<Ip, Adopted> adopted_{limits::access_points};
  Instant next_broadcast_;  // an access point's announcement, or any other node's solicitation
};

}  // namespace meshcrypt::scpd
