// `scpd simulate`.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "tools/common/store/files.hpp"
#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/cli/output.hpp"
#include "tools/scpd/daemon/clock.hpp"

namespace meshcrypt::scpd {
namespace {

double percent(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

Json delivery_json(const Simulation& simulation) {
  const Counters& counters = simulation.counters;
  return {{"offered", simulation.offered},
          {"delivered", counters.received.packets},
          {"delivered_percent", percent(counters.received.packets, simulation.offered)},
          {"route_requests", counters.route_requests}};
}

// What went on the air beside the inner packets themselves, as a part of those.
Json overhead_json(const Simulation& simulation) {
  const std::uint64_t payload = simulation.counters.sent.bytes + simulation.counters.relayed.bytes;
  const std::uint64_t framing = simulation.data_frames.bytes - std::min(payload, simulation.data_frames.bytes);
  return {{"data_frames", simulation.data_frames.packets},
          {"other_frames", simulation.other_frames.packets},
          {"collisions", simulation.collisions},
          {"framing_percent", std::lround(percent(framing, payload))},
          {"control_percent", std::lround(percent(simulation.other_frames.bytes, payload))}};
}

Json books_json(const Simulation& simulation) {
  Money sum = 0;
  Money paid = 0;
  Money earned = 0;
  for (const Account& account : simulation.accounts) {
    sum += account.balance;
    if (account.name == operator_account) continue;
    paid += std::max<Money>(0, simulation.opening_balance - account.balance);
    earned += std::max<Money>(0, account.balance - simulation.opening_balance);
  }
  return {{"chargeable_bytes", simulation.counters.chargeable.bytes},
          {"booked_bytes", simulation.audit.bytes},
          {"net_payers_paid", paid},
          {"net_earners_earned", earned},
          {"operator_kept", paid - earned},
          {"sum_of_balances", sum},
          {"audit_passed", simulation.audit.fault_count == 0}};
}

Json signatures_json(const Simulation& simulation, const Settings& settings) {
  const SignatureCost cost = signature_cost(simulation.counters, settings.bundle);
  return {{"provider", simulation.provider},
          {"sign_us", cost.sign},
          {"verify_us", cost.verify},
          {"mean_relays", cost.relays},
          {"measured_us", cost.measured},
          {"published_every_hop_us", cost.published_every_hop},
          {"published_first_hop_us", cost.published_first_hop}};
}

void print_comparison(const std::string& title, const Json& runs, const char* part) {
  Json rows = Json::array();
  for (const Json& run : runs) {
    rows.push_back({{"algorithm", run.at("algorithm")}});
    rows.back().update(run.at(part));
  }
  print_line('\n' + title);
  print_table(rows);
}

}  // namespace

int simulate_command(const Arguments& arguments) {
  Scenario scenario = arguments.scenario;
  if (const std::string& path = arguments.topology; !path.empty()) {
    scenario.topology = parse_topology(tools::read_file(path, max_topology_size), path, scenario.reach());
    scenario.nodes = static_cast<unsigned>(scenario.topology->access_points.size());
  }
  Json runs = Json::array();
  bool sound = true;
  for (const std::string& algorithm : arguments.algorithms) {
    if (isatty(STDERR_FILENO) != 0) {
      fmt::print(stderr, "Simulating with key {} of {}\n", runs.size() + 1, arguments.algorithms.size());
    }
    const Simulation simulation = simulate(scenario, algorithm, thread_clock);
    sound &= simulation.audit.fault_count == 0;
    runs.push_back({{"algorithm", simulation.algorithm},
                    {"delivery", delivery_json(simulation)},
                    {"overhead", overhead_json(simulation)},
                    {"books", books_json(simulation)},
                    {"signatures", signatures_json(simulation, scenario.settings)},
                    {"drops", drops_json(simulation.counters)},
                    {"accounts", json_of(simulation.accounts)}});
  }
  if (arguments.format == Format::json) {
    print_json({{"seed", scenario.seed}, {"nodes", scenario.nodes}, {"seconds", scenario.seconds}, {"runs", runs}});
  } else {
    const std::string how = scenario.topology ? "as the topology has them"
                                              : fmt::format("at {:.1f} m/s, with {:.1f}% loss on each link",
                                                            scenario.speed, scenario.loss_percent);
    print_line(fmt::format("{} nodes for {} s {}; seed {}", scenario.nodes, scenario.seconds, how, scenario.seed));
    print_comparison("Delivery, in packets", runs, "delivery");
    print_comparison("Overhead, beside the bytes of the inner packets on each hop", runs, "overhead");
    print_comparison("The books", runs, "books");
    print_comparison("Signature time for a node and packet, beside the published formulas", runs, "signatures");
  }
  return sound ? 0 : 1;
}

}  // namespace meshcrypt::scpd
