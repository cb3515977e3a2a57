// What a frame must pass before it is believed: the limits on its link address, and the checks of its envelope.
#pragma once

#include <numeric>

#include "tools/scpd/control/discovery.hpp"
#include "tools/scpd/control/registration.hpp"

namespace meshcrypt::scpd {

class Reception {
 public:
  Reception(const NodeClock& clock, const Self& self, Directory& directory, Links& links, Neighbours& neighbours,
            Discovery& discovery, Gossip& gossip, Leads& leads, Registration& registration)
      : clock_(clock),
        self_(self),
        directory_(directory),
        links_(links),
        neighbours_(neighbours),
        discovery_(discovery),
        gossip_(gossip),
        leads_(leads),
        registration_(registration) {}

  // Whether the link address may have this frame looked into.
  [[nodiscard]] bool admit_cargo(const Link& from) { return gate(from).is_open(clock_.now); }
  [[nodiscard]] bool admit(const Link& from, const Frame& frame) {
    Gate& rates = gate(from);
    if (!rates.is_open(clock_.now)) return false;
    if (std::holds_alternative<ReturningReceipt>(frame) || std::holds_alternative<Acknowledgement>(frame)) return true;
    if (!rates.control.admit(limits::unverified_control, clock_.now)) return false;
    if (std::holds_alternative<Fetch>(frame)) {
      // Its answer is large, and link addresses cost nothing.
      return (gates_.find(from) ? rates : strangers_.front()).fetches.admit(limits::fetches, clock_.now);
    }
    return !std::holds_alternative<Solicitation>(frame) || rates.solicitations.admit(limits::solicitations, clock_.now);
  }

  // For what cannot be checked or acknowledged without the sender's greeting and latest ticket.
  void ask_for_greeting(const Link& from) {
    if (!gate(from).greetings.admit(limits::greetings, clock_.now)) return;
    if (gates_.find(from) || strangers_greetings_.admit(limits::strangers_greetings, clock_.now))
      neighbours_.greet(from, Probe{});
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
    const auto* request = std::get_if<RouteRequest>(&message);
    if (request && !discovery_.is_news(from, envelope.body.sender.body.address, *request)) return handled;

    const auto* beacon = std::get_if<Beacon>(&message);
    const bool is_piece = std::holds_alternative<Piece>(message);
    if (!beacon && !is_piece && !self_.registered()) return Drop::unregistered;
    IssuerId issuer{};
    if (const Outcome dropped = beacon ? directory_.learn_issuer(*beacon, issuer) : handled) {
      // The answer has the certificate that this beacon lacks.
      if (dropped == Drop::unknown_ticket && own_solicitations_.admit(limits::solicitations, clock_.now)) {
        links_.send_bare(from.interface, from.address, encode_frame(Solicitation{}));
      }
      return dropped;
    }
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

  std::variant<Sender, Outcome> open(const Link& from, const Note& note) {
    if (!Neighbours::suits_light_wrapping(note.message)) return Drop::malformed;
    Sender sender{from, neighbours_.ticket_at(from), note.time, clock_.now};
    if (!sender.ticket || !links_.is_sealed(from, note) || sender.ticket->expires <= clock_.time()) {
      ask_for_greeting(from);
      return Drop::stale;
    }
    if (const Outcome dropped = neighbours_.accept(sender)) return dropped;
    const auto* request = std::get_if<RouteRequest>(&note.message);
    if (request && !discovery_.is_news(from, sender.ticket->address, *request)) return handled;
    return sender;
  }

  std::variant<Sender, Outcome> open(const Link& from, const Signed<Call>& call) {
    const auto* request = std::get_if<RouteRequest>(&call.body.message);
    if (!request) return Drop::malformed;
    Sender sender{from, neighbours_.ticket_at(from), call.body.time, clock_.now};
    const bool is_known = sender.ticket && !request->path.empty() && request->path.back() == sender.ticket->id;
    if (!is_known || !discovery_.is_news(from, sender.ticket->address, *request)) return handled;
    if (!directory_.verify(*sender.ticket, call)) return Drop::bad_signature;
    if (const Outcome dropped = neighbours_.accept(sender)) return dropped;
    return sender;
  }

 private:
  struct Gate {
    RateLimit control;
    RateLimit forgeries;
    RateLimit solicitations;
    RateLimit greetings;
    RateLimit fetches;

    [[nodiscard]] bool is_open(Instant now) const { return forgeries.has_room(limits::forgeries, now); }
  };

  // Neighbours have a gate each. Strangers share a fixed few, so that they make this node keep nothing.
  Gate& gate(const Link& from) {
    if (Gate* own = gates_.find(from)) return *own;
    return strangers_[std::accumulate(from.address.begin(), from.address.end(), from.interface) % strangers_.size()];
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Links& links_;
  Neighbours& neighbours_;
  Discovery& discovery_;
  Gossip& gossip_;
  Leads& leads_;
  Registration& registration_;
  Table<Link, Gate> gates_{limits::neighbours};
  std::array<Gate, limits::strangers> strangers_;
  RateLimit strangers_greetings_;
  RateLimit own_solicitations_;
};

}  // namespace meshcrypt::scpd
