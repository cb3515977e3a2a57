// Registrations and claims travel free of charge, but only to an access point and back: each hop hands a petition to
// the neighbour that the nearest access point's beacon came from.
#pragma once

#include <functional>

#include "tools/scpd/control/beacons.hpp"
#include "tools/scpd/control/random.hpp"

namespace meshcrypt::scpd {

class Petitions {
 public:
  using Request = decltype(Petition::request);
  using Handler = std::function<void(const Answer&)>;

  Petitions(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours,
            const Beacons& beacons, Random& random, Actions& actions)
      : clock_(clock),
        self_(self),
        directory_(directory),
        neighbours_(neighbours),
        beacons_(beacons),
        random_(random),
        actions_(actions) {}

  [[nodiscard]] bool in_reach() const { return self_.identity.access_point || beacons_.nearest(); }

  // Only if in_reach(). The handler is called at most once, with an access point's prompt answer to this very petition.
  void send(Request request, Handler handler);

  Outcome on_petition(const Link& from, const Signed<Petition>& petition);
  Outcome on_uplink(Uplink uplink);
  Outcome on_downlink(Downlink downlink);
  Outcome on_answer(const Signed<Answer>& answer);
  // At an access point, for its own petition or for one that has come up to it.
  Outcome on_office_answer(Downlink downlink);

 private:
  struct Open {
    Instant sent;
    Handler handler;
  };
  struct Rates {
    RateLimit all;
    RateLimit joins;
  };

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  const Beacons& beacons_;
  Random& random_;
  Actions& actions_;
  Table<Digest, Open> open_{limits::open_petitions};
  Table<Digest, std::monostate> seen_{limits::seen_messages};
  Table<Ip, Rates> rates_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
