// Periods that are closed: no booking in one is ever added or changed. Failures throw tools::Error.
#pragma once

#include "tools/scpd/ledger/calendar.hpp"
#include "tools/scpd/ledger/ledger.hpp"

namespace meshcrypt::scpd {

struct Closing {
  Time from;  // the end of the one before
  Time until;
  Letterhead letterhead;       // as it was then
  std::optional<Digest> seal;  // none if closing it was cut short
  std::string archive;         // the file that its claims have gone to, or empty

  [[nodiscard]] Span span() const { return {from, until}; }
};

// In order.
std::vector<Closing> read_closings(Ledger& ledger);

// Closes all before that time, or finishes doing so. Returns the period that the moment before it lies in.
Closing close_period(Ledger& ledger, Time until, const Letterhead& letterhead);

// A hash of all that the period's invoices rest on. Within a transaction.
Digest seal_of(Ledger& ledger, const Closing& closing);

// A month that is closed keeps the zone and the currency of that time. Each begins where the one before has ended.
struct Period {
  Month month;
  Time from;
  Time until;
  Letterhead letterhead;
  std::optional<Digest> seal;  // if it is closed
};
Period period_of(Month month, const std::vector<Closing>& closings, const Letterhead& present);

}  // namespace meshcrypt::scpd
