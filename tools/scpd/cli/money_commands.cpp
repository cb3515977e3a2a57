// `scpd credit`, `payout`, `invoice` and `close`.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tools/common/text/columns.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/cli/desk.hpp"
#include "tools/scpd/cli/output.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/ledger/archive.hpp"
#include "tools/scpd/ledger/currency.hpp"
#include "tools/scpd/web/invoice_views.hpp"

namespace meshcrypt::scpd {
namespace {

void check_text(const char* what, const std::string& text, std::size_t most) {
  if (text != tools::printable(text) || tools::utf8_length(text) > most) {
    throw tools::Error(fmt::format("a {} is at most {} printable characters", what, most));
  }
}

Payment payment_in(const Arguments& arguments, EntryKind kind) {
  tools::check_name("account", *arguments.account);
  if (arguments.account == operator_account) {
    throw tools::Error("payments go between a member and the operator's account, which cannot be both");
  }
  check_text("note", arguments.note, 200);
  check_text("reference", arguments.reference, 100);
  return {kind, *arguments.account, arguments.amount.value_or(0), std::string{tools::trim(arguments.reference)},
          arguments.note};
}

// "5000000", or "5000000 (0.05 EUR)"
std::string both_ways(Money amount, const Currency& currency) {
  return currency.name.empty() ? std::to_string(amount) : fmt::format("{} ({})", amount, money_text(amount, currency));
}

int report_payment(const Desk& desk, const Payment& payment, const Paid& paid, const Arguments& arguments) {
  desk.prompt_daemon();
  const Currency& currency = desk.letterhead.currency;
  Json json = json_of(paid.account);
  json.update({{"booking", paid.booking},
               {"amount", paid.amount},
               {"repeated", paid.is_repeat},
               {"reversed", paid.is_reversed}});
  const std::string what =
      arguments.reverses
          ? fmt::format("reversed the {} of {}", name_of(payment.kind), both_ways(-paid.amount, currency))
          : (payment.kind == EntryKind::payout ? "paid out " : "credited ") + both_ways(paid.amount, currency);
  print_result(
      arguments.format, json,
      fmt::format("{}{} to {}; the balance is {}\nthat is booking {}{}",
                  paid.is_repeat ? "nothing has changed: already " : "", what, payment.account,
                  both_ways(paid.account.balance, currency), paid.booking,
                  paid.is_reversed ? ", which has been reversed; to book it again, give another reference" : ""));
  return 0;
}

bool is_certified(Desk& desk, const std::string& account) {
  desk.ledger.read([&] { desk.census.refresh(*desk.membership.admission); });
  return std::ranges::any_of(desk.census.members(), [&](const auto& each) {
    return each.second.published && each.second.published->account == account;
  });
}

void print_totals(const Invoices& invoices) {
  const Period& period = invoices.period;
  const Currency& currency = period.letterhead.currency;
  print_line(fmt::format("{}, {} time, in {}; {}", month_text(period.month), period.letterhead.zone,
                         currency.name.empty() ? "units" : currency.name, period.seal ? "closed" : "not closed"));
  std::vector<tools::Cells> rows{{"account", "opening", "paid in", "spent", "earned", "paid out", "closing"}};
  for (const Invoice& each : invoices.each) {
    rows.push_back({each.account});
    for (const Amount& amount : {each.opening, each.paid_in, each.spent, each.earned, each.paid_out, each.closing}) {
      rows.back().push_back(decimal_text(amount.coins, currency));
    }
  }
  std::ranges::for_each(tools::align_columns(std::move(rows), {false, true, true, true, true, true, true}), print_line);
}

}  // namespace

int credit_command(const Config& config, const Arguments& arguments) {
  const Payment payment = payment_in(arguments, EntryKind::credit);
  Desk desk{config};
  const Paid paid = arguments.reverses ? reverse(desk.ledger, payment, arguments.booking, wall_clock())
                                       : pay_in(desk.ledger, payment,
                                                arguments.is_new || is_certified(desk, payment.account), wall_clock());
  return report_payment(desk, payment, paid, arguments);
}

int payout_command(const Config& config, const Arguments& arguments) {
  const Payment payment = payment_in(arguments, EntryKind::payout);
  Desk desk{config};
  if (arguments.reverses)
    return report_payment(desk, payment, reverse(desk.ledger, payment, arguments.booking, wall_clock()), arguments);
  if (arguments.amount) return report_payment(desk, payment, pay_out(desk.ledger, payment, wall_clock()), arguments);

  const Earnings earnings = earnings_of(desk.ledger, payment.account);
  print_result(arguments.format,
               {{"account", payment.account},
                {"balance", earnings.balance},
                {"earned", earnings.earned},
                {"withheld", earnings.withheld},
                {"paid_out", earnings.paid_out},
                {"payable", earnings.payable()}},
               fmt::format("up to {} can be paid out to {}; give an amount to record it",
                           both_ways(earnings.payable(), desk.letterhead.currency), payment.account));
  return 0;
}

int invoice_command(const Config& config, const Arguments& arguments) {
  Desk desk{config};
  const Month month = arguments.month.value_or(Zone{desk.letterhead.zone}.month_at(wall_clock()));
  const Invoices invoices = make_invoices(desk.ledger, month, arguments.account, desk.letterhead);
  const auto print = [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); };
  if (arguments.format == Format::text) print_totals(invoices);
  if (arguments.format == Format::html) write_invoices_as_html(invoices, print);
  if (arguments.format == Format::csv) write_invoices_as_csv(invoices, print);
  if (arguments.format == Format::json) write_invoices_as_json(invoices, print);
  return 0;
}

int close_command(const Config& config, const Arguments& arguments) {
  Desk desk{config};
  const Zone zone{desk.letterhead.zone};
  const Time until = arguments.month ? period_of(*arguments.month, read_closings(desk.ledger), desk.letterhead).until
                                     : *arguments.until;
  if (until > wall_clock()) {
    throw tools::Error(
        fmt::format("that period is not over: it ends at {}, {} time", zone.text_at(until), desk.letterhead.zone));
  }
  const Closing closing = close_period(desk.ledger, until, desk.letterhead);
  const std::string seal = tools::to_hex(as_text(*closing.seal));
  std::string text = fmt::format("all before {}, {} time, is closed under the seal\n{}", zone.text_at(closing.until),
                                 desk.letterhead.zone, seal);
  std::uint64_t moved = 0;
  for (const std::string& path : arguments.archives) {
    moved = move_to_archive(desk.ledger, closing, path);
    text += fmt::format("\nmoved {} to {}; keep that file, since the audit needs it", tools::count_of(moved, "claim"),
                        tools::printable(path));
  }
  print_result(arguments.format, {{"until", time_text(closing.until)}, {"seal", seal}, {"archived_claims", moved}},
               text);
  return 0;
}

}  // namespace meshcrypt::scpd
