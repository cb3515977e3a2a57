// What links and routes cost. A cost of 1 is worth about a tenth of a millisecond.
#pragma once

#include <algorithm>

#include "tools/scpd/link/link.hpp"

namespace meshcrypt::scpd {

inline constexpr Cost hop_cost = 100;
inline constexpr Cost max_link_cost = 60'000;
inline constexpr Cost max_route_cost = max_link_cost * max_route;

// For costs that others claim.
inline Cost add_costs(Cost one, Cost other) {
  return std::min(std::min(one, max_route_cost) + std::min(other, max_route_cost), max_route_cost);
}

inline Cost to_link_cost(double cost) { return static_cast<Cost>(std::clamp<double>(cost, 1, max_link_cost)); }

// Of a link that loses nothing. Each half millisecond that a full datagram takes counts as another hop, so 54 Mbit/s
// cost 144 and 5 Mbit/s 580.
inline Cost cost_of_speed(double bytes_per_second) {
  return to_link_cost(hop_cost * (1 + 2000 * full_datagram / std::max(bytes_per_second, 1.0)));
}

// What is above the round trip of a busy radio, which says nothing of the link.
inline Cost cost_of_delay(Duration round_trip) {
  return static_cast<Cost>(std::clamp<Duration>(round_trip - 5ms, {}, 3s) / 100us);
}

inline Duration round_trip_of(Cost cost) { return std::min<Duration>(cost * 100us, 2s); }

// ETX (RFC 8966, A.2.2) is the number of tries for one acknowledged frame. Taken as it is, it prefers a link that loses
// a fifth each way to two clean ones. But a repeat here also waits for a timer, and puts packets out of order, so each
// counts six times.
inline double loss_factor(double loss_out, double loss_in) {
  return 1 + 6 * (1 / ((1 - loss_out) * (1 - loss_in)) - 1);
}

// Whether to leave what is in use. One clean hop less is reason enough. The rest of a cost is measured, and so is
// noisy.
inline bool is_clearly_cheaper(Cost other, Cost current, std::size_t hops) {
  const Cost measured = current - std::min(current, static_cast<Cost>(hops) * hop_cost);
  return other + std::min(hop_cost * 3 / 5, current / 3) + measured / 4 < current;
}

}  // namespace meshcrypt::scpd
