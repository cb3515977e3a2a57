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
  table_full,
};

inline constexpr auto drop_names = std::to_array<std::string_view>(
    {"malformed",     "other_version",  "rate_limited", "untrusted",      "revoked",      "other_ledger",
     "bad_signature", "bad_ciphertext", "stale",        "replayed",       "unregistered", "unknown_ticket",
     "unknown_flow",  "bad_route",      "bad_address",  "no_route",       "refused",      "no_credit",
     "unpaid",        "spending_cap",   "unsolicited",  "claim_rejected", "table_full"});
static_assert(drop_names.size() == static_cast<std::size_t>(Drop::table_full) + 1);

// How a handler ended.
using Outcome = std::optional<Drop>;
inline constexpr Outcome handled;

using DropCounts = std::array<std::uint64_t, drop_names.size()>;
inline void tally(DropCounts& drops, Outcome outcome) {
  if (outcome) ++drops[static_cast<std::size_t>(*outcome)];
}

using Stopwatch = std::chrono::nanoseconds (*)();

struct Timing {
  std::uint64_t count = 0;
  std::chrono::nanoseconds total{};
};

struct SignatureTimes {
  Timing sign;
  Timing verify;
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
  std::vector<NeighbourStatus> neighbours;
  std::vector<std::vector<Ip>> routes;  // each from the first hop to the destination
  std::vector<FlowStatus> flows;
  std::size_t cached_tickets = 0;
  std::size_t pending_claims = 0;
  Money balance = 0;  // this and `earned` are the account's, by the ledger's latest statement
  Money spent = 0;
  Money spent_today = 0;
  Money earned = 0;
  Counters counters;
};

}  // namespace meshcrypt::scpd
