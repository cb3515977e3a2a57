// Finds two devices that run with one address, as after an SD card has been copied.
#pragma once

#include "tools/scpd/ledger/ledger.hpp"

namespace meshcrypt::scpd {

// Whether the address has lately had two daemons at once. Within Ledger::write().
//
// A daemon was surely running from when its petition arrived, less its uptime, until the time in the petition. A relay
// that holds the petition back only shortens that span. There are twins if it encloses another run's sighting. A
// restart never gives that, and costs one row's write.
inline bool has_twin(Ledger& ledger, const Ip& address, const Petition& petition, Time now) {
  constexpr Duration margin = 2s;       // for the difference between access points' clocks
  constexpr Duration remembered = 90s;  // each twin petitions at least twice in this time

  const Particulars& own = petition.particulars;
  const std::optional<Sighting> last = ledger.sighting(address);
  Time clash = last ? last->clash : Time{};
  const bool is_other = last && last->run != own.run;
  const bool ran_after = is_other && petition.time > last->received + margin;
  if (ran_after && now - std::chrono::seconds{own.uptime} + margin < last->sent) clash = now;
  // A sighting from the future was made by a clock that has since been put right.
  if (!last || ran_after || (is_other && last->received > now + margin)) {
    ledger.set_sighting(address, {own.run, petition.time, now, clash});
  }
  return std::chrono::abs(now - clash) < remembered;
}

}  // namespace meshcrypt::scpd
