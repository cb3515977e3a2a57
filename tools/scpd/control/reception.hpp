// What a frame must pass before it is believed: the limits on its link address, and the checks of its envelope.
#pragma once

#include "tools/scpd/control/registration.hpp"

namespace meshcrypt::scpd {

class Reception {
 public:
  Reception(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours,
            const Routes& routes, Beacons& beacons, Registration& registration)
      : clock_(clock),
        self_(self),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        beacons_(beacons),
        registration_(registration) {}

  // Whether the link address may have this frame looked into, and then what came of that.
  [[nodiscard]] bool admit(const Link& from, const FrameView& frame);
  void note(const Link& from, Outcome outcome);

  // The sender, if the message inside is to be handled.
  std::variant<Sender, Outcome> open(const Link& from, const Signed<Envelope>& envelope);

 private:
  struct Gate {
    RateLimit control;
    RateLimit forgeries;
    RateLimit solicitations;
  };

  // Neighbours have a gate each. Strangers share a fixed few, so that they make this node keep nothing.
  Gate& gate(const Link& from);

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  const Routes& routes_;
  Beacons& beacons_;
  Registration& registration_;
  Table<Link, Gate> gates_{limits::neighbours};
  std::array<Gate, limits::strangers> strangers_;
};

}  // namespace meshcrypt::scpd
