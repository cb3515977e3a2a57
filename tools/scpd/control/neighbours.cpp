#include "tools/scpd/control/neighbours.hpp"

namespace meshcrypt::scpd {

std::optional<Ip> Neighbours::own_address(std::uint32_t interface) const {
  const auto own = std::ranges::find(interfaces_, interface, &Link::interface);
  return own == interfaces_.end() ? std::nullopt : std::optional{own->address};
}

Outcome Neighbours::accept(const Sender& sender, Time stamp) {
  if (!self_.registered()) return Drop::unregistered;
  if (!clock_.is_fresh(stamp) || sender.ticket->expires <= clock_.time()) return Drop::stale;
  if (sender.ticket->address == self_.identity.address) return Drop::replayed;

  Neighbour& neighbour = neighbours_.use_or_add(sender.ticket->address);
  std::vector<Time>& recent = neighbour.recent;
  std::erase_if(recent, [&](Time earlier) { return !clock_.is_fresh(earlier); });
  const bool window_full = recent.size() == limits::recent_envelopes;
  if (std::ranges::binary_search(recent, stamp) || (window_full && stamp < recent.front())) return Drop::replayed;
  if (window_full) recent.erase(recent.begin());
  recent.insert(std::ranges::upper_bound(recent, stamp), stamp);
  if (!neighbour.envelopes.admit(limits::envelopes, clock_.now)) return Drop::rate_limited;

  neighbour.account = sender.ticket->account;
  neighbour.link = sender.link;
  neighbour.heard = clock_.now;
  neighbour.unanswered = 0;
  directory_.keep(sender.ticket);
  return handled;
}

void Neighbours::transmit(const Link& to, Bytes frame) {
  actions_.push_back(Transmit{to.interface, to.address, std::move(frame)});
}

void Neighbours::transmit_to_all(const Bytes& frame) {
  for (const Link& own : interfaces_) actions_.push_back(Transmit{own.interface, std::nullopt, frame});
}

Outcome Neighbours::transmit(const Ip& neighbour, Bytes frame) {
  const Neighbour* known = neighbours_.use(neighbour);
  if (!known) return Drop::no_route;
  transmit(known->link, std::move(frame));
  return handled;
}

Bytes Neighbours::seal(const Ip& own_link, Control message) {
  // Stamps keep rising within one microsecond, and when a renewal corrects the clock's drift. They follow only a jump.
  const Time time = clock_.time();
  last_stamp_ = last_stamp_ >= time && clock_.is_fresh(last_stamp_) ? last_stamp_ + 1us : time;
  return encode_frame(self_.sign(Envelope{self_.ticket()->wire(), own_link, last_stamp_, std::move(message)}));
}

void Neighbours::send(const Link& to, Control message) {
  const auto own = own_address(to.interface);
  if (own && self_.registered()) transmit(to, seal(*own, std::move(message)));
}

void Neighbours::send_to_all(const Control& message) {
  if (!self_.registered()) return;
  for (const Link& own : interfaces_)
    actions_.push_back(Transmit{own.interface, std::nullopt, seal(own.address, message)});
}

Outcome Neighbours::send(const Ip& neighbour, Control message) {
  const Neighbour* known = neighbours_.use(neighbour);
  if (!known) return Drop::no_route;
  send(known->link, std::move(message));
  return handled;
}

std::optional<Link> Neighbours::lately_heard(const Ip& neighbour) const {
  const Neighbour* known = neighbours_.find(neighbour);
  const bool heard = known && known->unanswered == 0 && clock_.now - known->heard <= limits::beacon_gap;
  return heard ? std::optional{known->link} : std::nullopt;
}

bool Neighbours::is_broken(const Ip& neighbour, Instant waiting_since) {
  const Instant now = clock_.now;
  Neighbour* known = neighbours_.find(neighbour);
  if (!known) return true;
  if (now - std::max(waiting_since, known->heard) < limits::probe_after) return false;
  if (now - known->probed < limits::probe_interval) return false;
  if (now - known->probed > limits::receipt_timeout) known->unanswered = 0;  // those were for an earlier silence
  if (known->unanswered >= limits::probes) return true;
  ++known->unanswered;
  known->probed = now;
  send(known->link, Probe{.wants_reply = true});
  return false;
}

Outcome Neighbours::on_probe(const Sender& sender, const Probe& probe) {
  if (probe.wants_reply) send(sender.link, Probe{});
  return handled;
}

void Neighbours::describe(NodeStatus& status) const {
  for (const auto& [address, neighbour] : neighbours_) {
    const Duration silence = clock_.now - neighbour.heard;
    if (silence < limits::neighbour_listed && neighbour.unanswered < limits::probes) {
      status.neighbours.push_back({address, neighbour.account, neighbour.link, silence});
    }
  }
}

}  // namespace meshcrypt::scpd
