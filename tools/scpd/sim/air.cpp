#include "tools/scpd/sim/air.hpp"

#include <algorithm>
#include <cmath>

namespace meshcrypt::scpd {
namespace {

constexpr std::size_t queue_length = 1000;  // Linux's default
// As in 802.11a and g.
constexpr Duration slot = 9us;
constexpr Duration least_gap = 34us;
constexpr Duration preamble = 20us;
constexpr std::size_t link_header = 36;
constexpr int most_tries = 7;

}  // namespace

void Air::set_reach(Radio from, std::size_t to, const std::optional<Reach>& reach) {
  auto& paths = radios_[from].paths;
  if (reach) {
    paths[to].reach = *reach;
  } else {
    paths.erase(to);
  }
}

bool Air::reaches(Radio from, std::size_t to) const {
  return radios_.contains(from) && radios_.at(from).paths.contains(to);
}

void Air::send(Radio from, std::optional<std::size_t> to, Bytes datagram) {
  auto& queue = radios_[from].queue;
  if (queue.size() == queue_length) return;
  queue.push_back({to, std::make_shared<const Bytes>(std::move(datagram))});
  if (queue.size() == 1) contend(from);
}

void Air::contend(Radio from) {
  const State& state = radios_[from];
  Duration wait{};
  if (shared_) {
    wait = std::max(state.busy_until - timeline_.elapsed(), {}) + least_gap +
           random_.part_of(slot * (16 << state.queue.front().tries));
  }
  timeline_.after(wait, [this, from] { start(from); });
}

Duration Air::airtime(const State& state) const {
  const Waiting& next = state.queue.front();
  const bool is_in_reach = next.to && state.paths.contains(*next.to);
  double mbit = 0;
  for (const auto& [station, path] : state.paths) {
    const bool counts = path.reach.mbit > 0 && (!is_in_reach || station == next.to);
    if (counts && (mbit == 0 || path.reach.mbit < mbit)) mbit = path.reach.mbit;
  }
  if (mbit == 0) return {};
  const auto bits = static_cast<double>(8 * (next.datagram->size() + transport_size + (shared_ ? link_header : 0)));
  return (shared_ ? preamble : 0us) + Duration{std::llround(bits / mbit)};
}

void Air::start(Radio from) {
  State& state = radios_[from];
  const Duration now = timeline_.elapsed();
  if (shared_ && state.busy_until > now) return contend(from);
  const Duration length = airtime(state);
  const std::uint64_t transmission = ++transmissions_;
  state.busy_until = now + length;
  if (shared_) {
    for (const auto& [station, path] : state.paths) {
      State& hearer = radios_[{station, from.interface}];
      hearer.clearly_hearing = hearer.busy_until > now ? 0 : transmission;
      hearer.busy_until = std::max(hearer.busy_until, now + length);
    }
  }
  timeline_.after(length, [this, from, transmission] { finish(from, transmission); });
}

void Air::finish(Radio from, std::uint64_t transmission) {
  State& state = radios_[from];
  Waiting& sent = state.queue.front();
  const auto first = sent.to ? state.paths.lower_bound(*sent.to) : state.paths.begin();
  const auto last = sent.to ? state.paths.upper_bound(*sent.to) : state.paths.end();
  for (auto each = first; each != last; ++each) {
    const std::size_t station = each->first;
    Path& path = each->second;
    if (shared_ && radios_[{station, from.interface}].clearly_hearing < transmission) {
      ++counts_.collisions;
      if (sent.to && ++sent.tries < most_tries) return contend(from);
      continue;
    }
    const bool is_oversize = transport_size + sent.datagram->size() > path.reach.mtu;
    counts_.oversize += is_oversize;
    if (is_oversize || is_lost(path)) continue;
    const Duration delay = path.reach.delay + random_.part_of(path.reach.jitter + 1us);
    path.last_arrival = std::max(path.last_arrival, timeline_.elapsed() + delay);
    timeline_.after(path.last_arrival - timeline_.elapsed(),
                    [this, from, station, datagram = sent.datagram] { receiver_(from, station, *datagram); });
  }
  state.queue.pop_front();
  if (!state.queue.empty()) contend(from);
}

// Gilbert's two states, of which one loses all and the other nothing.
bool Air::is_lost(Path& path) {
  const double loss = path.reach.loss;
  if (loss == 0 || loss >= 1) return loss > 0;
  const double ending = std::min(1 / path.reach.burst, 1 - loss);
  return path.is_fading = random_.fraction() < (path.is_fading ? 1 - ending : ending * loss / (1 - loss));
}

}  // namespace meshcrypt::scpd
