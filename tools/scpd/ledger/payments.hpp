// Money that changes hands outside the mesh: members' top-ups, and what is paid out to relays' owners. Failures throw
// tools::Error.
#pragma once

#include "tools/scpd/ledger/ledger.hpp"

namespace meshcrypt::scpd {

struct Payment {
  EntryKind kind;  // credit or payout
  std::string account;
  Money amount = 0;       // that is paid in, or out
  std::string reference;  // the bank's or the receipt's, or empty
  std::string note;
};

struct Paid {
  std::int64_t booking = 0;
  Money amount = 0;          // of that booking, as in Payment
  bool is_repeat = false;    // so nothing has changed
  bool is_reversed = false;  // of a repeat
  Account account;           // afterwards
};

// A payment whose reference has been booked for the same account and amount changes nothing.

// Only `may_open` lets it name an account that the ledger lacks. That gets its opening credit when it first registers.
Paid pay_in(Ledger& ledger, const Payment& payment, bool may_open, Time now);
// At most payable().
Paid pay_out(Ledger& ledger, const Payment& payment, Time now);
// Books the opposite of the account's payment that has this number, or else the reference. Its amount is not used.
Paid reverse(Ledger& ledger, const Payment& payment, std::optional<std::int64_t> booking, Time now);

struct Earnings {
  Money earned = 0;
  Money withheld = 0;  // from overdrafts, while an end that owes them is still below zero
  Money paid_out = 0;
  Money balance = 0;

  [[nodiscard]] Money payable() const { return std::max<Money>(0, std::min(balance, earned - withheld - paid_out)); }
};
Earnings earnings_of(Ledger& ledger, const std::string& account);

// The account, or an error that names the most similar ones.
Account existing_account(Ledger& ledger, const std::string& name, std::string_view advice = {});

// Within Ledger::write(), as one of its nodes registers: whether its opening credit is due, which it then is no longer.
bool open_account(Ledger& ledger, const std::string& account);

struct PaymentDetails {
  std::string reference;
  std::int64_t reverses = 0;  // a booking, or 0
};
// By booking. Opening credits, and credits from before there were references, have none.
std::map<std::int64_t, PaymentDetails> payment_details(Ledger& ledger);

}  // namespace meshcrypt::scpd
