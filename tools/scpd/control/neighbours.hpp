// One hop: who is in range, the envelopes that carry control messages to them, and whether a link still works.
#pragma once

#include "tools/scpd/control/directory.hpp"
#include "tools/scpd/control/self.hpp"

namespace meshcrypt::scpd {

// An authenticated neighbour, as the origin of a control message.
struct Sender {
  Link link;
  TicketRef ticket;
  Time stamp;  // of the envelope
  Instant arrived;
};

class Neighbours {
 public:
  Neighbours(const NodeClock& clock, const Self& self, Directory& directory, Actions& actions)
      : clock_(clock), self_(self), directory_(directory), actions_(actions) {}

  // This node's own link-local address on each interface that is up.
  void set_interfaces(std::vector<Link> interfaces) { interfaces_ = std::move(interfaces); }

  [[nodiscard]] std::optional<Ip> own_address(std::uint32_t interface) const {
    const auto own = std::ranges::find(interfaces_, interface, &Link::interface);
    return own == interfaces_.end() ? std::nullopt : std::optional{own->address};
  }

  // For an envelope whose signature is good: checks that it is current and new, and notes its sender as a neighbour.
  Outcome accept(const Sender& sender) {
    const Time stamp = sender.stamp;
    if (!self_.registered()) return Drop::unregistered;
    if (const Outcome objection = directory_.objection_to(*sender.ticket)) return objection;
    if (!clock_.is_fresh(stamp) || sender.ticket->expires <= clock_.time()) return Drop::stale;
    if (sender.ticket->address == self_.identity.address) return Drop::replayed;

    Neighbour& neighbour = neighbours_.use_or_add(sender.ticket->address);
    if (!neighbour.ticket) neighbour.link = sender.link;
    neighbour.ticket = sender.ticket;
    std::vector<Time>& recent = neighbour.recent;
    std::erase_if(recent, [&](Time earlier) { return !clock_.is_fresh(earlier); });
    const bool window_full = recent.size() == limits::recent_envelopes;
    if (std::ranges::binary_search(recent, stamp) || (window_full && stamp < recent.front())) return Drop::replayed;
    if (window_full) recent.erase(recent.begin());
    recent.insert(std::ranges::upper_bound(recent, stamp), stamp);
    if (!neighbour.envelopes.admit(limits::envelopes, clock_.now)) return Drop::rate_limited;

    directory_.keep(sender.ticket);
    // A recording of what the neighbour sent on another link must not draw its traffic there.
    if (neighbour.link != sender.link && !is_live(sender)) {
      challenge(sender);
      return handled;
    }
    neighbour.link = sender.link;
    neighbour.heard = clock_.now;
    neighbour.unanswered = 0;
    return handled;
  }

  // Whether the envelope is no recording: its sender has echoed a probe on that link, and by the clock that the echo
  // showed, the envelope has only just been sent.
  [[nodiscard]] bool is_live(const Sender& sender) const {
    const Proof* proof = proofs_.find(sender.link);
    return proof && proof->shows_live(sender);
  }

  // Whether an echo may yet show that it is.
  [[nodiscard]] bool is_in_doubt(const Sender& sender) const {
    const Proof* proof = proofs_.find(sender.link);
    return !is_live(sender) && (!proof || proof->arrived <= sender.arrived);
  }

  void challenge(const Sender& sender) {
    Instant& challenged = proofs_.use_or_add(sender.link).challenged;
    if (clock_.now - challenged < limits::message_retry) return;
    challenged = clock_.now;
    send(sender.link, Probe{});
  }

  void transmit(const Link& to, Bytes frame) {
    actions_.emplace_back(Transmit{to.interface, to.address, std::move(frame)});
  }

  void transmit_to_all(const Bytes& frame) {
    for (const Link& own : interfaces_) actions_.emplace_back(Transmit{own.interface, std::nullopt, frame});
  }

  // By mesh address.
  Outcome transmit(const Ip& neighbour, Bytes frame) {
    const Neighbour* known = neighbours_.use(neighbour);
    if (!known) return Drop::no_route;
    transmit(known->link, std::move(frame));
    return handled;
  }

  // This and the next two do the same for a message, which goes in an envelope.
  void send(const Link& to, Control message) {
    const auto own = own_address(to.interface);
    if (own && may_send(message)) transmit(to, seal(*own, std::move(message)));
  }

  void send_to_all(const Control& message) {
    if (!may_send(message)) return;
    for (const Link& own : interfaces_)
      actions_.emplace_back(Transmit{own.interface, std::nullopt, seal(own.address, message)});
  }

  Outcome send(const Ip& neighbour, Control message) {
    const Neighbour* known = neighbours_.use(neighbour);
    if (!known) return Drop::no_route;
    send(known->link, std::move(message));
    return handled;
  }

  // The link to a node that passed on the latest beacon, or has been heard since, and is not in doubt.
  [[nodiscard]] std::optional<Link> lately_heard(const Ip& neighbour) const {
    const Neighbour* known = neighbours_.find(neighbour);
    const bool heard = known && known->unanswered == 0 && clock_.now - known->heard <= limits::beacon_gap;
    return heard ? std::optional{known->link} : std::nullopt;
  }

  // Called on every tick by a flow that has heard nothing from downstream since the given time. Probes the link once
  // that is long ago, and is true when the probes go unanswered.
  bool is_broken(const Ip& neighbour, Instant waiting_since) {
    const Instant now = clock_.now;
    Neighbour* known = neighbours_.find(neighbour);
    if (!known) return true;
    if (now - std::max(waiting_since, known->heard) < limits::probe_after) return false;
    if (now - known->probed < limits::probe_interval) return false;
    if (now - known->probed > limits::receipt_timeout) known->unanswered = 0;  // those were for an earlier silence
    if (known->unanswered >= limits::probes) return true;
    ++known->unanswered;
    known->probed = now;
    send(known->link, Probe{});
    return false;
  }

  Outcome on_probe(const Sender& sender) {
    send(sender.link, Echo{sender.ticket->address, sender.stamp});
    return handled;
  }

  Outcome on_echo(const Sender& sender, const Echo& echo) {
    if (echo.prober != self_.identity.address) return Drop::replayed;
    if (std::chrono::abs(clock_.time() - echo.probe) >= limits::longest_transit) return Drop::stale;
    Proof& proof = proofs_.use_or_add(sender.link);
    proof = {sender.ticket->address, sender.stamp, sender.arrived, proof.challenged};
    if (Neighbour* known = neighbours_.find(sender.ticket->address)) known->link = sender.link;
    return handled;
  }

  void check_again() {
    neighbours_.erase_if([&](const Ip&, const Neighbour& each) { return directory_.objection_to(*each.ticket); });
  }

  void describe(NodeStatus& status) const {
    for (const auto& [address, neighbour] : neighbours_) {
      const Duration silence = clock_.now - neighbour.heard;
      if (silence < limits::neighbour_listed && neighbour.unanswered < limits::probes) {
        status.neighbours.push_back({address, neighbour.ticket->account, neighbour.link, silence});
      }
    }
  }

 private:
  struct Neighbour {
    TicketRef ticket;
    Link link;
    Instant heard;
    RateLimit envelopes;
    std::vector<Time> recent;  // the latest envelopes' times, in order
    Instant probed;
    int unanswered = 0;
  };

  // The latest echo over a link.
  struct Proof {
    Ip neighbour{};
    Time stamp;
    Instant arrived;
    Instant challenged;

    [[nodiscard]] bool shows_live(const Sender& sender) const {
      const Duration transit = (sender.arrived - arrived) - (sender.stamp - stamp);
      return neighbour == sender.ticket->address && std::chrono::abs(transit) < limits::longest_transit;
    }
  };

  // A node may pass on the CRL that has just voided its ticket. Those who lack it do not know that yet.
  [[nodiscard]] bool may_send(const Control& message) const {
    const bool is_gossip = std::holds_alternative<Offer>(message) || std::holds_alternative<Piece>(message);
    return is_gossip ? self_.has_ticket() : self_.registered();
  }

  Bytes seal(const Ip& own_link, Control message) {
    // Stamps keep rising within one microsecond, and when a renewal corrects the clock's drift. They follow only a
    // jump.
    const Time time = clock_.time();
    last_stamp_ = last_stamp_ >= time && clock_.is_fresh(last_stamp_) ? last_stamp_ + 1us : time;
    return encode_frame(self_.sign(Envelope{self_.ticket()->wire(), own_link, last_stamp_, std::move(message)}));
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Actions& actions_;
  std::vector<Link> interfaces_;
  Table<Ip, Neighbour> neighbours_{limits::neighbours};
  Table<Link, Proof> proofs_{limits::neighbours};
  Time last_stamp_;
};

}  // namespace meshcrypt::scpd
