// Registrations and claims travel free of charge, but only to an access point and back: each hop hands a petition to
// the neighbour that the nearest access point's beacon came from.
#pragma once

#include <functional>

#include "tools/scpd/control/beacons.hpp"

namespace meshcrypt::scpd {

class Petitions {
 public:
  using Request = decltype(Petition::request);
  using Handler = std::function<void(const Answer&)>;

  Petitions(Context& context, Directory& directory, Neighbours& neighbours, Beacons& beacons)
      : context_(context), directory_(directory), neighbours_(neighbours), beacons_(beacons) {}

  [[nodiscard]] bool in_reach() const { return context_.identity.access_point || beacons_.nearest(); }

  // Only if in_reach(). The handler is called at most once, with an access point's prompt answer to this very petition.
  void send(Request request, Handler handler);

  Outcome on_petition(const Link& from, const Signed<Petition>& petition);
  Outcome on_uplink(Uplink uplink);
  Outcome on_downlink(Downlink downlink);
  Outcome on_answer(const Signed<Answer>& answer);

 private:
  struct Open {
    Instant sent;
    Handler handler;
  };
  struct Rates {
    RateLimit all;
    RateLimit joins;
  };

  Context& context_;
  Directory& directory_;
  Neighbours& neighbours_;
  Beacons& beacons_;
  Table<Digest, Open> open_{limits::open_petitions};
  Table<Digest, std::monostate> seen_{limits::seen_messages};
  Table<Ip, Rates> rates_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
