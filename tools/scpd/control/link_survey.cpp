// Keeps the estimates of idle links current, and says what each link is worth.
#include "tools/scpd/control/links.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr double noticeable_loss = 0.04;
// A link that has failed is the last resort of a search, since the failure may be over.
constexpr Cost failure_cost = 40 * hop_cost;

}  // namespace

std::optional<Link> Links::link_to(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return end ? std::optional{end->link} : std::nullopt;
}

std::optional<Ip> Links::neighbour_at(const Link& link) const {
  return knows(link) ? std::optional{find(link)->peer->address} : std::nullopt;
}

bool Links::is_up(const Link& link) const { return knows(link) && find(link)->is_up(); }

bool Links::has_failed(const Link& link) const { return knows(link) && find(link)->failed_since; }

bool Links::is_broken(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return !end || end->failed_since;
}

Duration Links::silence_of(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return end ? clock_.now - end->heard : Duration::max();
}

bool Links::is_live(const Sender& sender) const {
  const End* end = find(sender.link);
  const auto transit = [&] { return (sender.arrived - end->stamp_arrived) - (sender.stamp - end->stamp); };
  const bool is_there = end && end->peer->address == sender.ticket->address && end->is_up();
  return is_there && std::chrono::abs(transit()) < limits::longest_transit;
}

bool Links::is_in_doubt(const Sender& sender) const {
  const End* end = find(sender.link);
  return end && !is_live(sender) && (!end->is_up() || end->stamp_arrived <= sender.arrived);
}

Cost Links::own_cost(const End& end) const {
  const Cost of_speed = end.speed_cost();
  const std::optional<Cost>& given = interface(end.link.interface)->cost;
  if (!end.channel) return given.value_or(of_speed);
  const double factor = loss_factor(end.channel->loss_out(), end.channel->loss_in());
  return to_link_cost(given ? *given * factor : of_speed * factor + cost_of_delay(end.channel->gauge().delay()));
}

// Flows go one way and receipts the other, so the end that thinks worse of the link is right.
Cost Links::cost(const End& end) const {
  const Cost agreed = std::max(own_cost(end), end.peer_cost);
  if (end.failed_since) return add_costs(agreed, failure_cost);
  return end.is_up() ? agreed : agreed + agreed / 2;
}

Cost Links::cost(const Link& link) const { return knows(link) ? cost(*find(link)) : hop_cost + hop_cost / 2; }

Cost Links::cost_to(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return end ? cost(*end) : failure_cost;
}

double Links::loss_to(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return end && end->channel ? end->channel->final_loss() : 0;
}

std::size_t Links::mtu(const End& end) const {
  return end.channel ? end.channel->mtu(clock_.now) : std::min(interface(end.link.interface)->mtu, end.peer_mtu);
}

std::size_t Links::mtu_to(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return end ? mtu(*end) : full_datagram;
}

Duration Links::round_trip(const Link& link) const {
  return is_up(link) ? find(link)->channel->gauge().round_trip().mean() : Duration{};
}

bool Links::is_crowded(const Ip& neighbour) const {
  const End* end = current(neighbour);
  return end && end->peer->neighbours > limits::few_neighbours;
}

bool Links::has_dependant() const {
  return std::ranges::any_of(peers_, [&](const auto& each) {
    const Peer& peer = each.second;
    return peer.neighbours && *peer.neighbours <= limits::dependants_neighbours && !is_broken(peer.address) &&
           silence_of(peer.address) < limits::beacon_life;
  });
}

std::vector<Link> Links::lossy() const {
  std::vector<Link> links;
  if (is_crowded()) return links;
  for (const auto& [address, peer] : peers_) {
    const End& end = *peer.current;
    if (end.is_up() && end.channel->loss_out() > noticeable_loss) links.push_back(end.link);
  }
  return links;
}

// A link that is up comes before one that is untried, and that before one that has failed.
void Links::choose(Peer& peer) {
  const auto state = [](const End* end) { return end->is_up() ? 0 : end->failed_since ? 2 : 1; };
  End* best = std::ranges::min(peer.ends, {}, [&](const End* end) { return std::pair{state(end), cost(*end)}; });
  const End* held = std::ranges::count(peer.ends, peer.current) > 0 ? peer.current : nullptr;
  if (held && state(held) == state(best)) {
    const Cost cheaper = cost(*best);
    if (cheaper + cheaper / 4 >= cost(*held)) return;
  }
  peer.current = best;
  if (peer.backlog.empty()) return;
  open(*best);
  pump(*best);
}

Instant Links::poll_due(const End& end) const {
  if (!end.channel) return clock_.now - end.heard < limits::beacon_gap ? end.heard : Instant::max();
  if (!end.channel->is_idle()) return Instant::max();
  const Instant last = end.channel->last_sent();
  if (end.failed_since) {
    const Duration pause = end.heard > last ? Duration{} : (last - *end.failed_since) / 2;
    return last + std::clamp<Duration>(pause, limits::poll_interval / 2, limits::longest_link_retry);
  }
  // Two thirds of the rate go to the links that are well known, and the rest is for new ones. A busy neighbour is
  // spared too.
  const Duration turn = Duration{1500ms} / poll_rate().per_second *
                        static_cast<int>(std::max(ends_.size(), end.peer->neighbours.value_or(0)));
  return last + (end.channel->is_settled() ? std::max(limits::poll_interval, turn) : limits::first_polls);
}

void Links::poll_idle_links() {
  while (!ends_.empty()) {
    const End& end =
        std::ranges::min_element(ends_, {}, [&](const auto& each) { return poll_due(each.second); })->second;
    const Instant due = std::max(poll_due(end), polls_.next_room(poll_rate()));
    if (due > clock_.now) return void(deadline_ = std::min(deadline_, due));
    polls_.spend(poll_rate(), clock_.now);
    challenge(end.link);
  }
}

// Traffic gauges a link when it fills it. A train does that beforehand, where the air can bear it. What looks slow may
// only have been busy, so it is tried again soon.
bool Links::wants_train(const End& end) const {
  if (!end.is_up() || !end.channel->is_settled() || interface(end.link.interface)->cost) return false;
  const auto is_beside = [&](const auto& each) { return each.first.interface == end.link.interface; };
  if (std::cmp_greater(std::ranges::count_if(ends_, is_beside), limits::few_neighbours)) return false;
  if (!end.gauged) return true;
  if (clock_.now - end.speed_measured < 1s) return false;  // it is full now
  const Cost cost = end.speed_cost();
  const Duration affordable = std::clamp<Duration>(cost * 25ms, limits::slow_gauge_interval, limits::gauge_interval);
  const bool is_confirmed = cost < end.cost_at_gauging / 2 * 3;
  const Duration pause = cost < 2 * hop_cost ? limits::gauge_interval
                         : is_confirmed      ? affordable
                                             : limits::doubtful_gauge_interval;
  return clock_.now - *end.gauged >= pause;
}

void Links::note_speed(End& end) {
  const auto& speed = end.channel->gauge().speed();
  if (!speed || speed->measured <= end.speed_measured) return;
  // Once a speed has lapsed, traffic comes back and measures it again. That should grow rare.
  if (!end.speed && end.speed_measured != Instant{})
    end.speed_life = std::min(2 * end.speed_life, limits::gauge_interval);
  end.speed = speed->bytes_per_second;
  end.speed_measured = speed->measured;
}

void Links::review_speed(End& end) {
  // A train that has made no queue has found the link fast.
  const bool has_found_none = end.gauged && clock_.now - *end.gauged > 1s && end.speed_measured < *end.gauged;
  const bool has_lapsed = !end.gauged && clock_.now - end.speed_measured > end.speed_life;
  if (has_found_none || has_lapsed) end.speed.reset();
  const Instant last_known = std::max(end.gauged.value_or(Instant{}), end.speed_measured);
  if (clock_.now - last_known > limits::gauge_interval + limits::speed_life) end.gauged.reset();
}

void Links::review() {
  next_review_ = clock_.now + limits::idle_tick;
  for (auto next = ends_.begin(); next != ends_.end();) {
    End& end = (next++)->second;
    if (!end.is_up() && clock_.now - end.heard > limits::neighbour_listed) erase(end);
  }
  heard_ = 0;
  for (auto& [address, peer] : peers_) {
    heard_ += !peer.current->failed_since && clock_.now - peer.current->heard < limits::beacon_life;
    count_of(drops_, Drop::lost) += peer.backlog.expire(clock_.now - limits::backlog_life);
    choose(peer);
  }

  std::optional<Cost> least;
  for (auto& [link, end] : ends_) {
    review_speed(end);
    if (end.is_up()) least = std::min(least.value_or(max_route_cost), cost(end));
  }
  least_cost_ = least.value_or(hop_cost);

  const auto due = std::ranges::find_if(ends_, [&](const auto& each) { return wants_train(each.second); });
  if (due == ends_.end()) return;
  End& end = due->second;
  end.gauged = clock_.now;
  end.cost_at_gauging = end.speed_cost();
  end.channel->send_train(clock_.now);
  pump(end);
}

void Links::describe(NodeStatus& status) const {
  for (const auto& [link, end] : ends_) {
    const char* state = end.is_up() ? "up" : end.failed_since ? "down" : "untried";
    LinkStatus& row =
        status.links.emplace_back(LinkStatus{end.peer->address, link, state, end.peer->current == &end, cost(end)});
    row.mtu = mtu(end);
    if (!end.is_up()) continue;
    row.loss_out = end.channel->loss_out();
    row.loss_in = end.channel->loss_in();
    row.round_trip = end.channel->gauge().round_trip().mean();
    row.speed = end.speed;
  }
}

}  // namespace meshcrypt::scpd
