#include "tools/scpd/sim/scenario.hpp"

#include <cmath>
#include <numbers>

#include "tools/common/pki/keys.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr double radio_range = 100;
constexpr Duration step = 100ms;
constexpr Duration settling_time = 10s;  // before the traffic to register, and after it to book

// The random waypoint model on a square, with station 0 fixed at its centre.
class Terrain {
 public:
  Terrain(unsigned nodes, Random& random) : random_(random) {
    // Dense enough to hold together, and for most routes to fit in max_relays.
    const double neighbours = std::max(10.0, nodes / 12.0);
    side_ = radio_range * std::sqrt(nodes * std::numbers::pi / neighbours);
    walkers_.push_back({{side_ / 2, side_ / 2}, {}});
    while (walkers_.size() < nodes) walkers_.push_back({anywhere(), anywhere()});
  }

  void move(double metres, Mesh& mesh) {
    for (std::size_t i = 1; i < walkers_.size(); ++i) {
      auto& [at, goal] = walkers_[i];
      if (const double left = distance(at, goal); left > metres) {
        at = {at.x + (goal.x - at.x) * metres / left, at.y + (goal.y - at.y) * metres / left};
      } else {
        at = std::exchange(goal, anywhere());
      }
      for (std::size_t j = 0; j < i; ++j) mesh.set_in_range(i, j, distance(at, walkers_[j].at) <= radio_range);
    }
  }

 private:
  struct Point {
    double x;
    double y;
  };
  struct Walker {
    Point at;
    Point goal;
  };

  static double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }
  Point anywhere() { return {side_ * random_.fraction(), side_ * random_.fraction()}; }

  Random& random_;
  double side_;
  std::vector<Walker> walkers_;
};

// Two stations that need a relay, unless such pairs are hard to find.
std::pair<std::size_t, std::size_t> pick_pair(Mesh& mesh, Random& random) {
  for (int tries = 1;; ++tries) {
    const std::size_t from = random() % mesh.size();
    const std::size_t to = (from + 1 + random() % (mesh.size() - 1)) % mesh.size();
    if (!mesh.air().reaches({from, 1}, to) || tries == 100) return {from, to};
  }
}

void lay_out(const Topology& topology, Mesh& mesh) {
  for (const auto& [ends, reach] : topology.links) mesh.set_reach(ends.first, ends.second, reach);
}

// Tells the datagrams of data frames from all others. Only a frame's first part shows its kind.
class Sorter {
 public:
  bool is_data(std::size_t from, ByteView bytes) {
    const Datagram datagram = parse_datagram(bytes).value();
    const bool starts_data = is_cargo(datagram.content);
    if (!datagram.part) return starts_data;
    bool& known = wholes_[{from, datagram.part->whole}];
    if (datagram.part->index == 0) known = starts_data;
    return known;
  }

 private:
  std::map<std::pair<std::size_t, std::uint16_t>, bool> wholes_;
};

void add(Counters& sum, const Counters& node) {
  for (std::size_t i = 0; i < sum.drops.size(); ++i) sum.drops[i] += node.drops[i];
  for (const auto traffic : {&Counters::sent, &Counters::received, &Counters::relayed, &Counters::chargeable}) {
    (sum.*traffic).packets += (node.*traffic).packets;
    (sum.*traffic).bytes += (node.*traffic).bytes;
  }
  sum.route_requests += node.route_requests;
  sum.data += node.data;
  sum.control += node.control;
}

}  // namespace

Reach Scenario::reach() const {
  return {.loss = loss_percent / 100, .burst = burst, .mbit = mbit, .jitter = Duration{std::llround(1000 * jitter_ms)}};
}

Simulation simulate(const Scenario& scenario, const std::string& algorithm, Stopwatch stopwatch) {
  Ledger ledger{":memory:", Opening::or_create};
  const MeshOptions options{scenario.seed, algorithm, {}, scenario.reach(), /*shared_air=*/true, stopwatch};
  Mesh mesh{options, ledger};
  const std::optional<Topology>& topology = scenario.topology;
  for (unsigned i = 0; i < (topology ? topology->access_points.size() : scenario.nodes); ++i) {
    mesh.add("node" + std::to_string(i), topology ? topology->access_points[i] : i == 0, scenario.settings);
  }
  Random random{~scenario.seed};
  Terrain terrain{scenario.nodes, random};
  topology ? lay_out(*topology, mesh) : terrain.move(0, mesh);
  mesh.run_for(settling_time);

  std::vector<std::pair<std::size_t, Bytes>> conversations;
  const Bytes payload(scenario.packet_size - packet_header_size);
  for (unsigned i = 0; i < scenario.conversations; ++i) {
    const auto [from, to] = pick_pair(mesh, random);
    conversations.emplace_back(
        from, make_packet(mesh[from].setup.identity.address, mesh[to].setup.identity.address, payload));
  }

  Simulation simulation;
  Sorter sorter;
  mesh.on_transmit = [&](std::size_t from, const Transmit& transmission) {
    const bool data = sorter.is_data(from, transmission.datagram);
    (data ? simulation.data_frames : simulation.other_frames).add(transmission.datagram.size());
    return true;
  };
  const std::uint64_t earlier_collisions = mesh.air().counts().collisions;
  const Duration gap = Duration{1s} / scenario.rate;
  Duration unmoved{};
  for (std::uint64_t round = 0; round < std::uint64_t{scenario.seconds} * scenario.rate; ++round) {
    for (const auto& [from, packet] : conversations) mesh.send(from, packet);
    simulation.offered += conversations.size();
    mesh.run_for(gap);
    unmoved += gap;
    if (unmoved >= step && !topology) {
      terrain.move(scenario.speed * std::chrono::duration<double>{std::exchange(unmoved, {})}.count(), mesh);
    }
  }
  mesh.on_transmit = nullptr;
  simulation.collisions = mesh.air().counts().collisions - earlier_collisions;
  mesh.run_for(settling_time);

  simulation.algorithm = tools::algorithm_name(*mesh.ca_key);
  simulation.provider = signing_provider(*mesh.ca_key);
  for (std::size_t i = 0; i < mesh.size(); ++i) add(simulation.counters, mesh[i].node->counters());
  simulation.accounts = ledger.accounts();
  simulation.opening_balance = options.policy.opening_balance();
  simulation.audit = audit(ledger, *mesh.admission);
  return simulation;
}

SignatureCost signature_cost(const Counters& counters, std::uint32_t bundle) {
  const auto ratio = [](double amount, std::uint64_t count) { return count ? amount / static_cast<double>(count) : 0; };
  const auto microseconds = [](const Timing& timing) { return static_cast<double>(timing.total.count()) / 1000; };
  const auto& [sign, verify] = counters.data;
  const double ts = ratio(microseconds(sign), sign.count);
  const double tv = ratio(microseconds(verify), verify.count);
  const double n = ratio(static_cast<double>(counters.relayed.packets), counters.sent.packets);
  const double receipts = 1.0 / bundle;
  const std::uint64_t handlings = counters.sent.packets + counters.relayed.packets + counters.received.packets;
  return {.sign = ts,
          .verify = tv,
          .relays = n,
          .measured = ratio(microseconds(sign) + microseconds(verify), handlings),
          .published_every_hop = (ts * (1 + receipts) + tv * (n + receipts)) / (n + 2),
          .published_first_hop = (ts + tv) * (1 + receipts) / (n + 2)};
}

}  // namespace meshcrypt::scpd
