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
  void take_bearing(const Sender& sender, const IssuerId& issuer, const Beacon& beacon);
  [[nodiscard]] const Bearing* nearest() const;
  [[nodiscard]] bool hears(const IssuerId& issuer) const;

  // For a beacon in an accepted envelope: learns its route and passes it on.
  Outcome on_beacon(const Sender& sender, const Beacon& beacon);
  Outcome on_solicitation(const Link& from);

  // After a change of ticket or of interfaces: announces, or asks for the neighbours' beacons, without waiting.
  void refresh();
  void tick();

 private:
  struct Adopted {
    Beacon beacon;  // with the path up to, and without, this node
    Instant heard;
  };

  [[nodiscard]] bool is_live(Instant heard) const { return clock_.now - heard < limits::beacon_life; }
  [[nodiscard]] Beacon extended(Beacon beacon) const;

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  Table<Ip, Bearing> bearings_{limits::access_points};
  Table<Ip, Adopted> adopted_{limits::access_points};
  Instant next_announcement_;
  Instant next_solicitation_;
};

}  // namespace meshcrypt::scpd
