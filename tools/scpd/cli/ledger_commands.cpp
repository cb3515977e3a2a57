// `scpd accounts`, `statement`, `rotate`, `audit`, `backup` and `move`.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/text/columns.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/cli/desk.hpp"
#include "tools/scpd/cli/output.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/ledger/copy.hpp"
#include "tools/scpd/ledger/payments.hpp"

namespace meshcrypt::scpd {
namespace {

const std::string& location_of(const Config& config) {
  access_point_of(config);
  return config.ledger;
}

Ledger ledger_of(const Config& config) { return {location_of(config), Opening::existing}; }

int report_copy(const CopySize& size, const char* verb, const char* advice, Format format) {
  print_result(format, {{"accounts", size.accounts}, {"bookings", size.bookings}, {"tickets", size.tickets}},
               fmt::format("{} and verified: {} accounts, {} bookings, {} tickets{}", verb, size.accounts,
                           size.bookings, size.tickets, advice));
  return 0;
}

Json statement_line(const Booking& booking, const Entry& entry, Money balance) {
  const auto& evidence = booking.evidence;
  return {{"booking", booking.number},
          {"time", time_text(booking.time)},
          {"account", entry.account},
          {"kind", name_of(entry.kind)},
          {"bytes", entry.bytes},
          {"amount", entry.amount},
          {"balance", balance},
          {"overdraft", booking.overdraft},
          {"source", evidence ? Json(evidence->source) : Json{}},
          {"destination", evidence ? Json(evidence->destination) : Json{}},
          {"flow", evidence ? Json(tools::to_hex(as_text(evidence->flow))) : Json{}},
          {"note", booking.note}};
}

// Prints lines as they come, since a statement may be longer than memory.
class StatementPrinter {
 public:
  explicit StatementPrinter(Format format) : format_(format) {
    if (format_ != Format::csv) return;
    const Json sample = statement_line({}, {}, 0);
    Json headings = Json::array();
    for (const auto& column : sample.items()) headings.push_back(column.key());
    print_csv(headings);
  }

  void add(Json line) {
    if (format_ == Format::csv) print_csv(line);
    if (format_ == Format::json) std::fputs(((empty_ ? "[\n  " : ",\n  ") + dump(line)).c_str(), stdout);
    if (format_ == Format::text) {
      line["flow"] = text_of(line.at("flow")).substr(0, short_flow_name);
      if (page_.size() == page_size) print_table(std::exchange(page_, Json::array()));
      page_.push_back(std::move(line));
    }
    empty_ = false;
  }

  void finish() {
    if (format_ == Format::json) print_line(empty_ ? "[]" : "\n]");
    if (format_ == Format::text) print_table(page_);
  }

 private:
  static constexpr std::size_t page_size = 1000;

  static void print_csv(const Json& cells) {
    std::string line;
    for (const Json& cell : cells) {
      line += cell.is_string() ? tools::csv_field(cell.get_ref<const std::string&>())
              : cell.is_null() ? ""
                               : dump(cell);
      line += ',';
    }
    line.back() = '\r';
    print_line(line);
  }

  Format format_;
  Json page_ = Json::array();
  bool empty_ = true;
};

}  // namespace

int accounts_command(const Config& config, const Arguments& arguments) {
  const Json accounts = json_of(ledger_of(config).accounts());
  arguments.format == Format::json ? print_json(accounts) : print_table(accounts);
  return 0;
}

int statement_command(const Config& config, const Arguments& arguments) {
  Ledger ledger = ledger_of(config);
  if (arguments.account) existing_account(ledger, *arguments.account);
  StatementPrinter printer{arguments.format};
  std::map<std::string, Account> accounts;
  ledger.read([&] {
    ledger.each_booking(arguments.account, [&](const Booking& booking) {
      const bool in_period =
          booking.time >= arguments.from.value_or(Time::min()) && booking.time < arguments.until.value_or(Time::max());
      for (const Entry& entry : booking.entries) {
        if (arguments.account && entry.account != arguments.account) continue;
        Account& account = accounts[entry.account];
        account.add(entry);
        if (in_period) printer.add(statement_line(booking, entry, account.balance));
      }
    });
  });
  printer.finish();
  return 0;
}

int rotate_command(const Config& config, const Arguments& arguments) {
  Ledger ledger = ledger_of(config);
  std::uint32_t number = 0;
  ledger.write([&] { number = ledger.add_secret(wall_clock()); });
  print_result(
      arguments.format, {{"secret", number}},
      fmt::format("secret number {} is in use from now on; claims under the earlier ones are still paid", number));
  return 0;
}

int audit_command(const Config& config, const Arguments& arguments) {
  const Admission admission{tools::read_certificates(arguments.ca.empty() ? config.ca : arguments.ca),
                            /*allow_weak_keys=*/true};
  Ledger ledger = ledger_of(config);
  const Audit result = audit(ledger, admission, arguments.archives);
  std::vector<std::string> lines = result.faults;
  lines.push_back(fmt::format("{}: {} bookings, {} flows, {} bytes, {} faults",
                              result.fault_count == 0 ? "audit passed" : "AUDIT FAILED", result.bookings, result.flows,
                              result.bytes, result.fault_count));
  const Json report{{"ok", result.fault_count == 0}, {"bookings", result.bookings},       {"flows", result.flows},
                    {"bytes", result.bytes},         {"fault_count", result.fault_count}, {"faults", result.faults}};
  print_result(arguments.format, report, tools::join(lines, "\n"));
  return result.fault_count == 0 ? 0 : 1;
}

int backup_command(const Config& config, const Arguments& arguments) {
  return report_copy(back_up_ledger(location_of(config), arguments.destination), "copied", "", arguments.format);
}

int move_command(const Config& config, const Arguments& arguments) {
  return report_copy(move_ledger(location_of(config), arguments.destination), "moved",
                     "\nnow set `ledger` to the new place on each access point, and restart it", arguments.format);
}

}  // namespace meshcrypt::scpd
