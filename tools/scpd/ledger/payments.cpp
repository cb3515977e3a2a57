#include "tools/scpd/ledger/payments.hpp"

#include <fmt/core.h>
#include <numeric>

#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::in_quotes;

// Levenshtein's, in bytes and in any letter case.
std::size_t distance_between(const std::string& one, const std::string& other) {
  const std::string a = tools::ascii_lowercase(one);
  const std::string b = tools::ascii_lowercase(other);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      diagonal = std::exchange(row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (c != b[j])}));
    }
  }
  return row.back();
}

Money signed_amount(EntryKind kind, Money amount) { return kind == EntryKind::payout ? -amount : amount; }

// A payment as it is booked.
struct Earlier {
  std::int64_t number;
  Entry entry;
  std::optional<std::int64_t> reversal;

  [[nodiscard]] Money amount() const { return signed_amount(entry.kind, entry.amount); }
};

std::vector<Earlier> read_earlier(Ledger& ledger, const std::vector<Row>& numbers) {
  std::vector<Earlier> found;
  for (const Row& number : numbers) {
    const Booking booking = ledger.bookings(number).begin()->second;
    const auto reversals = ledger.engine().query("SELECT booking FROM payments WHERE reverses = $1", number);
    found.push_back({booking.number, booking.entries.at(0),
                     reversals.empty() ? std::nullopt : std::optional{as<std::int64_t>(reversals[0][0])}});
  }
  return found;
}

std::vector<Earlier> with_reference(Ledger& ledger, const std::string& reference) {
  if (reference.empty()) return {};
  return read_earlier(
      ledger, ledger.engine().query("SELECT booking FROM payments WHERE reference = $1 AND reverses = 0 ORDER BY 1",
                                    {reference}));
}

// A reference that has been reversed is free for the payment as it should have been.
std::optional<Paid> repeat_of(Ledger& ledger, const Payment& payment) {
  const std::vector<Earlier> all = with_reference(ledger, payment.reference);
  for (const Earlier& each : all) {
    if (each.entry.kind == payment.kind && each.entry.account == payment.account && each.amount() == payment.amount) {
      return Paid{each.number, payment.amount, true, each.reversal.has_value(), *ledger.account(payment.account)};
    }
  }
  for (const Earlier& each : all) {
    if (each.reversal) continue;
    throw tools::Error(
        fmt::format("the reference {} is that of booking {}, a {} of {} for {}; give another, or --reverse that one",
                    in_quotes(payment.reference), each.number, name_of(each.entry.kind), each.amount(),
                    in_quotes(each.entry.account)));
  }
  return std::nullopt;
}

Paid book_payment(Ledger& ledger, const Payment& payment, std::int64_t reverses, Time now) {
  const std::int64_t number = ledger.post(
      credit_booking(now, payment.account, payment.kind, signed_amount(payment.kind, payment.amount), payment.note));
  ledger.store("payments", {number, payment.reference, reverses});
  return {number, payment.amount, false, false, *ledger.account(payment.account)};
}

// SQLite takes a CROSS JOIN's tables in their order, and so does not read all the entries.
Money paid_out_to(Ledger& ledger, const std::string& account) {
  const Row sum = ledger.engine().query(
      "SELECT CAST(coalesce(sum(amount), 0) AS bigint) FROM payments CROSS JOIN entries"
      " WHERE entries.booking = payments.booking AND account = $1 AND kind = 'payout'",
      {account})[0];
  return -as<std::int64_t>(sum[0]);
}

}  // namespace

Account existing_account(Ledger& ledger, const std::string& name, std::string_view advice) {
  if (auto account = ledger.account(name)) return std::move(*account);
  std::vector<std::string> similar;
  for (const Account& each : ledger.accounts()) {
    if (each.name != operator_account && distance_between(each.name, name) <= 2)
      similar.push_back(in_quotes(each.name));
  }
  throw tools::Error(fmt::format("there is no account {}{}{}", in_quotes(name),
                                 similar.empty() ? "" : " (similar: " + tools::first_few(similar, ", ") + ")", advice));
}

bool open_account(Ledger& ledger, const std::string& account) {
  return !ledger.account(account) ||
         !ledger.engine().query("DELETE FROM unopened WHERE account = $1 RETURNING account", {account}).empty();
}

Paid pay_in(Ledger& ledger, const Payment& payment, bool may_open, Time now) {
  Paid paid;
  ledger.write([&] {
    if (!may_open) {
      existing_account(ledger, payment.account,
                       "; for a member who has not registered yet, publish the certificate or add --new");
    }
    if (const auto repeat = repeat_of(ledger, payment)) return void(paid = *repeat);
    if (!ledger.account(payment.account)) ledger.store("unopened", {payment.account});
    paid = book_payment(ledger, payment, 0, now);
  });
  return paid;
}

Earnings earnings_of(Ledger& ledger, const std::string& account) {
  Earnings earnings;
  ledger.read([&] {
    const Account totals = existing_account(ledger, account);
    earnings = {totals.earned, 0, paid_out_to(ledger, account), totals.balance};
    std::set<std::string> debtors;
    for (const Account& each : ledger.accounts()) {
      if (each.balance < 0 && each.name != operator_account) debtors.insert(each.name);
    }
    if (debtors.empty()) return;
    ledger.each_booking(account, [&](const Booking& booking) {
      const auto& basis = booking.evidence;
      if (!booking.overdraft || !basis || (!debtors.contains(basis->source) && !debtors.contains(basis->destination)))
        return;
      for (const Entry& entry : booking.entries) {
        if (entry.kind == EntryKind::relayed && entry.account == account) earnings.withheld += entry.amount;
      }
    });
  });
  return earnings;
}

Paid pay_out(Ledger& ledger, const Payment& payment, Time now) {
  if (payment.amount <= 0) throw tools::Error("a payout is more than 0; --reverse takes one back");
  // Reading the overdrafts may take long, so it is not done as the writer. Rewards that come meanwhile do not count.
  Earnings earnings = earnings_of(ledger, payment.account);
  Paid paid;
  ledger.write([&] {
    if (const auto repeat = repeat_of(ledger, payment)) return void(paid = *repeat);
    earnings.paid_out = paid_out_to(ledger, payment.account);
    earnings.balance = ledger.account(payment.account)->balance;
    if (payment.amount > earnings.payable()) {
      throw tools::Error(
          fmt::format("at most {} can be paid out to {}: it has earned {}, of which {} rests on overdrafts and {} has "
                      "been paid out, and its balance is {}",
                      earnings.payable(), in_quotes(payment.account), earnings.earned, earnings.withheld,
                      earnings.paid_out, earnings.balance));
    }
    paid = book_payment(ledger, payment, 0, now);
  });
  return paid;
}

Paid reverse(Ledger& ledger, const Payment& payment, std::optional<std::int64_t> booking, Time now) {
  Paid paid;
  ledger.write([&] {
    const Account account = existing_account(ledger, payment.account);
    std::vector<Earlier> found =
        booking ? read_earlier(ledger,
                               ledger.engine().query("SELECT number FROM bookings WHERE number = $1 AND NOT EXISTS"
                                                     " (SELECT 1 FROM payments WHERE booking = $1 AND reverses <> 0)",
                                                     {*booking}))
                : with_reference(ledger, payment.reference);
    std::erase_if(found, [&](const Earlier& each) {
      return each.entry.kind != payment.kind || each.entry.account != payment.account;
    });
    if (found.empty()) {
      throw tools::Error(fmt::format(
          "{} has no {} with {}", in_quotes(payment.account), name_of(payment.kind),
          booking ? "the number " + std::to_string(*booking) : "the reference " + in_quotes(payment.reference)));
    }
    const Earlier& last = found.back();
    if (last.reversal) return void(paid = {*last.reversal, -last.amount(), true, false, account});
    Payment opposite = payment;
    opposite.amount = -last.amount();
    if (opposite.note.empty()) opposite.note = fmt::format("reverses booking {}", last.number);
    paid = book_payment(ledger, opposite, last.number, now);
  });
  return paid;
}

std::map<std::int64_t, PaymentDetails> payment_details(Ledger& ledger) {
  std::map<std::int64_t, PaymentDetails> all;
  for (const Row& row : ledger.engine().query("SELECT booking, reference, reverses FROM payments", {})) {
    all[as<std::int64_t>(row[0])] = {as<std::string>(row[1]), as<std::int64_t>(row[2])};
  }
  return all;
}

}  // namespace meshcrypt::scpd
