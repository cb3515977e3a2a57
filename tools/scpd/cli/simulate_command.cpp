// `scpd simulate`.
#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/cli/output.hpp"
#include "tools/scpd/daemon/clock.hpp"

namespace meshcrypt::scpd {
namespace {

double percent(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

Json delivery_json(const Report& report) {
  const Counters& counters = report.counters;
  return {{"offered", report.offered},
          {"delivered", counters.received.packets},
          {"delivered_percent", percent(counters.received.packets, report.offered)},
          {"route_requests", counters.route_requests}};
}

// What went on the air beside the inner packets themselves, as a part of those.
Json overhead_json(const Report& report) {
  const std::uint64_t payload = report.counters.sent.bytes + report.counters.relayed.bytes;
  const std::uint64_t framing = report.data_frames.bytes - std::min(payload, report.data_frames.bytes);
  return {{"data_frames", report.data_frames.packets},
          {"other_frames", report.other_frames.packets},
          {"framing_percent", std::lround(percent(framing, payload))},
          {"control_percent", std::lround(percent(report.other_frames.bytes, payload))}};
}

Json books_json(const Report& report) {
  Money sum = 0;
  Money paid = 0;
  Money earned = 0;
  for (const Account& account : report.accounts) {
    sum += account.balance;
    if (account.name == operator_account) continue;
    paid += std::max<Money>(0, report.opening_balance - account.balance);
    earned += std::max<Money>(0, account.balance - report.opening_balance);
  }
  return {{"chargeable_bytes", report.counters.chargeable.bytes},
          {"booked_bytes", report.audit.bytes},
          {"net_payers_paid", paid},
          {"net_earners_earned", earned},
          {"operator_kept", paid - earned},
          {"sum_of_balances", sum},
          {"audit_passed", report.audit.fault_count == 0}};
}

Json signatures_json(const Report& report, const Settings& settings) {
  const SignatureCost cost = signature_cost(report.counters, settings.bundle);
  return {{"provider", report.provider},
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

int simulate_command(const Scenario& scenario, const std::vector<std::string>& algorithms, Format format) {
  Json runs = Json::array();
  bool sound = true;
  for (const std::string& algorithm : algorithms) {
    const Report report = simulate(scenario, algorithm, thread_clock);
    sound &= report.audit.fault_count == 0;
    Json accounts = Json::array();
    for (const Account& account : report.accounts) accounts.push_back(json_of(account));
    runs.push_back({{"algorithm", report.algorithm},
                    {"delivery", delivery_json(report)},
                    {"overhead", overhead_json(report)},
                    {"books", books_json(report)},
                    {"signatures", signatures_json(report, scenario.settings)},
                    {"drops", drops_json(report.counters)},
                    {"accounts", std::move(accounts)}});
  }
  if (format == Format::json) {
    print_json({{"seed", scenario.seed}, {"nodes", scenario.nodes}, {"seconds", scenario.seconds}, {"runs", runs}});
  } else {
    print_line(std::to_string(scenario.nodes) + " nodes for " + std::to_string(scenario.seconds) + " s at " +
               text_of(scenario.speed) + " m/s, with " + text_of(scenario.loss_percent) + "% loss on each link; seed " +
               std::to_string(scenario.seed));
    print_comparison("Delivery, in packets", runs, "delivery");
    print_comparison("Overhead, beside the bytes of the inner packets on each hop", runs, "overhead");
    print_comparison("The books", runs, "books");
    print_comparison("Signature time for a node and packet, beside the published formulas", runs, "signatures");
  }
  return sound ? 0 : 1;
}

}  // namespace meshcrypt::scpd
