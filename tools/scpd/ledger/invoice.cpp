#include "tools/scpd/ledger/invoice.hpp"

#include "tools/scpd/ledger/currency.hpp"

namespace meshcrypt::scpd {
namespace {

void add_traffic(Invoice::Day& day, const Entry& entry) {
  if (entry.kind == EntryKind::sent) day.sent += entry.bytes;
  if (entry.kind == EntryKind::received) day.received += entry.bytes;
  if (entry.kind == EntryKind::relayed) day.relayed += entry.bytes;
  if (entry.kind == EntryKind::sent || entry.kind == EntryKind::received) {
    day.spent.units -= entry.amount;
  } else {
    day.earned.units += entry.amount;
  }
}

// Fills in the totals and the coins, from the opening balance and the lines.
void add_up(Invoice& invoice, const Currency& currency) {
  Amount& balance = invoice.closing =
      invoice.opening = {invoice.opening.units, in_coins(invoice.opening.units, currency)};
  const auto step = [&](Amount& line, Money sign, Amount& total, Money total_sign) {
    balance.units += sign * line.units;
    const Money before = std::exchange(balance.coins, in_coins(balance.units, currency));
    line.coins = sign * (balance.coins - before);
    total = {total.units + total_sign * line.units, total.coins + total_sign * line.coins};
  };
  for (Invoice::Transfer& each : invoice.payments) {
    each.kind == EntryKind::payout ? step(each.amount, 1, invoice.paid_out, -1)
                                   : step(each.amount, 1, invoice.paid_in, 1);
  }
  for (auto& [date, day] : invoice.days) step(day.spent, -1, invoice.spent, 1);
  for (auto& [date, day] : invoice.days) step(day.earned, 1, invoice.earned, 1);
}

}  // namespace

// The opening balance is today's, less all entries since. So the work grows with the month's age, not the ledger's.
Invoices make_invoices(Ledger& ledger, Month month, const std::optional<std::string>& account,
                       const Letterhead& present) {
  Invoices result;
  Period& period = result.period;
  std::map<std::string, Invoice> all;
  ledger.read([&] {
    period = period_of(month, read_closings(ledger), present);
    for (const Account& each : account ? std::vector{existing_account(ledger, *account)} : ledger.accounts()) {
      if (account || each.name != operator_account) all[each.name].opening.units = each.balance;
    }
    const Zone zone{period.letterhead.zone};
    std::map<std::int64_t, PaymentDetails> details = payment_details(ledger);
    ledger.each_bare_booking({.from = period.from}, account, [&](const Booking& booking) {
      const Date date = zone.date_at(booking.time);
      for (const Entry& entry : booking.entries) {
        const auto found = all.find(entry.account);
        if (found == all.end()) continue;
        Invoice& invoice = found->second;
        invoice.opening.units -= entry.amount;
        if (booking.time >= period.until) continue;
        if (is_payment(entry.kind)) {
          invoice.payments.push_back(
              {booking.number, booking.time, entry.kind, {entry.amount}, details[booking.number], booking.note});
        } else {
          add_traffic(invoice.days[date], entry);
        }
      }
    });
  });
  for (auto& [name, invoice] : all) {
    if (!account && invoice.opening.units == 0 && invoice.days.empty() && invoice.payments.empty()) continue;
    invoice.account = name;
    add_up(invoice, period.letterhead.currency);
    result.each.push_back(std::move(invoice));
  }
  return result;
}

}  // namespace meshcrypt::scpd
