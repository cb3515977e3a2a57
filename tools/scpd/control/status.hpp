// What a node tells about itself.
#pragma once

#include <optional>
#include <string_view>

#include "tools/common/text/words.hpp"
#include "tools/scpd/control/actions.hpp"

namespace meshcrypt::scpd {

// Why a frame or an application's packet went no further. Each is counted under one reason.
enum class Drop {
  malformed,
  other_version,
  rate_limited,
  untrusted,
  revoked,
  other_ledger,
  bad_signature,
  bad_ciphertext,
  unlisted,
  stale,
  replayed,
  unregistered,
  unknown_ticket,
  unknown_flow,
  bad_route,
  bad_address,
  no_route,
  refused,
  no_credit,
  unpaid,
  spending_cap,
  unsolicited,
  claim_rejected,
  congested,
  lost,
  table_full,
};

inline constexpr auto drop_names = std::to_array<std::string_view>(
    {"malformed",      "other_version",  "rate_limited", "untrusted", "revoked",      "other_ledger",   "bad_signature",
     "bad_ciphertext", "unlisted",       "stale",        "replayed",  "unregistered", "unknown_ticket", "unknown_flow",
     "bad_route",      "bad_address",    "no_route",     "refused",   "no_credit",    "unpaid",         "spending_cap",
     "unsolicited",    "claim_rejected", "congested",    "lost",      "table_full"});
static_assert(drop_names.size() == static_cast<std::size_t>(Drop::table_full) + 1);

// How a handler ended.
using Outcome = std::optional<Drop>;
inline constexpr Outcome handled;

using DropCounts = std::array<std::uint64_t, drop_names.size()>;
inline std::uint64_t& count_of(DropCounts& drops, Drop reason) { return drops[static_cast<std::size_t>(reason)]; }
inline void tally(DropCounts& drops, Outcome outcome) {
  if (outcome) ++count_of(drops, *outcome);
}

using Stopwatch = std::chrono::nanoseconds (*)();

struct Timing {
  std::uint64_t count = 0;
  std::chrono::nanoseconds total{};
};

struct SignatureTimes {
  Timing sign;
  Timing verify;

  void operator+=(const SignatureTimes& more) {
    sign = {sign.count + more.sign.count, sign.total + more.sign.total};
    verify = {verify.count + more.verify.count, verify.total + more.verify.total};
  }
};

struct Traffic {
  std::uint64_t packets = 0;
  std::uint64_t bytes = 0;  // of inner IP packets

  void add(std::uint64_t size) {
    ++packets;
    bytes += size;
  }
};

struct Counters {
  DropCounts drops{};
  Traffic sent;
  Traffic received;
  Traffic relayed;
  Traffic chargeable;                // received, other than straight from a neighbour for free
  std::uint64_t route_requests = 0;  // that this node started
  SignatureTimes data;               // vouchers and receipts
  SignatureTimes control;            // everything else

  [[nodiscard]] std::uint64_t dropped(Drop reason) const { return drops[static_cast<std::size_t>(reason)]; }
};

struct NeighbourStatus {
  Ip address;
  std::string account;
  Link link;
  Duration silent_for;
};

struct LinkStatus {
  Ip neighbour;
  Link link;
  std::string_view state;  // "untried", "up" or "down"
  bool in_use;             // of those to this neighbour
  Cost cost;
  double loss_out = 0;
  double loss_in = 0;
  Duration round_trip{};
  std::optional<double> speed{};  // in bytes a second
  std::size_t mtu = 0;
};

// Why a route or a gateway is the one in use: a word for programs, and a phrase for people.
struct Reason {
  std::string_view word;
  std::string_view text;
  bool operator==(const Reason&) const = default;
};

namespace reason {
inline constexpr Reason only{"only", "no other is known"};
inline constexpr Reason cheapest{"cheapest", "it is the cheapest"};
inline constexpr Reason kept{"kept", "no other is clearly cheaper"};
inline constexpr Reason delivers{"delivers", "a cheaper one has delivered too little"};
inline constexpr Reason way_out{"way_out", "a cheaper one has no way out"};
inline constexpr Reason answers{"answers", "no answers have come through a cheaper one"};
}  // namespace reason

struct RouteStatus {
  std::vector<Ip> hops;  // from the first to the destination
  Cost cost;
  Reason reason;
  std::optional<Cost> next_best;
};

struct GatewayStatus {
  Ip address;
  Cost cost;
  std::size_t hops;
  Exit exit;
  bool silent;
};

struct FlowStatus {
  FlowId id;
  std::string_view role;  // "source", "relay" or "destination"
  std::vector<Ip> route;
  std::uint64_t bytes;
  std::uint64_t receipted;
};

// For people: the half that is not a time.
inline std::string short_name(const LedgerId& ledger) { return tools::to_hex(as_text(ByteView{ledger}.last(8))); }

struct CrlStatus {
  Edition edition;
  std::size_t revoked;
};

struct NodeStatus {
  std::optional<Ticket> ticket;
  bool stopped = false;  // the account is, and so the node only relays
  std::optional<LedgerId> ledger;
  std::vector<CrlStatus> crls;
  std::vector<std::string> warnings;
  std::string denial;  // why the last registration failed, if it did
  std::optional<Ip> gateway;
  Reason gateway_reason;
  std::optional<Ip> second_gateway;  // for the family of the second address
  std::vector<GatewayStatus> gateways;
  std::optional<Exit> exit;  // an access point's own
  std::vector<NeighbourStatus> neighbours;
  std::vector<LinkStatus> links;
  std::vector<RouteStatus> routes;
  std::vector<FlowStatus> flows;
  std::size_t cached_tickets = 0;
  std::size_t pending_claims = 0;
  Money balance = 0;  // this and `earned` are the account's, by the ledger's latest statement
  Money spent = 0;
  Money spent_today = 0;
  Money earned = 0;
  std::optional<History> history;  // as it was when someone last looked
  std::optional<Time> time;        // the operator's, once it is known
  std::string host;                // this node's name in the roster, or empty
  Counters counters;
};

}  // namespace meshcrypt::scpd
