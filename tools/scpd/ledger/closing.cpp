#include "tools/scpd/ledger/closing.hpp"

#include "tools/scpd/ledger/payments.hpp"

namespace meshcrypt::scpd {
namespace {

Period without_start(Month month, const std::vector<Closing>& closings, const Letterhead& present) {
  for (const Closing& closing : closings) {
    const Time end = Zone{closing.letterhead.zone}.end_of(month);
    if (end <= closing.until) return {month, {}, end, closing.letterhead, closing.seal};
  }
  return {month, {}, Zone{present.zone}.end_of(month), present, std::nullopt};
}

}  // namespace

std::vector<Closing> read_closings(Ledger& ledger) {
  std::vector<Closing> all;
  for (const Row& row :
       ledger.engine().query("SELECT ending, letterhead, seal, archive FROM closings ORDER BY ending", {})) {
    all.push_back({all.empty() ? Time::min() : all.back().until, as_time(row[0]), decoded<Letterhead>(row[1]),
                   as<Bytes>(row[2]).empty() ? std::nullopt : std::optional{decoded<Digest>(row[2])},
                   as<std::string>(row[3])});
  }
  return all;
}

Closing close_period(Ledger& ledger, Time until, const Letterhead& letterhead) {
  std::vector<Closing> closings;
  ledger.write([&] {
    if (until > ledger.closed_until())
      ledger.store("closings", {integer(until), encode(letterhead), Bytes{}, std::string{}});
    closings = read_closings(ledger);
  });
  // Nothing in them can change now, so booking need not wait for this.
  for (Closing& closing : closings) {
    if (closing.seal) continue;
    ledger.read([&] { closing.seal = seal_of(ledger, closing); });
    ledger.write([&] {
      ledger.engine().query("UPDATE closings SET seal = $1 WHERE ending = $2",
                            {to_bytes(*closing.seal), integer(closing.until)});
    });
  }
  const auto found = std::ranges::lower_bound(closings, until, {}, &Closing::until);
  if (found == closings.end()) throw tools::Error("a period cannot end before the ledger's times begin, in 1970");
  return *found;
}

Digest seal_of(Ledger& ledger, const Closing& closing) {
  const auto wide = [](std::int64_t number) { return static_cast<std::uint64_t>(number); };
  const std::map<std::int64_t, PaymentDetails> payments = payment_details(ledger);
  Digest seal = hash(labelled("closing", encode(ledger.id(), closing.until, closing.letterhead)));
  ledger.each_bare_booking(closing.span(), std::nullopt, [&](const Booking& booking) {
    const auto found = payments.find(booking.number);
    const PaymentDetails details = found == payments.end() ? PaymentDetails{} : found->second;
    Writer out;
    out.append(encode(seal, wide(booking.number), booking.time, booking.note, booking.overdraft, details.reference,
                      wide(details.reverses)));
    for (const auto& [account, kind, amount, bytes] : booking.entries)
      out.append(encode(account, std::string{name_of(kind)}, wide(amount), bytes));
    seal = hash(out.take());
  });
  return seal;
}

Period period_of(Month month, const std::vector<Closing>& closings, const Letterhead& present) {
  Period period = without_start(month, closings, present);
  period.from = without_start(month - std::chrono::months{1}, closings, present).until;
  return period;
}

}  // namespace meshcrypt::scpd
