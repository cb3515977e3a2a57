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
  void send(Request request, Handler handler) {
    Petition petition{self_.certificate, {}, {}, random_(), std::move(request)};
    if (self_.identity.access_point) {
      open_.put(id_of(petition), {clock_.now, std::move(handler)});
      actions_.emplace_back(Consult{{}, std::move(petition)});
      return;
    }
    const Beacons::Bearing& bearing = *beacons_.nearest();
    const auto own_link = neighbours_.own_address(bearing.via.interface);
    if (!own_link) return;
    petition.link = *own_link;
    petition.time = bearing.announced + (clock_.now - bearing.heard);
    open_.put(id_of(petition), {clock_.now, std::move(handler)});
    neighbours_.transmit(bearing.via, encode_frame(self_.sign_as_certified(std::move(petition))));
  }

  Outcome on_petition(const Link& from, const Signed<Petition>& petition) {
    if (!self_.registered()) return Drop::unregistered;
    if (petition.body.link != from.address) return Drop::replayed;
    return on_uplink({{from.address, from.interface, {}}, petition});
  }

  Outcome on_uplink(Uplink uplink) {
    const Petition& petition = uplink.petition.body;
    const auto* claims = std::get_if<std::vector<Claim>>(&petition.request);
    if (claims && claims->size() > limits::claims_per_petition) return Drop::malformed;
    if (uplink.trail.forwarders.size() > max_relays) return Drop::bad_route;
    if (!clock_.is_fresh(petition.time)) return Drop::stale;
    const Digest id = id_of(petition);
    if (seen_.find(id)) return Drop::replayed;
    const Directory::HolderRef petitioner = directory_.petitioner(uplink.petition);
    if (!petitioner) return Drop::untrusted;
    seen_.put(id, {});
    Rates& rates = rates_.use_or_add(petitioner->identity.address);
    if (!rates.all.admit(limits::petitions, clock_.now)) return Drop::rate_limited;
    if (!claims && !rates.joins.admit(limits::joins, clock_.now)) return Drop::rate_limited;

    uplink.trail.forwarders.push_back(self_.identity.address);
    if (self_.identity.access_point) {
      actions_.emplace_back(Consult{std::move(uplink.trail), std::move(uplink.petition.body)});
      return handled;
    }
    const Beacons::Bearing* bearing = beacons_.nearest();
    if (!bearing) return Drop::no_route;
    neighbours_.send(bearing->via, std::move(uplink));
    return handled;
  }

  Outcome on_downlink(Downlink downlink) {
    Trail& trail = downlink.trail;
    if (trail.forwarders.empty() || trail.forwarders.back() != self_.identity.address) return Drop::bad_route;
    if (!seen_.find(downlink.answer.body.petition)) return Drop::stale;
    if (!directory_.verify(downlink.answer)) return Drop::bad_signature;
    trail.forwarders.pop_back();
    if (trail.forwarders.empty()) {
      neighbours_.transmit(Link{trail.interface, trail.link}, encode_frame(std::move(downlink.answer)));
      return handled;
    }
    const Ip next = trail.forwarders.back();
    return neighbours_.send(next, std::move(downlink));
  }

  Outcome on_answer(const Signed<Answer>& answer) {
    Open* open = open_.find(answer.body.petition);
    if (!open || clock_.now - open->sent > limits::petition_life) return Drop::stale;
    if (!directory_.verify(answer)) return Drop::bad_signature;
    const Handler handler = std::move(open->handler);
    open_.erase(answer.body.petition);
    handler(answer.body);
    return handled;
  }

  // At an access point, for its own petition or for one that has come up to it.
  Outcome on_office_answer(Downlink downlink) {
    return downlink.trail.forwarders.empty() ? on_answer(downlink.answer) : on_downlink(std::move(downlink));
  }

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
