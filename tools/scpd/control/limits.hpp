// The caps, rates and timers of control and the datapath. docs/scpd-protocol.md lists them with their eviction rules.
#pragma once

#include <algorithm>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

struct Rate {
  int per_second;
  int burst;
};

// A token bucket, kept as the time at which it will be full again.
class RateLimit {
 public:
  [[nodiscard]] bool has_room(Rate rate, Instant now) const { return now >= next_room(rate); }
  [[nodiscard]] Instant next_room(Rate rate) const { return full_at_ - step(rate) * (rate.burst - 1); }
  void spend(Rate rate, Instant now) { full_at_ = std::max(full_at_, now) + step(rate); }

  [[nodiscard]] bool admit(Rate rate, Instant now) {
    if (!has_room(rate, now)) return false;
    spend(rate, now);
    return true;
  }

 private:
  static Duration step(Rate rate) { return Duration{1s} / rate.per_second; }

  Instant full_at_;
};

namespace limits {

// Tables that forget their least recently used entry
inline constexpr std::size_t tickets = 2048;
inline constexpr std::size_t access_points = 32;
inline constexpr std::size_t neighbours = 512;
inline constexpr std::size_t certificates = 128;
inline constexpr std::size_t rate_limits = 2048;
inline constexpr std::size_t routes = 2048;
inline constexpr std::size_t suspects = 2048;
inline constexpr std::size_t seen_messages = 4096;
inline constexpr std::size_t open_petitions = 256;
inline constexpr std::size_t gateway_contacts = 16384;
inline constexpr std::size_t own_tickets = 8;
inline constexpr std::size_t waiting_messages = 64;
inline constexpr std::size_t recent_envelopes = 64;  // from each neighbour
inline constexpr std::size_t connections = 8192;     // of this node, through gateways
inline constexpr std::size_t routes_to_a_target = 8;
inline constexpr std::size_t leads_to_an_access_point = 4;
inline constexpr std::size_t parts = 1024;  // of frames from neighbours
inline constexpr std::size_t strangers_parts = 128;
inline constexpr std::size_t manifests = 2048;         // of which packets are still to come
inline constexpr std::size_t early_packets = 512;      // that wait for their manifests, in each role
inline constexpr std::size_t known_vouchers = 16;      // of each flow that is relayed
inline constexpr std::size_t helpers_keys = 32;        // public ones, that each thread but the first has imported
inline constexpr std::size_t repeated_petitions = 32;  // from nodes that have no link yet

// Tables that refuse new entries when full, because to forget one would lose money or admit a replay
inline constexpr std::size_t flows = 4096;  // in each role
inline constexpr std::size_t closed_orders = 16384;
inline constexpr std::size_t claims = 16384;
inline constexpr std::size_t debts = 8192;
inline constexpr std::size_t links = 512;
inline constexpr std::size_t links_to_a_neighbour = 16;
inline constexpr std::size_t delayed_requests = 128;
inline constexpr std::size_t own_backlog = 2 << 20;         // bytes of packets that are not yet signed
inline constexpr std::size_t flowless_backlog = 128 << 10;  // of those, for one destination that has no flow yet
inline constexpr std::size_t control_backlog = 128 << 10;   // bytes, for one neighbour
inline constexpr std::size_t link_backlog = 2 << 20;        // bytes of frames, for all neighbours
inline constexpr std::size_t downloads = 8;                 // from the holders of one access point's tickets
inline constexpr std::size_t warnings = 16;                 // of each kind

// For each link-local address, before verification
inline constexpr std::size_t strangers = 64;  // the sets of these that all who are not neighbours share
inline constexpr Rate unverified_control{400, 800};
inline constexpr Rate forgeries{50, 100};
inline constexpr Rate solicitations{5, 10};
inline constexpr Rate greetings{20, 2};
inline constexpr Rate strangers_greetings{50, 50};  // for all of them together
inline constexpr Rate fetches{20, 40};              // all strangers share one
// For each mesh address, after it
inline constexpr Rate envelopes{300, 600};
inline constexpr Rate petitions{100, 200};
inline constexpr Rate joins{1, 10};  // and all petitions with a revoked certificate
inline constexpr Rate inquiries{2, 10};
inline constexpr Rate queries{10, 40};
inline constexpr Rate orders{10, 64};  // access points, which may serve every node at once, are exempt
// For this node: floods in search of a target that it has in range, and polls of idle links
inline constexpr Rate fallback_floods{2, 4};
inline constexpr Rate polls{4, 96};
inline constexpr Rate crowded_polls{1, 4};
inline constexpr Rate size_notices{20, 1};  // that TCP's packets for one destination are too large

inline constexpr Duration busy_tick = 50ms;
inline constexpr Duration idle_tick = 500ms;
inline constexpr Duration clock_skew = 30s;  // two clocks 100 ppm off in opposite ways part by 17 s in a day

inline constexpr Duration beacon_interval = 3s;
inline constexpr Duration beacon_gap = beacon_interval + idle_tick;  // the longest, if none is lost
inline constexpr Duration beacon_life = 10s;
inline constexpr Duration beacon_jitter = 20ms;
inline constexpr Duration beacon_wait = 150ms;  // for the same announcement to come over the route in use
inline constexpr Duration solicitation_interval = 1s;
inline constexpr Duration eager_solicitation = 250ms;  // for the first few, and while there is not even a lead
inline constexpr Duration neighbour_listed = 60s;
inline constexpr Duration longest_transit = 2s;  // over one link; a beacon that is later is a recording
inline constexpr Duration message_wait = 2s;     // for tickets, or for a link to answer
inline constexpr Duration message_retry = 100ms;

inline constexpr std::size_t few_neighbours = 8;  // with more, a node is crowded
inline constexpr std::size_t dependants_neighbours = 3;
// The least silence for a link to have failed. In a crowd another route is always near.
inline constexpr Duration link_patience = 200ms;
inline constexpr Duration crowded_patience = 60ms;
inline constexpr Duration poll_interval = 1s;  // of an idle link, or longer where there are many
inline constexpr Duration first_polls = 40ms;
inline constexpr Duration longest_link_retry = 8s;
inline constexpr Duration gauge_interval = 10min;
inline constexpr Duration slow_gauge_interval = 1min;
inline constexpr Duration doubtful_gauge_interval = 3s;
inline constexpr Duration speed_life = 30s;  // on a link that gets no trains
inline constexpr Duration backlog_life = 3s;
inline constexpr Duration own_queue_target = 10ms;
inline constexpr Duration relay_queue_target = 100ms;  // the source is asked to slow down long before
inline constexpr Duration congestion_notice = 100ms;   // between two for one flow
inline constexpr Duration error_pause = 250ms;         // the same for any other route error
inline constexpr Duration pace_life = 6s;

inline constexpr Duration burst_time = 4ms;       // at the speed of the route, where that is known
inline constexpr std::size_t least_burst = 2500;  // bytes, so that two full packets go together on any route
inline constexpr Duration manifest_life = 6s;
inline constexpr Duration early_packet_life = 3s;

inline constexpr Duration route_life = 60s;   // of the one in use; the others last as long as a beacon
inline constexpr Duration route_hold = 5s;    // after a change for the better
inline constexpr Duration first_review = 4s;  // of a poor route; doubled after each
inline constexpr Duration longest_review = 64s;
inline constexpr Duration idle_review = 5min;  // of a good one
inline constexpr Duration doubt_life = 5min;
inline constexpr Duration break_memory = 30s;  // within which a link that is reported broken twice is doubted
inline constexpr Duration throttle_life = 30s;
inline constexpr double tolerated_loss = 0.1;  // on a route

// Four tickets fit in one frame whatever their keys, and in one radio packet with the default curve.
inline constexpr std::size_t tickets_per_reply = 4;

inline constexpr Duration petition_retry = 500ms;
inline constexpr int petition_repeats = 4;  // to a neighbour to which there is no link, message_retry apart
inline constexpr Duration miss_life = 60s;
inline constexpr Duration petition_life = 5s;  // and so the most by which a delayed answer can set a clock wrong
inline constexpr Duration early_renewal_pause = 5s;
inline constexpr Duration denial_pause = 10s;
inline constexpr Duration renewal_spread = 10s;  // over which nodes take up new terms
inline constexpr Duration probation = 20s;       // in which a new node still moves to an older ledger

inline constexpr Duration eager_inquiry = 1s;  // when someone is looking, or there is news
inline constexpr Duration busy_inquiry = 5s;   // while money moves
inline constexpr Duration idle_inquiry = 30s;
inline constexpr Duration history_life = 3s;  // while someone is looking
inline constexpr Duration link_review = 2s;   // for whether the neighbours have changed
inline constexpr Duration link_report = 10s;  // between two, unless they have
inline constexpr Duration crowded_link_report = 2min;
inline constexpr Duration warning_life = 90s;

// About 20,000 revoked certificates, or 130,000 stopped accounts.
inline constexpr std::size_t bulletin_size = 1 << 20;
inline constexpr std::size_t offered_bulletins = 16;
inline constexpr std::size_t piece_size = 768;  // so that, with the default curve, one fits the least IPv6 MTU
inline constexpr std::size_t pieces_per_fetch = 8;
inline constexpr Duration download_stall = 2s;
inline constexpr int roster_turns = 3;
inline constexpr Duration offer_pause = 250ms;  // after a change; doubled after each offer
inline constexpr Duration longest_offer_pause = 4s;

inline constexpr Duration review_interval = 1s;
inline constexpr Duration stop_list_dispute = 5s;  // between two corrections of another access point's list
inline constexpr Duration roster_pause = 1s;       // between two editions, and more for each byte of the first
inline constexpr Duration roster_pause_per_byte = 5ms;
inline constexpr Duration roster_patience = 10s;        // with members that keep coming
inline constexpr std::uint64_t free_bytes = 256 << 10;  // for a stopped account, to and from an access point
inline constexpr std::uint64_t free_refill = 512;       // a second

inline constexpr std::size_t awaited_searches = 2;  // each for at most query_retry
inline constexpr Duration query_retry = 250ms;      // doubled after each attempt
inline constexpr Duration guided_query_retry = 100ms;
inline constexpr Duration longest_query_retry = 4s;
inline constexpr Duration order_retry = 500ms;
inline constexpr Duration packet_wait = 5s;
inline constexpr Duration refusal_pause = 1s;

inline constexpr Duration order_life = 10min;
inline constexpr Duration order_overlap = 15s;  // with its successor
inline constexpr Duration flow_idle = 20s;      // at the source; the others wait half as long again
inline constexpr Duration flow_linger = 5s;
inline constexpr std::uint64_t small_packet = 256;
inline constexpr Duration receipt_pause = 50ms;  // between two, unless a quarter of the window has come
inline constexpr Duration receipt_delay = 200ms;
inline constexpr Duration burst_wait = 500ms;              // added to that, while the rest of a burst is to come
inline constexpr Duration crowded_receipt_pause = 1500ms;  // between two, unless a bundle is full
inline constexpr Duration receipt_retry = 500ms;
inline constexpr Duration receipt_timeout = 2s;

inline constexpr std::uint64_t least_loss_percent = 10;  // that a relay allows for
inline constexpr std::uint64_t most_loss_percent = 50;

inline constexpr Duration claim_delay = 2s;
inline constexpr Duration crowded_claim_delay = 7s;  // in its place, for a flow that goes on and has carried little
inline constexpr std::uint64_t small_claim = 256 << 10;
inline constexpr Duration quiet_claim_delay = 3s;
inline constexpr Duration busy_claim_delay = 10s;
inline constexpr Duration claim_retry = 1s;
inline constexpr Duration claim_life = std::chrono::days{90};
inline constexpr std::size_t claims_per_petition = 3;
inline constexpr std::size_t petitions_per_tick = 4;
inline constexpr Duration save_interval = 30s;

inline constexpr Duration gateway_contact_life = 2h;
inline constexpr Duration contact_save_pause = 1s;
inline constexpr Duration contact_precision = 10min;  // of the time that is saved
inline constexpr Duration gateway_silence = 5s;
inline constexpr Duration first_shunning = 1min;     // of a silent gateway; doubled each time
inline constexpr Duration connection_life = 3min;    // without a packet, but for TCP's
inline constexpr Duration connection_patience = 2s;  // with a gateway that has failed
inline constexpr Duration tcp_patience = 30s;        // the same, once the other end has answered

}  // namespace limits
}  // namespace meshcrypt::scpd
