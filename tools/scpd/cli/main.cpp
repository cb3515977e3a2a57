// The command line (scpd(8)).
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/daemon.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/currency.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr int usage_status = 2;

// CLI11 would read 010 as eight, which no one means by a sum of money.
template <class T>
T parse_number(const std::string& name, const std::string& text, T least, T most) {
  T value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc{} && stop == end && value >= least && value <= most) return value;
  throw CLI::ValidationError(name, tools::in_quotes(text) + " is not a " + (std::integral<T> ? "whole " : "") +
                                       "number from " + CLI::detail::to_string(least) + " to " +
                                       CLI::detail::to_string(most));
}

Money parse_amount(const std::string& text, const Currency& currency) try {
  const std::optional<Money> priced = parse_money(text, currency);
  return priced ? *priced : parse_number("amount", text, -max_amount, max_amount);
} catch (const CLI::ValidationError& error) {
  if (currency.name.empty()) throw;
  throw CLI::ValidationError(std::string{error.what()} + ", nor an amount such as " + decimal_text(1250, currency) +
                             currency.name);
}

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
  return command.add_option_function<std::string>(name, take, help);
}

template <class T>
CLI::Option* add_number(CLI::App& command, const std::string& name, const std::string& help, T& value,
                        std::type_identity_t<T> least, std::type_identity_t<T> most) {
  const auto take = [=, &value](const std::string& text) { value = parse_number(name, text, least, most); };
  return add_text(command, name, help, take)->type_name("N")->default_str(CLI::detail::to_string(value));
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "scpd " MESHCRYPT_VERSION);
    app_.require_subcommand(0, 1);
    add_node_commands();
    add_member_commands();
    add_money_commands();
    add_ledger_commands();
    add_simulate();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
      if (action_) return action_();
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      log_line(std::string{error.what()} + " (see --help)");
      return usage_status;
    }
    std::fputs(app_.help().c_str(), stderr);
    return usage_status;
  }

 private:
  CLI::App& add(const char* name, const char* summary, const std::string& example, std::function<int()> action) {
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer("Example: scpd " + std::string{name} + " " + example);
    command.callback([this, action = std::move(action)] { action_ = action; });
    if (command.get_name() != "run")
      command.add_flag_callback("--json", [this] { arguments_.format = Format::json; }, "Print JSON");
    return command;
  }

  CLI::App& add_configured(const char* name, const char* summary, const std::string& example, Command* action) {
    CLI::App& command = add(name, summary, "--config scpd.toml" + example, [this, action] {
      const Config config = read_config(config_path_);
      if (!amount_.empty()) arguments_.amount = parse_amount(amount_, config.policy.letterhead.currency);
      const tools::Providers providers{config.provider};
      return action(config, arguments_);
    });
    command.add_option("-c,--config", config_path_, "The config file")->type_name("FILE")->required();
    return command;
  }

  void add_node_commands() {
    add_configured("run", "Run a node or an access point, as its certificate says", "",
                   [](const Config& config, const Arguments&) {
                     run_daemon(config);
                     return 0;
                   });
    add_configured("check", "Validate a config with its certificates and key", "", check_command);
    add_format(add_configured("status", "Show the running daemon's neighbours, routes, flows, money and drops", "",
                              status_command),
               "--dot", Format::dot, "Draw the mesh as this node knows it, for Graphviz");
  }

  CLI::Option* add_account(CLI::App& command, const char* help = "The account") {
    return add_text(command, "account", help, [this](const std::string& name) { arguments_.account = name; });
  }

  CLI::Option* add_format(CLI::App& command, const char* flag, Format format, const char* help) {
    return command.add_flag_callback(flag, [this, format] { arguments_.format = format; }, help)->excludes("--json");
  }

  CLI::Option* add_month(CLI::App& command, const char* name, const char* help) {
    return add_text(command, name, help, [this](const std::string& text) { arguments_.month = parse_month(text); })
        ->type_name("YYYY-MM");
  }

  void add_member_commands() {
    add_format(
        add_configured("nodes", "List the nodes with their accounts, balances, routes and expiry", "", nodes_command),
        "--netjson", Format::netjson, "Print the nodes that are online and their links as NetJSON");
    add_configured("publish", "Offer renewed certificates and the CRL to the mesh", " /media/stick/pki",
                   publish_command)
        .add_option("folder", arguments_.folder, "Its certificates and CRLs are read, and no keys")
        ->type_name("DIR")
        ->required();
  }

  void add_payment_options(CLI::App& command, const char* amount_help, bool needs_amount) {
    add_account(command)->required();
    command.add_option("amount", amount_, amount_help);
    command.add_option("--note", arguments_.note, "Text for the statement and the invoice");
    command.add_option("--reference", arguments_.reference,
                       "The bank's or the receipt's; with it, a repeat changes nothing");
    command.add_flag("--reverse", arguments_.reverses, "Undo the payment that --reference or --booking names")
        ->excludes("amount");
    add_text(command, "--booking", "Its number, as the statement has it",
             [this](const std::string& text) {
               arguments_.booking = parse_number<std::int64_t>("--booking", text, 1, INT64_MAX);
             })
        ->type_name("N")
        ->needs("--reverse")
        ->excludes("--reference");
    command.parse_complete_callback([this, &command, needs_amount] {
      if (arguments_.reverses && !arguments_.booking && arguments_.reference.empty())
        throw CLI::RequiredError("with --reverse, --reference or --booking");
      // An unset shell variable must not turn a payment into a question, or take its guard against repeats away.
      if (!arguments_.reverses && amount_.empty() &&
          (needs_amount || command.count("amount") + command.count("--reference") > 0))
        throw CLI::RequiredError("amount");
      if (command.count("--reference") > 0 && tools::trim(arguments_.reference).empty())
        throw CLI::ValidationError("--reference", "it is empty");
    });
  }

  void add_money_commands() {
    CLI::App& credit =
        add_configured("credit", "Top an account up", " alice 12.50EUR --reference R-1017", credit_command);
    add_payment_options(credit, "In the ledger's units, or followed by the currency; negative to take credit back",
                        true);
    credit.add_flag("--new", arguments_.is_new, "Open the account, if the ledger does not know it");

    add_payment_options(add_configured("payout", "Record money that is paid to a relay's owner",
                                       " mill 4EUR --reference P-12", payout_command),
                        "As for credit; without it, the most that can be paid is shown", false);

    CLI::App& invoice = add_configured("invoice", "Write a month's invoice for one account, or for all",
                                       " alice --month 2031-05 --html >alice.html", invoice_command);
    add_account(invoice, "The account; without it, all");
    add_month(invoice, "--month", "In the operator's time zone (default this one)");
    add_format(invoice, "--csv", Format::csv, "Print CSV");
    add_format(invoice, "--html", Format::html, "Print a page for each account")->excludes("--csv");

    CLI::App& close = add_configured("close", "Seal the books up to the end of a month",
                                     " 2031-05 --archive may.sqlite", close_command);
    add_month(close, "month", "It must be over");
    add_text(
        close, "--until", "A time in place of a month, in UTC unless it has a zone; or now",
        [this](const std::string& text) { arguments_.until = text == "now" ? wall_clock() : tools::parse_time(text); })
        ->excludes("month");
    close.add_option("--archive", arguments_.archives, "Move the period's evidence to this new file")
        ->type_name("FILE")
        ->expected(1)
        ->allow_extra_args(false);
    close.parse_complete_callback([this] {
      if (!arguments_.month && !arguments_.until) throw CLI::RequiredError("a month or --until");
    });
  }

  void add_ledger_commands() {
    add_configured("accounts", "List an access point's accounts and balances", " --json", accounts_command);

    CLI::App& statement = add_configured("statement", "List the entries of one account, or of all",
                                         " alice --from 2031-05-01 --csv", statement_command);
    add_account(statement);
    add_text(statement, "--from", "The first date or time, in UTC unless it has a zone",
             [this](const std::string& text) { arguments_.from = tools::parse_time(text); });
    add_text(statement, "--until", "The first date or time that is left out",
             [this](const std::string& text) { arguments_.until = tools::parse_time(text); });
    add_format(statement, "--csv", Format::csv, "Print CSV");

    add_configured("rotate", "Give the ledger a new secret, which nodes take up within a minute", "", rotate_command);

    CLI::App& audit = add_configured("audit", "Check every booking again from its evidence", "", audit_command);
    audit.add_option("--ca", arguments_.ca, "The CAs to trust, retired ones included, in place of the config's")
        ->type_name("FILE");
    audit.add_option("--archive", arguments_.archives, "Archives that are no longer where they were written")
        ->type_name("FILE");

    add_configured("backup", "Copy the ledger to a new SQLite file, while booking goes on", " ledger-may.sqlite",
                   backup_command)
        .add_option("file", arguments_.destination, "It must not exist")
        ->required();
    add_configured("move", "Move the ledger to PostgreSQL or to a SQLite file", " postgresql://scpd@db/mesh",
                   move_command)
        .add_option("destination", arguments_.destination, "A URL or a path that holds no ledger yet")
        ->required();
  }

  void add_simulate() {
    CLI::App& command = add("simulate", "Run a seeded mesh of moving nodes, without root or a network",
                            "--nodes 100 --loss 5 --algorithm sect283k1", [this] {
                              const tools::Providers providers;
                              return simulate_command(arguments_);
                            });
    Scenario& scenario = arguments_.scenario;
    add_number(command, "--seed", "The same seed gives the same run", scenario.seed, 0, UINT64_MAX);
    add_number(command, "--nodes", "The access point included", scenario.nodes, 2, max_simulated_nodes);
    add_number(command, "--seconds", "Of traffic, in simulated time", scenario.seconds, 1, 3600);
    add_number(command, "--conversations", "Pairs of nodes that talk", scenario.conversations, 1, 250);
    add_number(command, "--rate", "Packets a second in each", scenario.rate, 1, 1000);
    add_number(command, "--packet-size", "In bytes", scenario.packet_size, 20, mesh_mtu);
    add_number(command, "--loss", "Percent of frames, on each link", scenario.loss_percent, 0, 100);
    add_number(command, "--burst", "Frames lost in a row, on average", scenario.burst, 1, 1000);
    add_number(command, "--bandwidth", "Mbit/s, shared by radios in range; 0 for no limit and no collisions",
               scenario.mbit, 0, 100'000);
    add_number(command, "--jitter", "The most milliseconds by which a frame is late", scenario.jitter_ms, 0, 1000);
    add_number(command, "--speed", "Metres a second, where a radio reaches 100 m", scenario.speed, 0, 100);
    command.add_option("--topology", arguments_.topology, "A NetJSON NetworkGraph, whose nodes stand still")
        ->type_name("FILE")
        ->excludes("--nodes", "--speed");
    add_number(command, "--bundle", "Packets for each receipt", scenario.settings.bundle, 1, max_bundle);
    add_text(command, "--verify", "Which relays verify packets: every-hop (the default) or first-hop",
             [&scenario](const std::string& policy) {
               if (policy != "every-hop" && policy != "first-hop") {
                 throw CLI::ValidationError("--verify", "it is every-hop or first-hop");
               }
               if (policy == "first-hop") scenario.settings.verification = Verification::first_hop;
             });
    command.add_option("--algorithm", arguments_.algorithms, "As certgen names them; the mesh is run once for each")
        ->delimiter(',')
        ->capture_default_str();
  }

  CLI::App app_{"A pay-per-forward mesh network in which every packet is signed.", "scpd"};
  std::function<int()> action_;
  std::string config_path_;
  std::string amount_;  // which only the config can make sense of
  Arguments arguments_;
};

}  // namespace
}  // namespace meshcrypt::scpd

int main(int argc, char** argv) {
  try {
    const int status = meshcrypt::scpd::CommandLine{}.run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout)) meshcrypt::tools::throw_system_error("write to", "stdout");
    return status;
  } catch (const std::exception& error) {
    meshcrypt::scpd::log_line(error.what());
    return 1;
  }
}
