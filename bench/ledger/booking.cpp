// Claims booked a second by the wall clock, on each engine, with a short history and with ten times as much.
// With the argument `growth`: what a day of pings adds to the ledger.
#include <algorithm>
#include <cstdio>

#include "tests/ledger/workload.hpp"
#include "tools/common/pki/providers.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr std::size_t customers = 100;
constexpr std::uint32_t claims_per_round = 960;
constexpr std::uint32_t rounds = 12;
constexpr std::uint32_t short_history = 12'000;  // half way through the rounds

class Books {
 public:
  Books(const char* engine, std::uint32_t history)
      : ledger_(new_location(engine), Opening::or_create), workload_(ledger_, customers) {
    const std::uint32_t start = history - rounds * claims_per_round / 2;
    while (made_ < start) workload_.file(office_, next_claims(std::min(claims_per_round, start - made_)));
  }

  // Returns the seconds that one round takes.
  double measure(std::size_t petitions_per_commit) {
    const std::vector<Claim> claims = next_claims(claims_per_round);
    const auto start = std::chrono::steady_clock::now();
    workload_.file(office_, claims, petitions_per_commit);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    std::uint64_t booked = 0;
    for (const Account& account : ledger_.accounts()) booked += account.sent;
    if (booked != made_ * Workload::step) throw tools::Error("a claim was not booked");
    return elapsed.count();
  }

 private:
  // A hundred flows are live at a time, and each is claimed five times. Every claim makes a booking or extends one.
  std::vector<Claim> next_claims(std::uint32_t count) {
    std::vector<Claim> claims;
    for (; claims.size() < count; ++made_) {
      claims.push_back(workload_.claim(made_ / 500 * 100 + made_ % 100, made_ / 100 % 5 + 1));
    }
    return claims;
  }

  Ledger ledger_;
  Workload workload_;
  Office office_ = workload_.office(ledger_);
  std::uint32_t made_ = 0;
};

void report(const char* engine) {
  Books young{engine, short_history};
  Books old{engine, 10 * short_history};
  // In turns, so that a change in the machine's load falls on both.
  double young_seconds = 0, old_seconds = 0;
  for (std::uint32_t i = 0; i < rounds; ++i) {
    young_seconds += young.measure(Office::max_group);
    old_seconds += old.measure(Office::max_group);
  }
  const double before = rounds * claims_per_round / young_seconds;
  const double after = rounds * claims_per_round / old_seconds;
  std::printf("| %s | %.0f | %.0f | %.2f | %.0f |\n", engine, before, after, after / before,
              claims_per_round / old.measure(1));
}

void report_growth(const char* engine) {
  const std::string location = new_location(engine);
  Ledger ledger{location, Opening::or_create};
  Workload workload{ledger, 4};
  Office office = workload.office(ledger);
  forbid_vacuum(location);
  const std::int64_t before = size_on_disk(location);
  workload.ping_for(office, 24h, limits::claim_delay);
  std::printf("%s: %.2f MB a day\n", engine, static_cast<double>(size_on_disk(location) - before) / 1e6);
}

}  // namespace
}  // namespace meshcrypt::scpd

int main(int argc, char** argv) try {
  const meshcrypt::tools::Providers providers;
  if (argc > 1 && argv[1] == std::string_view{"growth"}) {
    for (const char* engine : {"sqlite", "postgres"}) meshcrypt::scpd::report_growth(engine);
    return 0;
  }
  std::puts("| Engine | After 12,000 claims | After 120,000 | Ratio | One petition to a commit |");
  std::puts("|---|--:|--:|--:|--:|");
  for (const char* engine : {"sqlite", "postgres"}) meshcrypt::scpd::report(engine);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
