// Payments, invoices and closing, in both engines. The workload's clock starts at 2030-01-01T00:00Z.
#include <filesystem>
#include <random>

#include "tests/ledger/books_fixture.hpp"
#include "tools/scpd/ledger/archive.hpp"
#include "tools/scpd/ledger/copy.hpp"
#include "tools/scpd/ledger/currency.hpp"
#include "tools/scpd/web/invoice_views.hpp"

namespace meshcrypt::scpd {
namespace {

class Billing : public Books {
 protected:
  static constexpr EntryKind credit = EntryKind::credit, payout = EntryKind::payout;

  static Time at(const char* text) { return tools::parse_time(text); }
  Money gain(const char* account) { return ledger.account(account).value().balance - Policy{}.opening_balance(); }
  void file(std::uint32_t flow, std::uint32_t steps) {
    workload.file(office, std::vector{workload.claim(flow, steps)});
  }

  Paid pay(const char* account, Money amount, const char* reference, bool may_open = false) {
    return pay_in(ledger, {credit, account, amount, reference, ""}, may_open, workload.now());
  }
  Paid undo(EntryKind kind, const char* account, const char* reference, std::optional<std::int64_t> booking = {}) {
    return reverse(ledger, {kind, account, 0, reference, ""}, booking, workload.now());
  }

  // From one account to another, with no evidence.
  void spend(Time time, const std::string& from, const std::string& to, Money amount) {
    ledger.post(
        {0, time, std::nullopt, "", false, {{from, EntryKind::sent, -amount, 1}, {to, EntryKind::relayed, amount, 1}}});
  }

  Invoices invoices(const char* month, const std::optional<std::string>& account = std::nullopt) {
    return make_invoices(ledger, parse_month(month), account, head);
  }
  static std::string text_of(const Invoices& invoices) {
    std::string text;
    for (const auto write : {write_invoices_as_html, write_invoices_as_csv, write_invoices_as_json}) {
      write(invoices, [&](std::string_view more) { text += more; });
    }
    return text;
  }

  std::vector<std::string> faults(const std::vector<std::string>& archives = {}) {
    return audit(ledger, workload.admission(), archives).faults;
  }

  Letterhead head{"Quay", "Europe/Oslo", {"NOK", 100'000, 2}, ""};
  const std::string archive = new_location("sqlite");
};

INSTANTIATE_TEST_SUITE_P(, Billing, testing::Values("sqlite", "postgres"), [](const auto& each) { return each.param; });

TEST_P(Billing, PaymentIsBookedOnceAndCanBeReversedOnce) {
  const Paid first = pay("0", 500, "R1");
  const Paid again = pay("0", 500, "R1");
  EXPECT_TRUE(!first.is_repeat && again.is_repeat && again.booking == first.booking);
  EXPECT_FAILURE("the reference 'R1' is that of booking", pay("0", 501, "R1"));
  EXPECT_FAILURE("the reference 'R1' is that of booking", pay("1", 500, "R1"));
  EXPECT_FAILURE("'1' has no credit with the reference 'R1'", undo(credit, "1", "R1"));
  EXPECT_EQ(gain("0"), 500);

  const Paid reversal = undo(credit, "0", "R1");
  EXPECT_TRUE(undo(credit, "0", "", first.booking).is_repeat);
  EXPECT_FAILURE("has no credit with the number", undo(credit, "0", "", reversal.booking));
  EXPECT_TRUE(pay("0", 500, "R1").is_reversed);
  EXPECT_FALSE(pay("1", 500, "R1").is_repeat) << "it was meant for this account";
  EXPECT_TRUE(undo(credit, "0", "R1").is_repeat);
  EXPECT_EQ(std::pair(gain("0"), gain("1")), std::pair(Money{0}, Money{500}));

  pay("2", 7, "");
  undo(credit, "2", "", pay("2", 7, "").booking);
  EXPECT_EQ(gain("2"), 7);
  EXPECT_EQ(audited(location), 0U);
}

TEST_P(Billing, AccountThatIsCreditedFirstStillGetsItsOpeningCreditOnce) {
  EXPECT_FAILURE("there is no account 'alice'", pay("alice", 5, ""));
  pay("alice", 5, "", /*may_open=*/true);
  EXPECT_FAILURE("there is no account 'Alcie' (similar: 'alice')", pay("Alcie", 5, ""));
  pay("4", 9, "", /*may_open=*/true);
  for (int i = 0; i < 2; ++i) {
    const Workload more{ledger, 5};
    EXPECT_EQ(std::pair(gain("3"), gain("4")), std::pair(Money{0}, Money{9}));
  }
}

TEST_P(Billing, RelayIsPaidOnlyWhatTheOperatorHasReceived) {
  const auto pay_relay = [&](Money amount, const char* reference) {
    return pay_out(ledger, {payout, "1", amount, reference, ""}, workload.now());
  };
  file(0, 10);
  pay("0", -ledger.account("0")->balance, "");
  file(4, 20);
  EXPECT_FAILURE("at most 300 can be paid out to '1': it has earned 900, of which 600 rests on overdrafts",
                 pay_relay(301, "P1"));
  pay_relay(300, "P1");
  EXPECT_TRUE(pay_relay(300, "P1").is_repeat);
  EXPECT_FAILURE("at most 0", pay_relay(1, "P2"));
  EXPECT_FAILURE("more than 0", pay_relay(-1, "P2"));
  pay("0", 4000, "");
  EXPECT_EQ(earnings_of(ledger, "1").payable(), 600);
  undo(payout, "1", "P1");
  EXPECT_EQ(earnings_of(ledger, "1").payable(), 900);
  pay("1", 50 - ledger.account("1")->balance, "");
  EXPECT_EQ(earnings_of(ledger, "1").payable(), 50);
  EXPECT_EQ(audited(location), 30 * Workload::step);
}

TEST_P(Billing, MonthsAndDaysAreTheOperatorsAcrossAChangeOfClocks) {
  ledger.write([&] {
    Money amount = 1;
    // Not in the order of their times, as when an access point's clock is wrong.
    for (const char* time : {"2030-03-31T22:00Z", "2030-02-28T22:59:59Z", "2030-02-28T23:00Z", "2030-03-30T23:00Z",
                             "2030-03-31T21:59:59Z"}) {
      spend(at(time), "0", "1", std::exchange(amount, 10 * amount));
    }
  });
  const Invoice march = invoices("2030-03", "0").each.at(0);
  EXPECT_EQ(march.opening.units, Policy{}.opening_balance() - 10);
  std::map<std::string, Money> days;
  for (const auto& [date, day] : march.days) days[date_text(date)] = day.spent.units;
  EXPECT_EQ(days, (std::map<std::string, Money>{{"2030-03-01", 100}, {"2030-03-31", 11'000}}));
  EXPECT_EQ(invoices("2030-04", "0").each.at(0).opening.units, march.closing.units);
  EXPECT_TRUE(invoices("2029-12").each.empty());
  for (const char* text : {"2030-13", "2030-03-01", "May", "", "1969-01"})
    EXPECT_FAILURE("is not a month", parse_month(text));
}

TEST_P(Billing, InvoicesAddUpToTheLedgerInUnitsAndAsShown) {
  std::mt19937 random{1};
  const auto account = [&] { return std::to_string(random() % 4); };
  ledger.write([&] {
    for (int i = 0; i < 2100; ++i)
      spend(workload.now() + i * 40min, account(), account(), static_cast<Money>(random() % 3000));
  });
  pay("2", 1'250'000, "R1");
  pay_out(ledger, {payout, "3", 1499, "P1", ""}, workload.now());

  std::map<std::string, Amount> balances;
  for (const char* month : {"2030-01", "2030-02", "2030-03"}) {
    for (const Invoice& each : invoices(month).each) {
      for (const auto part : {&Amount::units, &Amount::coins}) {
        Money sum = balances[each.account].*part;
        EXPECT_EQ(each.opening.*part, sum);
        for (const Invoice::Transfer& payment : each.payments) sum += payment.amount.*part;
        for (const auto& [date, day] : each.days) sum += day.earned.*part - day.spent.*part;
        EXPECT_EQ(each.closing.*part, sum);
        EXPECT_EQ(each.opening.*part + each.paid_in.*part - each.paid_out.*part - each.spent.*part + each.earned.*part,
                  sum);
      }
      for (const auto& [date, day] : each.days) EXPECT_LT(std::abs(day.spent.coins * 1000 - day.spent.units), 1000);
      balances[each.account] = each.closing;
    }
  }
  ASSERT_EQ(balances.size(), 4U);
  for (const auto& [name, balance] : balances) EXPECT_EQ(balance.units, ledger.account(name)->balance);
  EXPECT_EQ(invoices("2030-01", "2").each.at(0).payments.back().amount.coins, 1250);
}

TEST_P(Billing, NamesAndNotesStayText) {
  head.name = head.top_up = "<i>";
  pay_in(ledger, {credit, "=<i>\"", 1, "+<i>", "@<i>,"}, /*may_open=*/true, workload.now());
  const std::string text = text_of(invoices("2030-01", "=<i>\""));
  EXPECT_GT(text.find("<i>"), text.find("</html>"));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\r\n\"'=<i>\"\"\",2030-01-01,credit,,,,1,0.00,NOK,'+<i>,\"'@<i>,\"\r\n",
                      text);
}

TEST_P(Billing, ClosedMonthNeverChanges) {
  const Time end = at("2030-01-31T23:00Z");
  workload.wait(end - 1min - workload.now());
  file(0, 10);
  close_period(ledger, end, head);
  const std::string january = text_of(invoices("2030-01"));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "This month is closed", january);

  // By an access point whose clock is behind: more of an open flow, and a payment.
  file(0, 15);
  pay("0", 5, "R1");
  pay("new", 5, "R2", /*may_open=*/true);
  head = {"Another name", "Asia/Tokyo", {"JPY", 7, 0}, "Pay"};
  EXPECT_EQ(text_of(invoices("2030-01")), january);
  const Invoices february = invoices("2030-02", "0");
  EXPECT_EQ(february.period.from, end);
  EXPECT_EQ(february.each.at(0).spent.units, 5 * 200);
  EXPECT_EQ(close_period(ledger, end - 1h, head).until, end);
  EXPECT_EQ(audited(location), 15 * Workload::step);
}

TEST_P(Billing, AuditFindsAChangeToAClosedPeriodThatKeepsTheBooksBalanced) {
  pay("0", 5, "R1");
  close_period(ledger, workload.now() + 1s, head);
  sql("UPDATE closings SET seal = substr(seal, 1, 0)");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "cut short", faults().at(0));
  close_period(ledger, workload.now() + 1s, head);
  EXPECT_TRUE(faults().empty());
  sql("UPDATE payments SET reference = 'R2'");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "its bookings have changed since it was closed", faults().at(0));
}

TEST_P(Billing, ArchivedEvidenceIsStillAuditedAndCannotBeClaimedAgain) {
  for (std::uint32_t flow = 0; flow < 3; ++flow) file(flow, 10);
  workload.wait(1h);
  const Closing closing = close_period(ledger, workload.now(), head);
  file(3, 10);
  EXPECT_EQ(move_to_archive(ledger, closing, archive), 3U);
  EXPECT_EQ(ledger.engine().query("SELECT count(*) FROM evidence WHERE length(claim) > 0", {}), std::vector<Row>{{1}});
  EXPECT_EQ(move_to_archive(ledger, read_closings(ledger).at(0), archive), 0U);
  file(0, 10);
  file(1, 12);
  EXPECT_EQ(audited(location), 42 * Workload::step);

  const std::string copy = new_location(other_engine());
  back_up_ledger(location, copy);
  EXPECT_EQ(audited(copy), 42 * Workload::step);
  EXPECT_FAILURE("the archive of another period",
                 move_to_archive(ledger, close_period(ledger, workload.now() + 1s, head), archive));

  const std::string elsewhere = archive + "-moved";
  std::filesystem::rename(archive, elsewhere);
  ASSERT_EQ(faults().size(), 1U);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "its archive is not there", faults().at(0));
  EXPECT_TRUE(faults({elsewhere}).empty());
  SQLite::Database{elsewhere, SQLite::OPEN_READWRITE}.exec("UPDATE claims SET claim = (SELECT max(claim) FROM claims)");
  EXPECT_EQ(faults({elsewhere}).size(), 2U);
}

TEST_P(Billing, ArchiveThatDiffersTakesNothingFromTheLedger) {
  file(0, 10);
  const Closing closing = close_period(ledger, workload.now() + 1s, head);
  const std::string copy = new_location("sqlite");
  back_up_ledger(location, copy);
  Ledger other{copy, Opening::existing};
  EXPECT_FAILURE("is not an archive", move_to_archive(ledger, closing, copy));
  move_to_archive(other, closing, archive);
  SQLite::Database{archive, SQLite::OPEN_READWRITE}.exec("DELETE FROM claims");
  EXPECT_FAILURE("differs from the ledger", move_to_archive(ledger, closing, archive));
  EXPECT_EQ(audited(location), 10 * Workload::step);
}

TEST_P(Billing, DayBookCountsEachBookingOnceAsItGrowsAndSettles) {
  DayBook book{ledger, {}};
  const auto spent = [&](std::size_t days_ago) {
    book.catch_up(workload.now());
    return book.history_of("0").value().days.at(History::length - 1 - days_ago).spent;
  };
  file(0, 1);
  EXPECT_EQ(spent(0), 200U);
  workload.wait(1min);
  file(0, 3);
  EXPECT_EQ(spent(0), 600U);
  workload.wait(24h);
  file(4, 5);
  EXPECT_EQ(std::pair(spent(1), spent(0)), std::pair(std::uint64_t{600}, std::uint64_t{1000}));
  workload.wait(24h);
  EXPECT_EQ(std::pair(spent(2), spent(1)), std::pair(std::uint64_t{600}, std::uint64_t{1000}));
}

}  // namespace
}  // namespace meshcrypt::scpd
