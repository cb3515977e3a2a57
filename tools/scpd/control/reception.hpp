// What a frame must pass before it is believed: the limits on its link address, and the checks of its envelope.
#pragma once

#include <numeric>

#include "tools/scpd/control/registration.hpp"

namespace meshcrypt::scpd {

class Reception {
 public:
  Reception(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours,
            const Routes& routes, Gossip& gossip, Leads& leads, Registration& registration)
      : clock_(clock),
        self_(self),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        gossip_(gossip),
        leads_(leads),
        registration_(registration) {}

  // Whether the link address may have this frame looked into.
  [[nodiscard]] bool admit(const Link& from, const FrameView& frame) {
    Gate& rates = gate(from);
    if (!rates.forgeries.has_room(limits::forgeries, clock_.now)) return false;
    if (std::holds_alternative<DataView>(frame) || std::holds_alternative<Signed<Receipt>>(frame)) return true;
    if (!rates.control.admit(limits::unverified_control, clock_.now)) return false;
    if (std::holds_alternative<Fetch>(frame)) {
      // Its answer is large, and link addresses cost nothing.
      return (gates_.find(from) ? rates : strangers_.front()).fetches.admit(limits::fetches, clock_.now);
    }
    return !std::holds_alternative<Solicitation>(frame) || rates.solicitations.admit(limits::solicitations, clock_.now);
  }

  // What came of a frame that was admitted.
  void note(const Link& from, Outcome outcome) {
    if (outcome != Drop::bad_signature && outcome != Drop::untrusted) return;
    gate(from).forgeries.spend(limits::forgeries, clock_.now);
  }

  // The sender, if the message inside is to be handled.
  std::variant<Sender, Outcome> open(const Link& from, const Signed<Envelope>& envelope) {
    const Control& message = envelope.body.message;
    if (envelope.body.link != from.address) return Drop::replayed;
    if (const auto* request = std::get_if<RouteRequest>(&message); request && routes_.has_seen(*request))
      return handled;

    const auto* beacon = std::get_if<Beacon>(&message);
    const bool is_piece = std::holds_alternative<Piece>(message);
    if (!beacon && !is_piece && !self_.registered()) return Drop::unregistered;
    IssuerId issuer{};
    if (const Outcome dropped = beacon ? directory_.learn_issuer(beacon->announcement, issuer) : handled)
      return dropped;
    Sender sender{from, directory_.examine(envelope.body.sender), envelope.body.time, clock_.now};
    if (!sender.ticket) return Drop::untrusted;
    if (directory_.is_shut_out(*sender.ticket)) return Drop::revoked;
    if (!directory_.verify(*sender.ticket, envelope)) return Drop::bad_signature;

    if (is_piece) return sender;  // a recorded one is as good as a new one
    if (beacon) {
      gossip_.on_offer(sender, beacon->offer);
      leads_.take(sender, issuer, *beacon);
      registration_.tick();
      if (!self_.registered()) return handled;
    }
    if (const Outcome dropped = neighbours_.accept(sender)) return dropped;
    gates_.use_or_add(from);
    return sender;
  }

 private:
  struct Gate {
    RateLimit control;
    RateLimit forgeries;
    RateLimit solicitations;
    RateLimit fetches;
  };

  // Neighbours have a gate each. Strangers share a fixed few, so that they make this node keep nothing.
  Gate& gate(const Link& from) {
    if (Gate* own = gates_.find(from)) return *own;
    return strangers_[std::accumulate(from.address.begin(), from.address.end(), from.interface) % strangers_.size()];
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  const Routes& routes_;
  Gossip& gossip_;
  Leads& leads_;
  Registration& registration_;
  Table<Link, Gate> gates_{limits::neighbours};
  std::array<Gate, limits::strangers> strangers_;
};

}  // namespace meshcrypt::scpd
