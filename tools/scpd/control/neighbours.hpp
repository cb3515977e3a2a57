// One hop: who is in range, and the envelopes that carry control messages to them.
#pragma once

#include "tools/scpd/control/directory.hpp"
#include "tools/scpd/control/links.hpp"
#include "tools/scpd/control/self.hpp"

namespace meshcrypt::scpd {

class Neighbours {
 public:
  Neighbours(const NodeClock& clock, const Self& self, Directory& directory, Links& links)
      : clock_(clock), self_(self), directory_(directory), links_(links) {}

  // For an envelope whose signature is good: checks that it is current and new, and notes its sender as a neighbour.
  Outcome accept(const Sender& sender) {
    const Time stamp = sender.stamp;
    if (!self_.registered()) return Drop::unregistered;
    if (const Outcome objection = directory_.objection_to(*sender.ticket)) return objection;
    if (!clock_.is_fresh(stamp) || sender.ticket->expires <= clock_.time()) return Drop::stale;
    if (sender.ticket->address == self_.identity.address) return Drop::replayed;

    Neighbour& neighbour = neighbours_.use_or_add(sender.ticket->address);
    std::vector<Time>& recent = neighbour.recent;
    std::erase_if(recent, [&](Time earlier) { return !clock_.is_fresh(earlier); });
    const bool window_full = recent.size() == limits::recent_envelopes;
    if (std::ranges::binary_search(recent, stamp) || (window_full && stamp < recent.front())) return Drop::replayed;
    if (recent.empty() || stamp > recent.back()) neighbour.ticket = sender.ticket;
    if (window_full) recent.erase(recent.begin());
    recent.insert(std::ranges::upper_bound(recent, stamp), stamp);
    if (!neighbour.envelopes.admit(limits::envelopes, clock_.now)) return Drop::rate_limited;

    directory_.keep(sender.ticket);
    links_.hear(sender);
    return handled;
  }

  // For a note or a call: the latest ticket that has come from that link, or null.
  [[nodiscard]] TicketRef ticket_at(const Link& link) const {
    const auto address = links_.neighbour_at(link);
    const Neighbour* known = address ? neighbours_.find(*address) : nullptr;
    return known ? known->ticket : nullptr;
  }

  // Whether it may come in a note or a call. The others are also for nodes that do not know the sender, or cannot check
  // it.
  static bool suits_light_wrapping(const Control& message) {
    return !is_gossip(message) && !std::holds_alternative<Beacon>(message) && !std::holds_alternative<Probe>(message) &&
           !std::holds_alternative<Echo>(message);
  }

  // The latest ticket of a neighbour to which a link is up.
  [[nodiscard]] TicketRef ticket_of(const Ip& neighbour) const {
    const Neighbour* known = neighbours_.find(neighbour);
    const auto link = known ? links_.link_to(neighbour) : std::nullopt;
    return link && links_.is_up(*link) ? known->ticket : nullptr;
  }

  void send(const Link& to, Control message) {
    const Interface* own = links_.interface(to.interface);
    if (!own || !may_send(message)) return;
    if (links_.is_up(to) && may_go_lightly(message)) return links_.send_note(to, std::move(message));
    links_.send_control(to, seal(*own, std::move(message)));
  }

  // By mesh address.
  Outcome send(const Ip& neighbour, Control message) {
    const auto link = links_.link_to(neighbour);
    if (!link) return Drop::no_route;
    send(*link, std::move(message));
    return handled;
  }

  void broadcast(const Control& message) {
    if (!may_send(message)) return;
    for (const Interface& own : links_.interfaces()) links_.send_bare(own.interface, std::nullopt, seal(own, message));
  }

  // A broadcast that only those who already know this node can take.
  void call(const RouteRequest& request) {
    if (!self_.registered()) return;
    if (!may_go_lightly(request)) return broadcast(request);
    for (const Interface& own : links_.interfaces()) {
      links_.send_bare(own.interface, std::nullopt, encode_frame(self_.sign(Call{links_.stamp(), request})));
    }
  }

  // A broadcast is not repeated, so those who are likely to miss it get a copy that is.
  void flood(const Control& message, const std::optional<Link>& came_by) {
    broadcast(message);
    for (const Link& link : links_.lossy()) {
      if (link != came_by) send(link, message);
    }
  }

  // With a Probe or an Echo.
  void greet(const Link& to, Control message) {
    const Interface* own = links_.interface(to.interface);
    if (own && self_.registered()) links_.send_bare(to.interface, to.address, seal(*own, std::move(message)));
  }

  void check_again() {
    neighbours_.erase_if([&](const Ip& address, const Neighbour& each) {
      const bool is_void = directory_.objection_to(*each.ticket).has_value();
      if (is_void) links_.forget(address);
      return is_void;
    });
  }

  void describe(NodeStatus& status) const {
    for (const auto& [address, neighbour] : neighbours_) {
      if (links_.is_broken(address) || links_.silence_of(address) >= limits::neighbour_listed) continue;
      status.neighbours.push_back(
          {address, neighbour.ticket->account, *links_.link_to(address), links_.silence_of(address)});
    }
  }

 private:
  struct Neighbour {
    TicketRef ticket;
    RateLimit envelopes;
    std::vector<Time> recent;  // the latest envelopes' times, in order
  };

  static bool is_gossip(const Control& message) {
    return std::holds_alternative<Offer>(message) || std::holds_alternative<Piece>(message);
  }

  // A node may pass on the CRL that has just voided its ticket. Those who lack it do not know that yet.
  [[nodiscard]] bool may_send(const Control& message) const {
    return is_gossip(message) ? self_.has_ticket() : self_.registered();
  }

  // A renewed ticket goes with every message until beacons have spread it.
  [[nodiscard]] bool may_go_lightly(const Control& message) const {
    return suits_light_wrapping(message) && !self_.has_renewed_within(limits::beacon_life);
  }

  Bytes seal(const Interface& own, Control message) {
    Greeting* greeting = std::get_if<Probe>(&message);
    if (auto* echo = std::get_if<Echo>(&message)) greeting = echo;
    if (auto* beacon = std::get_if<Beacon>(&message)) greeting = &beacon->greeting;
    if (greeting) *greeting = links_.greeting(own);
    return encode_frame(self_.sign(Envelope{self_.ticket()->wire(), own.address, links_.stamp(), std::move(message)}));
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Links& links_;
  Table<Ip, Neighbour> neighbours_{limits::neighbours};
};

}  // namespace meshcrypt::scpd
