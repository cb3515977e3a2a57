// usage: scpd_past CONFIG ACCOUNT...
// Makes an access point's ledger with forty days of made-up use, for pages to show. It has no evidence.
#include <random>

#include "tools/common/store/writing.hpp"
#include "tools/scpd/config/config.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/ledger/ledger.hpp"

int main(int count, char** arguments) try {
  using namespace meshcrypt::scpd;
  const Config config = read_config(arguments[1]);
  meshcrypt::tools::make_folders(config.state_dir, 0700);
  Ledger ledger{config.ledger, Opening::create};
  const std::vector<std::string> accounts(arguments + 2, arguments + count);
  std::mt19937 random{1};
  ledger.write([&] {
    for (int days = 40; days >= 0; --days) {
      const Time time = wall_clock() - std::chrono::days{days};
      for (std::size_t i = 0; i < accounts.size(); ++i) {
        if (days % 20 == 0 && days > 0)
          ledger.post(credit_booking(time, accounts[i], EntryKind::credit, 2'000'000'000, ""));
        const std::uint64_t kib = 200'000 + random() % 900'000;
        const auto price = static_cast<Money>(100 * kib);
        const Money reward = price * 3 / 10;
        ledger.post({0,
                     time,
                     std::nullopt,
                     "",
                     false,
                     {{accounts[i], EntryKind::received, -price, kib << 10},
                      {accounts[(i + 1) % accounts.size()], EntryKind::relayed, reward, kib << 10},
                      {operator_account, EntryKind::margin, price - reward}}});
      }
    }
  });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
