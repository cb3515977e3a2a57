// A month of an account's entries, summed by day. Failures throw tools::Error.
#pragma once

#include "tools/scpd/ledger/closing.hpp"
#include "tools/scpd/ledger/payments.hpp"

namespace meshcrypt::scpd {

// Coins are not rounded each by itself, but are the steps of the rounded balance. So an invoice adds up as it is shown,
// and no amount is more than a coin out.
struct Amount {
  Money units = 0;
  Money coins = 0;
};

struct Invoice {
  struct Day {
    std::uint64_t sent = 0;  // bytes
    std::uint64_t received = 0;
    std::uint64_t relayed = 0;
    Amount spent;
    Amount earned;
  };
  struct Transfer {
    std::int64_t booking;
    Time time;
    EntryKind kind;
    Amount amount;  // what it adds to the balance
    PaymentDetails details;
    std::string note;
  };

  std::string account;
  std::map<Date, Day> days;  // that had traffic
  std::vector<Transfer> payments;
  // opening + paid_in - paid_out - spent + earned = closing
  Amount opening, paid_in, paid_out, spent, earned, closing;
};

struct Invoices {
  Period period;
  std::vector<Invoice> each;  // by account
};

// Of one account, or of all members that had a balance or an entry in the month. Outside a transaction.
Invoices make_invoices(Ledger& ledger, Month month, const std::optional<std::string>& account,
                       const Letterhead& present);

}  // namespace meshcrypt::scpd
