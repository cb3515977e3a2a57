// What an access point tells a member who is looking at the books.
#pragma once

#include <tuple>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

struct Currency {
  std::string name;           // or empty, for the ledger's own units
  std::uint64_t units = 1;    // of the ledger, in one of it
  std::uint8_t decimals = 0;  // that are shown
  static auto fields(auto& m) { return std::tie(m.name, m.units, m.decimals); }
};

// How the operator presents the books.
struct Letterhead {
  std::string name;
  std::string zone = "UTC";
  Currency currency{};
  std::string top_up{};  // how to pay
  static auto fields(auto& m) { return std::tie(m.name, m.zone, m.currency, m.top_up); }
};

struct History {
  static constexpr std::size_t length = 31;
  struct Day {
    std::uint64_t spent = 0;
    std::uint64_t earned = 0;
    static auto fields(auto& m) { return std::tie(m.spent, m.earned); }
  };

  Letterhead letterhead;
  std::uint64_t credit_limit = 0;
  Time time;
  std::uint32_t today = 0;  // in days since 1970, by the letterhead's zone
  std::vector<Day> days;    // up to that one
  static auto fields(auto& m) { return std::tie(m.letterhead, m.credit_limit, m.time, m.today, m.days); }
};

}  // namespace meshcrypt::scpd
