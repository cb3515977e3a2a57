// usage: ledger_month LOCATION
// Makes a ledger in which 1,000 accounts have a million entries in March 2020, for bench/ledger/invoices. The claims
// have their real size, and are not genuine.
#include <cstdio>
#include <random>

#include "tools/scpd/ledger/ledger.hpp"

int main(int /*count*/, char** arguments) try {
  using namespace meshcrypt::scpd;
  constexpr int accounts = 1000, commits = 200, bookings_in_each = 1000;
  Ledger ledger{arguments[1], Opening::create};
  std::mt19937 random{1};
  const auto name = [](auto number) { return "member " + std::to_string(number % accounts); };
  Time time = std::chrono::sys_days{std::chrono::year{2020} / 3 / 1};
  ledger.write([&] {
    for (int i = 0; i < accounts; ++i)
      ledger.post(credit_booking(time, name(i), EntryKind::credit, 50'000'000, "cash"));
  });
  for (int commit = 0; commit < commits; ++commit) {
    ledger.write([&] {
      for (int i = 0; i < bookings_in_each; ++i) {
        const auto kib = static_cast<Money>(1 + random() % 2000);
        const auto bytes = static_cast<std::uint64_t>(kib) << 10;
        const Evidence evidence{hash(encode(time += 13s)), name(random()), name(random()), protocol_version,
                                Bytes(560, 1)};
        ledger.post({0,
                     time,
                     evidence,
                     "",
                     false,
                     {{evidence.source, EntryKind::sent, -200 * kib, bytes},
                      {evidence.destination, EntryKind::received, -100 * kib, bytes},
                      {name(random()), EntryKind::relayed, 30 * kib, bytes},
                      {name(random()), EntryKind::relayed, 30 * kib, bytes},
                      {operator_account, EntryKind::margin, 240 * kib}}});
      }
    });
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
