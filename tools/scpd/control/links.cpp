#include "tools/scpd/control/links.hpp"

namespace meshcrypt::scpd {

Links::Links(const NodeClock& clock, const Ip& own_address, Random& random, Actions& actions, DropCounts& drops)
    : clock_(clock),
      own_address_(own_address),
      random_(random),
      actions_(actions),
      drops_(drops),
      budget_{limits::link_backlog, count_of(drops, Drop::congested)},
      wholes_(static_cast<std::uint16_t>(random())) {}

void Links::set_interfaces(std::vector<Interface> interfaces) {
  interfaces_ = std::move(interfaces);
  // None may be chosen in the place of another, so they go from their neighbours first.
  for (auto& [address, peer] : peers_) {
    std::erase_if(peer.ends, [&](const End* end) { return !interface(end->link.interface); });
  }
  std::erase_if(last_busy_, [&](const auto& each) { return !interface(each.first); });
  for (auto next = ends_.begin(); next != ends_.end();) {
    End& end = (next++)->second;
    if (!interface(end.link.interface)) {
      erase(end);
    } else if (end.channel) {
      open(end);
    }
  }
}

const Interface* Links::interface(std::uint32_t index) const {
  const auto own = std::ranges::find(interfaces_, index, &Link::interface);
  return own == interfaces_.end() ? nullptr : &*own;
}

Greeting Links::greeting(const Interface& own) const {
  return {ephemeral_.public_key(), static_cast<std::uint16_t>(std::min<std::size_t>(own.mtu, 0xffff)),
          static_cast<std::uint8_t>(std::min<std::size_t>(heard_, 0xff))};
}

// Stamps keep rising within one microsecond, and when a renewal corrects the clock's drift. They follow only a jump.
Time Links::stamp() {
  const Time time = clock_.time();
  return last_stamp_ = last_stamp_ >= time && clock_.is_fresh(last_stamp_) ? last_stamp_ + 1us : time;
}

const Links::End* Links::find(const Link& link) const {
  const auto found = ends_.find(link);
  return found == ends_.end() ? nullptr : &found->second;
}

Links::End* Links::find(const Link& link) { return const_cast<End*>(std::as_const(*this).find(link)); }

Links::End* Links::current(const Ip& neighbour) const {
  const auto found = peers_.find(neighbour);
  return found == peers_.end() ? nullptr : found->second.current;
}

void Links::hear(const Sender& sender) {
  const Ip& neighbour = sender.ticket->address;
  End* end = find(sender.link);
  if (end && end->peer->address == neighbour) {
    end->heard = clock_.now;
    if (end->failed_since) deadline_ = clock_.now;
    return;
  }
  if (!interface(sender.link.interface) || (end && end->is_up())) return;
  if (end) erase(*end);
  if (!make_room(neighbour)) return;
  Peer& peer = peers_.try_emplace(neighbour, neighbour, budget_).first->second;
  peer.ends.push_back(&ends_.emplace(sender.link, End{sender.link, &peer, clock_.now}).first->second);
  choose(peer);
  deadline_ = clock_.now;
}

// A link that is up never gives way.
bool Links::make_room(const Ip& neighbour) {
  const End* known = current(neighbour);
  const bool has_too_many = known && known->peer->ends.size() >= limits::links_to_a_neighbour;
  if (!has_too_many && ends_.size() < limits::links) return true;
  End* oldest = nullptr;
  for (auto& [link, end] : ends_) {
    const bool may_go = !end.is_up() && (!has_too_many || end.peer == known->peer);
    if (may_go && (!oldest || end.heard < oldest->heard)) oldest = &end;
  }
  if (oldest) erase(*oldest);
  return oldest != nullptr;
}

void Links::erase(End& end) {
  Peer& peer = *end.peer;
  std::erase(peer.ends, &end);
  if (peer.current == &end) peer.current = nullptr;
  ends_.erase(Link{end.link});
  if (!peer.ends.empty()) return choose(peer);
  if (std::ranges::any_of(ends_, [&](const auto& each) { return each.second.peer == &peer; })) return;
  failures_.push_back({peer.address, false});
  peers_.erase(Ip{peer.address});
}

void Links::forget(const Ip& neighbour) {
  while (End* end = current(neighbour)) erase(*end);
}

void Links::on_greeting(const Sender& sender, const Greeting& greeting) {
  End* end = find(sender.link);
  if (!end || end->peer->address != sender.ticket->address || greeting.key.size() != Ephemeral::public_key_size) return;
  Peer& peer = *end->peer;
  // It may be a recording of the neighbour's last daemon.
  if (sender.stamp <= peer.greeted && peer.current->is_up()) return;
  peer.greeted = sender.stamp;
  peer.neighbours = greeting.neighbours;
  end->peer_mtu = greeting.mtu;
  if (end->channel) open(*end);
  if (greeting.key == peer.ephemeral) return;

  const bool restarted = !std::exchange(peer.ephemeral, greeting.key).empty();
  peer.key.reset();
  if (restarted) {
    count_of(drops_, Drop::lost) += peer.backlog.expire(Instant::max());
    failures_.push_back({peer.address, true});
  }
  for (End* each : peer.ends) {
    if (restarted) each->arrivals = {};
    if (restarted) each->last_acknowledged = {};
    if (restarted && each->channel) each->channel->restart();
  }
  for (End* each : peer.ends) {
    if (!each->channel) continue;
    each->channel->poll();
    pump(*each);
  }
}

LinkKey* Links::key_of(Peer& peer) {
  if (!peer.key && !peer.ephemeral.empty()) {
    peer.key = LinkKey::agree(ephemeral_, peer.ephemeral, own_address_, peer.address);
    if (!peer.key) peer.ephemeral.clear();
  }
  return peer.key ? &*peer.key : nullptr;
}

bool Links::on_number(const Link& from, Numbering numbering) {
  End* end = find(from);
  if (!end || !key_of(*end->peer)) return false;
  if (end->arrivals.is_full()) acknowledge(*end);
  const bool was_due = end->arrivals.due() <= clock_.now;
  end->arrivals.note(clock_.now, numbering);
  if (end->arrivals.due() > clock_.now) {
    deadline_ = std::min(deadline_, end->arrivals.due());
  } else if (!was_due) {
    to_acknowledge_.push_back(from);
  }
  if (end->failed_since && end->channel->is_idle()) challenge(from);
  return true;
}

void Links::acknowledge() {
  for (const Link& link : to_acknowledge_) {
    if (End* end = find(link); end && end->arrivals.due() <= clock_.now) acknowledge(*end);
  }
  to_acknowledge_.clear();
}

void Links::acknowledge(End& end) {
  Acknowledgement acknowledgement = end.arrivals.report(clock_.now);
  LinkKey* key = key_of(*end.peer);
  if (!key) return;
  acknowledgement.time = stamp();
  acknowledgement.cost = static_cast<std::uint16_t>(own_cost(end));
  acknowledgement.seal = key->seal_of(acknowledgement, interface(end.link.interface)->address, end.link.address);
  send_bare(end.link.interface, end.link.address, encode_frame(std::move(acknowledgement)));
}

bool Links::on_acknowledgement(const Link& from, const Acknowledgement& acknowledgement) {
  End* end = find(from);
  LinkKey* key = end ? key_of(*end->peer) : nullptr;
  if (!key || !key->is_sealed(acknowledgement, from.address, interface(from.interface)->address)) return false;
  const bool is_new = acknowledgement.time > end->last_acknowledged || !clock_.is_fresh(end->last_acknowledged);
  if (!end->channel || !is_new || !clock_.is_fresh(acknowledgement.time)) return true;
  end->last_acknowledged = acknowledgement.time;
  Channel& channel = *end->channel;
  Instant& last_busy = last_busy_[from.interface];
  if (!channel.on_acknowledgement(clock_.now, acknowledgement, clock_.now - last_busy > 200ms)) return true;

  if (!channel.window().is_least()) last_busy = clock_.now;
  end->heard = end->stamp_arrived = clock_.now;
  end->stamp = acknowledgement.time;
  end->peer_cost = acknowledgement.cost;
  note_speed(*end);
  if (end != end->peer->current && !end->peer->current->is_up()) choose(*end->peer);
  pump(*end);
  deadline_ = std::min(deadline_, std::max(poll_due(*end), polls_.next_room(poll_rate())));
  return true;
}

bool Links::is_sealed(const Link& from, const Note& note) {
  End* end = find(from);
  LinkKey* key = end ? key_of(*end->peer) : nullptr;
  return key && key->is_sealed(note, from.address, interface(from.interface)->address);
}

std::optional<Bytes> Links::reassemble(const Link& from, const Part& part, ByteView content) {
  return (knows(from) ? parts_ : strangers_parts_).add(clock_.now, from, part, content);
}

void Links::send_bare(std::uint32_t interface, const std::optional<Ip>& to, const Bytes& frame) {
  if (transport_size + frame.size() <= least_mtu) return void(actions_.emplace_back(Transmit{interface, to, frame}));
  for (const Bytes& part : split(frame, wholes_++)) actions_.emplace_back(Transmit{interface, to, part});
}

void Links::send_control(const Link& to, const Bytes& frame) {
  End* end = find(to);
  if (!end || end->failed_since) {
    challenge(to);
    return send_bare(to.interface, to.address, frame);
  }
  std::size_t waiting = frame.size();
  for (const End* each : end->peer->ends) waiting += each->channel ? each->channel->waiting_control() : 0;
  if (waiting > limits::control_backlog) return tally(drops_, Drop::congested);
  open(*end).push_control(frame);
  pump(*end);
}

void Links::send_note(const Link& to, Control message) {
  Note note{stamp(), std::move(message)};
  note.seal = find(to)->peer->key->seal_of(note, interface(to.interface)->address, to.address);
  send_control(to, encode_frame(std::move(note)));
}

Outcome Links::send_data(const Ip& neighbour, const FlowId& flow, Backlog::Terms terms, Buffer frame) {
  End* end = current(neighbour);
  if (!end) return Drop::no_route;
  Backlog& backlog = end->peer->backlog;
  if (Channel& channel = open(*end); backlog.empty() && channel.wants_data()) {
    channel.push_data(std::move(frame));
  } else {
    const bool leads = is_manifest(frame);
    backlog.push(clock_.now, flow, terms, std::move(frame), leads);
  }
  pump(*end);
  return handled;
}

// The flow's lane is to hold what one acknowledgement lets go, or relayed flows would get its turns. A burst keeps all
// of the flow's other connections waiting, so on a slow link it is short.
std::size_t Links::room(const Ip& neighbour, const FlowId& flow) const {
  const End* end = current(neighbour);
  if (!end || !end->channel) return limits::least_burst;
  const std::size_t share = std::min(end->channel->window().size() / 4, Backlog::capacity / 4);
  const std::size_t waiting = end->peer->backlog.bytes(flow);
  if (waiting >= share) return 0;
  if (!end->speed) return Backlog::capacity / 4;
  const double brief = std::min<double>(*end->speed * in_seconds(limits::burst_time), Backlog::capacity / 4.0);
  return std::max({limits::least_burst, share - waiting, static_cast<std::size_t>(brief)});
}

std::optional<RouteError::Congested> Links::congestion(const Ip& neighbour, const FlowId& flow) const {
  const End* end = current(neighbour);
  return end ? end->peer->backlog.congestion(flow) : std::nullopt;
}

void Links::challenge(const Link& link) {
  End* end = find(link);
  if (!end || !open(*end).is_idle()) return;
  end->channel->poll();
  pump(*end);
}

Channel& Links::open(End& end) {
  if (!end.channel) {
    end.channel =
        std::make_unique<Channel>(static_cast<std::uint16_t>(random_()), wholes_, count_of(drops_, Drop::lost));
  }
  end.channel->set_mtu(std::min(interface(end.link.interface)->mtu, end.peer_mtu));
  end.channel->set_patience(is_crowded() ? limits::crowded_patience : limits::link_patience);
  return *end.channel;
}

void Links::pump(End& end) {
  Channel& channel = *end.channel;
  Backlog& backlog = end.peer->backlog;
  for (;;) {
    const bool takes_data = end.peer->current == &end && !channel.has_failed() && channel.wants_data();
    if (takes_data && !backlog.empty()) channel.push_data(backlog.pop(clock_.now));
    auto next = channel.next(clock_.now, end.peer->current == &end && !backlog.empty());
    if (!next) break;
    actions_.emplace_back(
        Transmit{end.link.interface, end.link.address, std::move(next->datagram), end.is_up(), next->is_data});
  }
  deadline_ = std::min(deadline_, channel.deadline());
  note_state(end);
}

void Links::note_state(End& end) {
  const bool failed = end.channel->has_failed();
  if (failed == end.failed_since.has_value()) return;
  end.failed_since = failed ? std::optional{clock_.now} : std::nullopt;
  Peer& peer = *end.peer;
  const bool was_current = peer.current == &end;
  choose(peer);
  if (was_current && peer.current->failed_since) failures_.push_back({peer.address, false});
}

void Links::tick() {
  if (clock_.now < deadline_) return;
  if (clock_.now >= next_review_) review();
  deadline_ = Instant::max();
  for (auto& [link, end] : ends_) {
    if (end.channel && end.channel->deadline() <= clock_.now) pump(end);
    if (end.arrivals.due() <= clock_.now) acknowledge(end);
    deadline_ = std::min({deadline_, end.arrivals.due(), end.channel ? end.channel->deadline() : deadline_});
  }
  poll_idle_links();
  if (!ends_.empty()) deadline_ = std::min(deadline_, next_review_);
}

}  // namespace meshcrypt::scpd
