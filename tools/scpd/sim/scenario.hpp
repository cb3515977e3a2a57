// `scpd simulate`: nodes wander round one access point, or stand as a topology has them, and some of them talk.
#pragma once

#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/ledger/audit.hpp"
#include "tools/scpd/sim/topology.hpp"

namespace meshcrypt::scpd {

struct Scenario {
  std::uint64_t seed = 1;
  unsigned nodes = 20;  // the access point included
  unsigned seconds = 20;
  unsigned conversations = 4;
  unsigned rate = 50;  // packets a second, in each conversation
  unsigned packet_size = 1000;
  double loss_percent = 2;
  double burst = 1;
  double mbit = 54;
  double jitter_ms = 0;
  double speed = 2;                  // metres a second, where a radio reaches 100 m
  std::optional<Topology> topology;  // in place of `nodes` and `speed`
  Settings settings;

  // Of every link, but for what a topology says.
  [[nodiscard]] Reach reach() const;
};

struct Simulation {
  std::string algorithm;
  std::string provider;
  std::uint64_t offered = 0;  // packets
  Counters counters;          // summed over the nodes
  Traffic data_frames;
  Traffic other_frames;
  std::uint64_t collisions = 0;
  std::vector<Account> accounts;
  Money opening_balance = 0;
  Audit audit;
};

Simulation simulate(const Scenario& scenario, const std::string& algorithm, Stopwatch stopwatch);

// The time that vouchers and receipts cost a node for each packet that it sends, relays or receives, in microseconds.
struct SignatureCost {
  double sign;    // once
  double verify;  // once
  double relays;  // on the mean route
  double measured;
  // What Lamparter, Paul and Westhoff's protocol would cost with the same three figures.
  double published_every_hop;
  double published_first_hop;
};

SignatureCost signature_cost(const Counters& counters, std::uint32_t bundle);

}  // namespace meshcrypt::scpd
