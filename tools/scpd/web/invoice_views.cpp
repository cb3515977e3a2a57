#include "tools/scpd/web/invoice_views.hpp"

#include <nlohmann/json.hpp>

#include "tools/common/text/columns.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/ledger/currency.hpp"
#include "tools/scpd/web/html.hpp"
#include "tools/scpd/web/json.hpp"

namespace meshcrypt::scpd {
namespace {

const char* title_of(const Invoice::Transfer& payment) {
  const bool is_reversal = payment.details.reverses != 0;
  if (payment.kind == EntryKind::payout) return is_reversal ? "Payout reversed" : "Paid out to you";
  if (payment.kind == EntryKind::opening) return "Opening credit";
  return is_reversal ? "Payment reversed" : payment.amount.units < 0 ? "Credit taken back" : "Payment received";
}

Html summary_of(const Invoice& invoice, const Currency& currency) {
  Html rows;
  const auto add = [&](const char* title, Money coins) {
    rows += html(R"(<tr><th>{}</th><td class="n">{}</td></tr>)", title, coins_text(coins, currency));
  };
  add("Opening balance", invoice.opening.coins);
  add("Payments and credit", invoice.paid_in.coins);
  add("Use", -invoice.spent.coins);
  add("Earned by relaying", invoice.earned.coins);
  if (invoice.paid_out.units != 0) add("Paid out to you", -invoice.paid_out.coins);
  return html(
      R"(<table class="summary"><tbody>{}</tbody><tfoot><tr><th>Closing balance</th><td class="n">{}</td></tr></tfoot></table>)",
      rows, coins_text(invoice.closing.coins, currency));
}

Html payments_of(const Invoice& invoice, const Zone& zone, const Currency& currency) {
  Html rows;
  for (const Invoice::Transfer& each : invoice.payments) {
    rows += html(R"(<tr><td class="w">{}</td><td>{}<small>{}</small></td><td>{}</td><td class="n">{}</td></tr>)",
                 format_date("%e %b", zone.date_at(each.time)), title_of(each), each.note, each.details.reference,
                 decimal_text(each.amount.coins, currency));
  }
  if (invoice.payments.empty()) return {};
  return html(
      R"(<h2>Payments</h2><table><thead><tr><th>Date</th><th>What</th><th>Reference</th><th class="n">Amount</th></tr></thead><tbody>{}</tbody></table>)",
      rows);
}

Html days_of(const Invoice& invoice, const Currency& currency) {
  const auto row = [&](const std::string& title, const Invoice::Day& day) {
    return html(
        R"(<tr><td class="w">{}</td><td class="n">{}</td><td class="n">{}</td><td class="n">{}</td><td class="n">{}</td><td class="n">{}</td></tr>)",
        title, size_text(day.sent), size_text(day.received), decimal_text(day.spent.coins, currency),
        size_text(day.relayed), decimal_text(day.earned.coins, currency));
  };
  if (invoice.days.empty()) return html("<h2>Use by day</h2><p>There was no traffic in this month.</p>");
  Html rows;
  Invoice::Day total{0, 0, 0, invoice.spent, invoice.earned};
  for (const auto& [date, day] : invoice.days) {
    rows += row(format_date("%e %b", date), day);
    total.sent += day.sent;
    total.received += day.received;
    total.relayed += day.relayed;
  }
  return html(
      R"(<h2>Use by day</h2><div class="scroll"><table><thead><tr><th>Date</th><th class="n">Sent</th><th class="n">Received</th><th class="n">Cost</th><th class="n">Relayed</th><th class="n">Earned</th></tr></thead><tbody>{}</tbody><tfoot>{}</tfoot></table></div>)",
      rows, row("Total", total));
}

Json json_of(const Invoice& invoice, const Currency& currency) {
  Json out{{"account", invoice.account}};
  Json shown;
  for (const auto& [name, amount] : {std::pair{"opening_balance", invoice.opening},
                                     {"paid_in", invoice.paid_in},
                                     {"paid_out", invoice.paid_out},
                                     {"spent", invoice.spent},
                                     {"earned", invoice.earned},
                                     {"closing_balance", invoice.closing}}) {
    out[name] = amount.units;
    shown[name] = decimal_text(amount.coins, currency);
  }
  Json days = Json::array();
  for (const auto& [date, day] : invoice.days) {
    days.push_back({{"date", date_text(date)},
                    {"sent_bytes", day.sent},
                    {"received_bytes", day.received},
                    {"relayed_bytes", day.relayed},
                    {"spent", day.spent.units},
                    {"earned", day.earned.units}});
  }
  Json payments = Json::array();
  for (const Invoice::Transfer& each : invoice.payments) {
    payments.push_back({{"booking", each.booking},
                        {"time", time_text(each.time)},
                        {"kind", name_of(each.kind)},
                        {"amount", each.amount.units},
                        {"reference", each.details.reference},
                        {"reverses", each.details.reverses != 0 ? Json(each.details.reverses) : Json{}},
                        {"note", each.note}});
  }
  out["in_currency"] = std::move(shown);
  out["payments"] = std::move(payments);
  out["days"] = std::move(days);
  return out;
}

}  // namespace

void write_invoices_as_html(const Invoices& invoices, const TextSink& out) {
  const Period& period = invoices.period;
  const Letterhead& head = period.letterhead;
  const Zone zone{head.zone};
  const std::string month = format_date("%B %Y", period.month / 1);
  const Html standing =
      period.seal ? html("This month is closed, under the seal {}.", tools::to_hex(as_text(*period.seal)).substr(0, 16))
                  : html("<strong>This month is not closed yet, so the figures may change.</strong>");
  out(page_head(head.name + ": " + month, /*is_live=*/false).text);
  if (invoices.each.empty()) out(html(R"(<article class="invoice"><h1>No invoices for {}</h1></article>)", month).text);
  for (const Invoice& invoice : invoices.each) {
    out(html(R"(<article class="invoice"><header><p>{}</p><h1>Invoice for {}</h1><p>{}</p></header>{}{}{}{}
<footer>{} It runs from {} to {}, {} time. Amounts are in {}, and are rounded so that they add up.</footer></article>
)",
             head.name, invoice.account, month, summary_of(invoice, head.currency),
             payments_of(invoice, zone, head.currency), days_of(invoice, head.currency),
             head.top_up.empty() ? Html{} : html("<h2>How to top up</h2><p>{}</p>", lines_of(head.top_up)), standing,
             zone.text_at(period.from), zone.text_at(period.until), head.zone,
             head.currency.name.empty() ? "the network's units" : head.currency.name)
            .text);
  }
  out(page_foot.text);
}

// An account's lines, but for the last, add up to the last.
void write_invoices_as_csv(const Invoices& invoices, const TextSink& out) {
  const Period& period = invoices.period;
  const Currency& currency = period.letterhead.currency;
  const Zone zone{period.letterhead.zone};
  const std::string currency_name = tools::csv_field(currency.name);
  out("account,date,item,sent_bytes,received_bytes,relayed_bytes,units,amount,currency,reference,note\r\n");
  for (const Invoice& invoice : invoices.each) {
    const std::string account = tools::csv_field(invoice.account);
    const auto line = [&](Date date, std::string_view item, const std::string& bytes, Amount amount,
                          const std::string& texts = ",") {
      out(fmt::format("{},{},{},{},{},{},{},{}\r\n", account, date_text(date), item, bytes, amount.units,
                      decimal_text(amount.coins, currency), currency_name, texts));
    };
    line(period.month / 1, "opening_balance", ",,", invoice.opening);
    for (const Invoice::Transfer& each : invoice.payments) {
      line(zone.date_at(each.time), name_of(each.kind), ",,", each.amount,
           tools::csv_field(each.details.reference) + ',' + tools::csv_field(each.note));
    }
    for (const auto& [date, day] : invoice.days) {
      if (day.sent + day.received > 0)
        line(date, "use", fmt::format("{},{},", day.sent, day.received), {-day.spent.units, -day.spent.coins});
      if (day.relayed > 0 || day.earned.units != 0)
        line(date, "earnings", fmt::format(",,{}", day.relayed), day.earned);
    }
    line(period.month / std::chrono::last, "closing_balance", ",,", invoice.closing);
  }
}

void write_invoices_as_json(const Invoices& invoices, const TextSink& out) {
  const Period& period = invoices.period;
  const Letterhead& head = period.letterhead;
  const std::string opening = dump({{"operator", head.name},
                                    {"month", month_text(period.month)},
                                    {"time_zone", head.zone},
                                    {"from", time_text(period.from)},
                                    {"until", time_text(period.until)},
                                    {"currency", head.currency.name.empty() ? Json{} : Json(head.currency.name)},
                                    {"currency_units", head.currency.units},
                                    {"closed", period.seal.has_value()},
                                    {"seal", period.seal ? Json(tools::to_hex(as_text(*period.seal))) : Json{}}});
  out(opening.substr(0, opening.size() - 1) + ",\"invoices\":[");
  const char* separator = "\n  ";
  for (const Invoice& invoice : invoices.each)
    out(std::exchange(separator, ",\n  ") + dump(json_of(invoice, head.currency)));
  out("\n]}\n");
}

}  // namespace meshcrypt::scpd
